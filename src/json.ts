import { readFile } from 'node:fs/promises';
import { ignoreMissing } from './caught-error.js';

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value that a text holds, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value that a file holds, or undefined if it is missing or is not JSON. */
export async function readJsonFile(path: string): Promise<unknown> {
  return parseJson((await readFile(path, 'utf8').catch(ignoreMissing)) ?? '');
}
