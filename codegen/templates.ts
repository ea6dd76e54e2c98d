import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import stringify from 'json-stringify-pretty-compact';

/** Generated text by path, relative to the repository root. */
export type Files = Record<string, string>;

const handlebars = Handlebars.create();
handlebars.registerHelper('json', (value: unknown) => stringify(value, { maxLength: 100 }));

export function render(template: string, data: object): string {
  const text = readFileSync(new URL(`templates/${template}.hbs`, import.meta.url), 'utf8');
  return handlebars.compile(text, { noEscape: true, strict: true })(data);
}
