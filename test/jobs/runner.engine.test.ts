import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import type { KeptFiles } from '../../generated/contracts/types.js';
import { keptPath, readLogTail } from '../../src/jobs/index.js';
import { spawnRunner } from '../../src/jobs/local/spawned-runner.js';
import { describeInterpreter, probeEngine } from '../../src/reaction/engine/probe.js';
import { eventually, processesNaming } from '../support/processes.js';
import { IDLE, program, standInJobs, stdoutOf } from './stand-in.js';

/** Starts a grandchild that leaves the session, is orphaned at once, and ignores SIGTERM. */
const escapee = (mark: string) => `
code = "import os, signal, time; signal.signal(15, signal.SIG_IGN); os.fork() or time.sleep(600)"
subprocess.run([sys.executable, "-c", code, ${JSON.stringify(mark)}], start_new_session=True)
`;

describe('a program', () => {
  test.each([
    ['pass', 0, ''],
    ['sys.exit(3)', 3, ''],
    ['sys.exit("no way")', 1, 'no way'],
    ['1 / 0', 1, 'ZeroDivisionError'],
    ['os.kill(os.getpid(), 11)', -11, ''],
  ])('that runs %s exits with %i', async (code, exitCode, complaint) => {
    const job = await standInJobs().run(code);
    expect(job).toMatchObject({ state: 'exited', exitCode });
    expect(await readLogTail(job, 'stderr')).toContain(complaint);
  });

  test('has its directory and variables, and no module of that directory on its path', async () => {
    const { run, cwd } = standInJobs();
    writeFileSync(join(cwd, 'colorsys.py'), 'raise SystemExit(9)');
    const code = 'import colorsys; print(os.getcwd(), os.environ["GIVEN"])';
    expect(stdoutOf(await run(code, { env: { GIVEN: 'a b' } }))).toBe(`${cwd} a b\n`);
  });

  test('loses nothing that it left unflushed or for its exit handlers', async () => {
    const { run, cwd } = standInJobs();
    const job = await run(`
import atexit
sys.kept = open("open.txt", "w")
sys.kept.write("buffered")
atexit.register(print, "at exit", end="")`);
    expect(readFileSync(join(cwd, 'open.txt'), 'utf8')).toBe('buffered');
    expect(stdoutOf(job)).toBe('at exit');
  });

  test('inherits secrets that its job folder does not hold', async () => {
    vi.stubEnv('HF_TOKEN', 'hf_secret');
    const job = await standInJobs().run('print(len(os.environ["HF_TOKEN"]))');
    expect(stdoutOf(job)).toBe('9\n');
    expect(readFileSync(join(job.folder, 'job.json'), 'utf8')).not.toContain('hf_secret');
  });

  test('whose directory has gone is not started, and says why', async () => {
    const job = await standInJobs().run('pass', { cwd: '/no/such/folder' });
    expect(job).toMatchObject({ state: 'not_started', exitCode: 127 });
    expect(job.reason).toContain('/no/such/folder');
  });

  test('whose interpreter is missing leaves no job behind', async () => {
    const { submit, jobs } = standInJobs();
    const broken = { program: { ...program, python: '/no/such/python' } };
    await expect(submit('pass', broken)).rejects.toMatchObject({ code: 'submission_failed' });
    expect(await jobs.runIds()).toEqual([]);
  });
});

