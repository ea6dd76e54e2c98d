import { escapeUTF8 } from 'entities/escape';

/** SVG or HTML that is safe to write as it is. A plain string is always text, never markup. */
export interface Markup {
  readonly source: string;
}

export type Content = Markup | string | undefined | readonly Content[];
export type Attributes = Record<string, string | number | undefined>;

/** What XML 1.0 §2.2 forbids even when escaped, and the remaining control characters. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

/** A coordinate to a hundredth of a pixel. */
export function coordinate(pixels: number): string {
  return String(Math.round(pixels * 100) / 100);
}

function serialize(content: Content): string {
  if (content === undefined) return '';
  if (typeof content === 'string') return escapeUTF8(printable(content));
  return 'source' in content ? content.source : content.map(serialize).join('');
}

export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === 'number' ? coordinate(value) : serialize(value)}"`;
  }
  return { source: `<${tag}>${serialize(children)}</${name}>` };
}
