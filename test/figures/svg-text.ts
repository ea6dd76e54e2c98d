import { SaxesParser } from 'saxes';

export interface SvgContent {
  elements: { name: string; attributes: Record<string, string> }[];
  texts: { text: string; x: number; y: number }[];
}

/** Parses strictly, so that a drawing which is not well-formed XML fails the test. */
export function parseSvg(source: string): SvgContent {
  const content: SvgContent = { elements: [], texts: [] };
  const parser = new SaxesParser();
  let open: SvgContent['texts'][number] | undefined;
  parser.on('opentag', ({ name, attributes }) => {
    content.elements.push({ name, attributes });
    if (name !== 'text') return;
    open = { text: '', x: Number(attributes.x), y: Number(attributes.y) };
    content.texts.push(open);
  });
  parser.on('text', (text) => {
    if (open) open.text += text;
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'text') open = undefined;
  });
  parser.write(source.trim()).close();
  return content;
}

export function svgTexts(source: string): string[] {
  return parseSvg(source).texts.map(({ text }) => text);
}