describe('no descendant is left', () => {
  test('after a cancel, which can be repeated', async () => {
    const { submit, firstLine, jobs, cwd } = standInJobs();
    const mark = join(cwd, 'escapee');
    const runId = await submit(escapee(mark) + IDLE);
    await firstLine(runId);
    expect(processesNaming(mark)).toHaveLength(1);
    const since = performance.now();
    const job = await jobs.cancel(runId);
    expect(performance.now() - since).toBeLessThan(2000);
    expect(job.state).toBe('cancelled');
    expect(processesNaming(mark)).toEqual([]);
    expect(await jobs.cancel(runId)).toEqual(job);
  });

  test('after a timeout', async () => {
    const { run, cwd } = standInJobs();
    const mark = join(cwd, 'escapee');
    const job = await run(escapee(mark) + IDLE, { timeoutSeconds: 2 });
    expect(job).toMatchObject({ state: 'timed_out', exitCode: 124 });
    expect(stdoutOf(job)).not.toBe('');
    expect(Date.parse(String(job.endedAt)) - Date.parse(String(job.startedAt))).toBeLessThan(4000);
    expect(processesNaming(mark)).toEqual([]);
  });

  test('after a normal exit', async () => {
    const { run, cwd } = standInJobs();
    const mark = join(cwd, 'escapee');
    expect(await run(escapee(mark))).toMatchObject({ state: 'exited', exitCode: 0 });
    expect(processesNaming(mark)).toEqual([]);
  });

  test('after the runner is killed; the job is interrupted and its slot is free', async () => {
    const { submit, firstLine, finish, run, cwd } = standInJobs({ maxJobs: 1 });
    const mark = join(cwd, 'escapee');
    const runId = await submit(escapee(mark) + IDLE);
    const [, runner] = await firstLine(runId);
    process.kill(Number(runner), 'SIGKILL');
    expect(await finish(runId)).toMatchObject({ state: 'interrupted', exitCode: null });
    await eventually(() => processesNaming(mark), 2000).toEqual([]);
    expect(await run('pass')).toMatchObject({ exitCode: 0 });
  });
});

describe('files', () => {
  test('are copied into the job folder, so a reused output folder loses nothing', async () => {
    const { run, cwd } = standInJobs();
    const options = {
      outDir: join(cwd, 'out'),
      keep: [{ glob: '*.json', when: 'written' as const }],
    };
    const first = await run('Path("out/summary.json").write_text("1")', options);
    const second = await run('Path("out/summary.json").write_text("2")', options);
    const kept = [first, second].map((job) => readFileSync(keptPath(job, 'summary.json'), 'utf8'));
    expect(kept).toEqual(['1', '2']);
  });

  test('of an earlier job in that folder are kept only where that is asked for', async () => {
    const { run, cwd } = standInJobs();
    const outDir = join(cwd, 'out');
    await run('Path("out/old").touch()', { outDir });
    const keptBy = async (when: KeptFiles['when'], exitCode: number) => {
      const code = `Path("out/new").write_text("x"); sys.exit(${exitCode})`;
      const job = await run(code, { outDir, keep: [{ glob: '*', when }] });
      return ['old', 'new'].filter((name) => existsSync(keptPath(job, name)));
    };
    expect(await keptBy('written', 0)).toEqual(['new']);
    expect(await keptBy('present', 0)).toEqual(['old', 'new']);
    expect(await keptBy('unfinished', 0)).toEqual([]);
    expect(await keptBy('unfinished', 1)).toEqual(['new']);
  });

  test('are delivered only on success, and a failed delivery fails the job', async () => {
    const { run, cwd } = standInJobs();
    const deliver = (to: string) => ({ deliver: [{ from: join(cwd, 'made'), to: join(cwd, to) }] });
    const make = 'Path("made").write_text("x")';
    await run(make, deliver('new/a'));
    expect(readFileSync(join(cwd, 'new/a'), 'utf8')).toBe('x');
    await run(`${make}; sys.exit(1)`, deliver('b'));
    expect(existsSync(join(cwd, 'b'))).toBe(false);
    mkdirSync(join(cwd, 'folder'));
    const job = await run(make, deliver('folder'));
    expect(job).toMatchObject({ exitCode: 1, reason: expect.stringContaining('Is a directory') });
  });
});

