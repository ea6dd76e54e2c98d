#!/usr/bin/env node
import { createProgram, runProgram } from '../program.js';

await runProgram(
  createProgram({
    name: 'pdb2reaction-mcp',
    serverName: 'pdb2reaction',
    description:
      "Serves massaction's reaction tools over MCP on standard input and output. " +
      'A call waits until its job ends.',
    toolsets: ['reaction'],
    waitSeconds: Infinity,
  }),
);
