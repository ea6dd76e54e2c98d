import { expect, test } from 'vitest';
import type { ToolName } from '../../../generated/contracts/contract.js';
import { startServer } from '../../support/server.js';

const server = await startServer({ bin: 'paftacular-mcp' });
const { client } = server;

async function read(name: string): Promise<string> {
  const { contents } = await client.readResource({ uri: `paftacular://${name}` });
  return (contents[0] as { text: string }).text;
}

async function lastLineOf(name: string, args: Record<string, string>) {
  const { messages } = await client.getPrompt({ name, arguments: args });
  expect(messages.map(({ role }) => role)).toEqual(['user']);
  const { text } = (messages[0]?.content ?? {}) as { text: string };
  return JSON.parse(text.slice(text.lastIndexOf('\n')));
}

test('the nine tools of paftacular come first, in its order and read-only', async () => {
  const tools = (await client.listTools()).tools.slice(0, 9);
  expect(tools.map(({ name }) => name)).toEqual([
    'get_capabilities',
    'parse_annotations',
    'resolve_annotation',
    'serialize_annotation',
    'build_annotation',
    'calculate_ion',
    'calculate_ions',
    'generate_fragments',
    'match_mz',
  ]);
  for (const { annotations } of tools) {
    expect(annotations).toMatchObject({
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    });
  }
});

test('the four resources are listed, and the capabilities are those of the tool', async () => {
  const { resources } = await client.listResources();
  expect(resources.map(({ uri, name, mimeType }) => [uri, name, mimeType])).toEqual([
    ['paftacular://guide', 'guide', 'text/plain'],
    ['paftacular://conventions', 'conventions', 'text/plain'],
    ['paftacular://examples', 'examples', 'text/plain'],
    ['paftacular://capabilities', 'capability_reference', 'application/json'],
  ]);
  const { data } = await server.call('get_capabilities');
  expect(JSON.parse(await read('capabilities'))).toEqual(data);
  expect(data?.limits).toEqual({
    records: 100,
    annotations: 1000,
    text_bytes: 16_384,
    request_bytes: 262_144,
    result_bytes: 524_288,
  });
  expect(await read('conventions')).toContain('radical');
  await expect(read('nothing')).rejects.toMatchObject({ code: -32602 });
});

test('the guide names every tool', async () => {
  const guide = await read('guide');
  for (const { name } of (await client.listTools()).tools) expect(guide).toContain(name);
});

test('every example can be sent as it stands', async () => {
  const calls = [...(await read('examples')).matchAll(/^(\w+) (\{.*\})$/gm)];
  expect(calls.length).toBeGreaterThan(4);
  for (const [, tool, json] of calls) {
    const { isError } = await server.callTool(tool as ToolName, JSON.parse(String(json)));
    expect(isError).toBe(false);
  }
});

test('a prompt ends with its data as JSON', async () => {
  const fragment = { annotation: 'y3\n"', analyte: 'PEPTIDE' };
  expect(await lastLineOf('analyze_fragment', fragment)).toEqual(fragment);
  expect(await lastLineOf('review_annotations', { records_json: '["y3", ""]' })).toEqual({
    request: { records: ['y3', ''] },
  });
});

test.each([
  ['analyze_fragment', { annotation: 'y3' }],
  ['review_annotations', { records_json: 'y3' }],
  ['review_annotations', { records_json: '[3]' }],
  ['review_annotations', { records_json: '[]' }],
])('%s refuses %j', async (name, args) => {
  await expect(client.getPrompt({ name, arguments: args })).rejects.toMatchObject({ code: -32602 });
});
