#!/usr/bin/env node
import { TOOLSETS } from '../options.js';
import { createProgram, runProgram } from '../program.js';
import { addSubcommands } from '../subcommands.js';

const program = createProgram({
  name: 'massaction',
  serverName: 'massaction',
  description:
    'Peptide fragment chemistry and reaction paths for AI assistants. ' +
    'With no command, serves MCP on standard input and output.',
  toolsets: TOOLSETS,
});
addSubcommands(program);
await runProgram(program);
