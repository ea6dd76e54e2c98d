import { Command } from 'commander';
import { messageOf } from '../caught-error.js';
import { packageVersion } from '../package.js';
import { addSettingOptions, type Defaults, settingsOf } from './options.js';

export interface Bin extends Defaults {
  name: string;
  /** The name that hosts are given when they connect. */
  serverName: string;
  description: string;
}

/** The exit code of a command that was used wrongly; one that ran and failed exits with 1. */
const USAGE_ERROR = 2;

/** A command that serves MCP on stdio when it is given no subcommand. */
export function createProgram(bin: Bin): Command {
  const program = new Command(bin.name)
    .description(bin.description)
    .version(`${bin.name} ${packageVersion}`, '--version')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));
  addSettingOptions(program, bin);
  return program.action(async () => {
    const { serveStdio } = await import('../server/stdio.js');
    await serveStdio(bin.serverName, settingsOf(program));
  });
}

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    process.stderr.write(`${program.name()}: ${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}
