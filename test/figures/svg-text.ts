import { SaxesParser } from 'saxes';

export interface SvgContent {
  elements: { name: string; attributes: Record<string, string> }[];
  texts: { text: string; x: number; y: number }[];
}

/** Parses strictly, so that a drawing which is not well-formed XML fails the test. */
export function parseSvg(source: string): SvgContent {
  const content: SvgContent = { elements: [], texts: [] };
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => content.elements.push({ name, attributes }));
  parser.on('text', (text) => {
    const last = content.elements.at(-1);
    if (last?.name !== 'text') return;
    content.texts.push({ text, x: Number(last.attributes.x), y: Number(last.attributes.y) });
  });
  parser.write(source.trim()).close();
  return content;
}

export function svgTexts(source: string): string[] {
  return parseSvg(source).texts.map(({ text }) => text);
}
