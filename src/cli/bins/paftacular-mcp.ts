#!/usr/bin/env node
import { createProgram, runProgram } from '../program.js';

await runProgram(
  createProgram({
    name: 'paftacular-mcp',
    serverName: 'paftacular',
    description: "Serves massaction's mass tools over MCP on standard input and output.",
    toolsets: ['mass'],
  }),
);
