import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

import { lock } from 'proper-lockfile';
import which from 'which';

import { hasErrorCode } from '../../caught-error.js';
import { requireSupportedPlatform } from './engine-unavailable.js';
import { managedEngine } from './managed-engine.js';
import { describeInterpreter, type EngineProbe, probeEngine } from './probe.js';

/** Python 3.12 gets pdb2reaction 0.6, and 3.11 gets 0.5, its last release for that version. */
const SUITABLE_PYTHON = /^3\.1[12]\./;
/** The user's default comes first: it is the one that their pip settings and wheels are for. */
const PYTHON_NAMES = ['python3', 'python3.12', 'python3.11', 'python'];
const TORCH = 'torch==2.13.0';
const PACKAGES = ['pdb2reaction>=0.5,<0.7', 'tblite', 'pyscf'];
const IMPORT_CHECK = 'import pdb2reaction.workflows.all, tblite.interface, pyscf';
const LINES_IN_AN_ERROR = 15;

interface SetupOptions {
  home: string;
  /** The Python to make the environment from. */
  from?: string | undefined;
  reinstall: boolean;
  signal: AbortSignal;
  onStep: (text: string) => void;
  /** Each line that the step's program prints. */
  onOutput: (line: string) => void;
}

/** Makes the managed engine, unless it is already there. */
export async function setUpEngine(options: SetupOptions): Promise<EngineProbe> {
  requireSupportedPlatform();
  const { home, reinstall } = options;
  const finished = reinstall ? undefined : await finishedEngine(home);
  if (finished) {
    return finished;
  }
  await mkdir(home, { recursive: true });
  const unlock = await waitForLock(options);
  try {
    return (reinstall ? undefined : await finishedEngine(home)) ?? (await install(options));
  } finally {
    await unlock();
  }
}

async function finishedEngine(home: string): Promise<EngineProbe | undefined> {
  const managed = managedEngine(home);
  return existsSync(managed.receipt) ? probeEngine(managed).catch(() => undefined) : undefined;
}

async function waitForLock({ home, signal, onStep }: SetupOptions): Promise<() => Promise<void>> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await lock(managedEngine(home).folder, { realpath: false, stale: 20_000 });
    } catch (error) {
      if (!hasErrorCode(error, 'ELOCKED')) {
        throw error;
      }
    }
    if (attempt === 0) {
      onStep('Waiting for another set-up to finish');
    }
    await sleep(500, undefined, { signal });
  }
}

/** Always from the start, since an interrupted pip can leave a package that only looks whole. */
async function install(options: SetupOptions): Promise<EngineProbe> {
  const managed = managedEngine(options.home);
  const base = await findBasePython(options.from);
  const pip = ['-m', 'pip', 'install', '--disable-pip-version-check', '--progress-bar=off'];
  const steps = [
    {
      title: `Making an environment from Python ${base.version} (${base.python})`,
      python: base.python,
      args: ['-m', 'venv', managed.folder],
    },
    { title: 'Installing torch', python: managed.python, args: [...pip, TORCH] },
    {
      title: 'Installing pdb2reaction, tblite and pyscf',
      python: managed.python,
      args: [...pip, TORCH, ...PACKAGES],
    },
    { title: 'Checking that they load', python: managed.python, args: ['-c', IMPORT_CHECK] },
  ];
  await emptyOwnFolder(managed);
  for (const [index, { title, python, args }] of steps.entries()) {
    options.onStep(`[${index + 1}/${steps.length}] ${title}`);
    await runStep(python, args, options);
  }
  const probe = await probeEngine(managed);
  await rename(managed.unfinished, managed.receipt);
  return probe;
}

async function emptyOwnFolder(managed: ReturnType<typeof managedEngine>): Promise<void> {
  const { folder, receipt, unfinished } = managed;
  await mkdir(folder, { recursive: true });
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  if (paths.length > 0 && !paths.includes(receipt) && !paths.includes(unfinished)) {
    throw new Error(
      `${folder} holds files that massaction did not install. Move them, or choose another --home.`,
    );
  }
  await writeFile(unfinished, [TORCH, ...PACKAGES, ''].join('\n'));
  await rm(receipt, { force: true });
  for (const path of paths.filter((one) => one !== unfinished)) {
    await rm(path, { recursive: true, force: true });
  }
}

async function findBasePython(named: string | undefined) {
  const seen: string[] = [];
  for (const name of named === undefined ? PYTHON_NAMES : [named]) {
    const path = await which(name, { nothrow: true });
    const report = path && (await describeInterpreter(path).catch(() => undefined));
    if (path && report) {
      if (SUITABLE_PYTHON.test(report.pythonVersion)) {
        return { python: resolve(path), version: report.pythonVersion };
      }
      seen.push(`${name} is ${report.pythonVersion}`);
    }
  }
  throw new Error(
    `The engine needs Python 3.11 or 3.12 (${seen.join(', ') || 'none was found'}). ` +
      'Install one, for example with `uv python install 3.12`, and if it is not on PATH run ' +
      '`massaction setup --from PATH/TO/python`.',
  );
}

async function runStep(python: string, args: string[], options: SetupOptions): Promise<void> {
  options.signal.throwIfAborted();
  // With -I, packages on PYTHONPATH or in the working directory do not pass for installed ones.
  const child = spawn(python, ['-I', ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  const lines: string[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    createInterface(stream).on('line', (line) => {
      lines.push(line);
      options.onOutput(line);
    });
  }
  // The lock is kept until the program has really stopped writing.
  const stop = () => child.kill();
  options.signal.addEventListener('abort', stop);
  await once(child, 'close').finally(() => options.signal.removeEventListener('abort', stop));
  options.signal.throwIfAborted();
  if (child.exitCode !== 0) {
    const output = lines.slice(-LINES_IN_AN_ERROR).join('\n');
    throw new Error(`That step failed. Mend the cause and run the set-up again.\n${output}`);
  }
}