describe.runIf(process.platform === 'linux')('the warm parent', () => {
  /** Its forks have the same command line: runners lead sessions, and programs are their children. */
  const parentOf = (root: string) => {
    const family = processesNaming(`warm ${root}`);
    const isChild = (parent: number) => family.some(({ pid }) => pid === parent);
    return family.find(({ parent, leadsSession }) => !leadsSession && !isChild(parent))?.pid;
  };

  test('can be killed under a running job and a queued one, and is replaced', async () => {
    const { submit, finish, run, jobs, cwd } = standInJobs({ maxJobs: 1 });
    const runIds = [await submit('wait_for("go")'), await submit('pass')];
    const first = parentOf(jobs.root);
    process.kill(Number(first), 'SIGKILL');
    runIds.push(await submit('pass'));
    writeFileSync(join(cwd, 'go'), '');
    for (const runId of runIds) expect(await finish(runId)).toMatchObject({ exitCode: 0 });
    expect(await run('pass')).toMatchObject({ exitCode: 0 });
    await eventually(() => processesNaming(jobs.root)).toHaveLength(1);
    expect([first, undefined]).not.toContain(parentOf(jobs.root));
  });

  test('holds jobs while it imports, and if killed then they run once each', async () => {
    const { submit, finish, jobs, cwd } = standInJobs();
    const gate = join(cwd, 'gate');
    writeFileSync(gate, '');
    vi.stubEnv('IMPORT_GATE', gate);
    const slow = { program: { ...program, preload: ['slow_import'] } };
    const runIds = await Promise.all([submit('print(1)', slow), submit('print(1)', slow)]);
    expect(await jobs.read(String(runIds[0]))).toMatchObject({ state: 'queued' });
    process.kill(Number(parentOf(jobs.root)), 'SIGKILL');
    for (const runId of runIds) expect(stdoutOf(await finish(runId))).toBe('1\n');
    rmSync(gate);
  });

  test('gives way to what pip installs later, and so does the probe', async () => {
    const { run, cwd } = standInJobs();
    execFileSync(program.python, ['-m', 'venv', '--without-pip', join(cwd, 'env')]);
    const python = join(cwd, 'env/bin/python');
    const [site = ''] = (await describeInterpreter(python)).sitePackages;
    const install = (version: string) => {
      const record = join(site, `pdb2reaction-${version}.dist-info`);
      rmSync(site, { recursive: true });
      mkdirSync(record, { recursive: true });
      writeFileSync(join(record, 'METADATA'), `Version: ${version}\n`);
      writeFileSync(join(site, 'engine.py'), `VERSION = "${version}"`);
    };
    const own = { program: { ...program, python, preload: ['engine'] } };
    for (const version of ['0.5.0', '0.6.10']) {
      install(version);
      expect(stdoutOf(await run('import engine; print(engine.VERSION)', own))).toBe(`${version}\n`);
      const packages = expect.arrayContaining([`pdb2reaction-${version}.dist-info`]);
      expect(await probeEngine({ python })).toMatchObject({ version, packages });
    }
    install('0.4.16');
    await expect(probeEngine({ python })).rejects.toThrow('has pdb2reaction 0.4.16');
  });

  test('and a spawned runner never both run a job', async () => {
    const { submit, firstLine, finish, jobs, cwd } = standInJobs();
    const runId = await submit('print(1); wait_for("go")');
    await firstLine(runId);
    await spawnRunner(program.python, process.env, jobs.folderOf(runId));
    await eventually(() => processesNaming(`local ${jobs.root}`)).toEqual([]);
    writeFileSync(join(cwd, 'go'), '');
    expect(stdoutOf(await finish(runId))).toBe('1\n');
  });

  test('does not give every job the same random numbers', async () => {
    const { run } = standInJobs();
    const withNumpy = { program: { ...program, preload: ['numpy.random'] } };
    const draw = async () =>
      stdoutOf(await run('import numpy; print(numpy.random.rand())', withNumpy));
    expect(await draw()).not.toBe(await draw());
  });
});
