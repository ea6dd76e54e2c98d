import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';

/** Arimo has Arial's metrics, so a viewer that lacks it lays the text out the same way. */
export const FONT_FAMILY = "Arimo, Arial, 'Liberation Sans', Helvetica, sans-serif";

/** The font that is measured here, drawn into PNG and embedded in PDF (SIL Open Font License). */
export const FONT_FILE = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
);

export const fontBytes = readFileSync(FONT_FILE);

const font = create(fontBytes);
const advancesEm = new Map<string, number>();

function advanceEm(character: string): number | undefined {
  if (!('glyphForCodePoint' in font)) throw new Error(`${FONT_FILE} is not a single font`);
  const glyph = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
  // Glyph 0 is the box that stands for a missing character.
  return glyph.id === 0 ? undefined : glyph.advanceWidth / font.unitsPerEm;
}

export function textWidth(text: string, fontSize: number): number {
  let widthEm = 0;
  for (const character of text) {
    const advance = advancesEm.get(character) ?? advanceEm(character) ?? 1;
    advancesEm.set(character, advance);
    widthEm += advance;
  }
  return widthEm * fontSize;
}

/** The distinct characters of `text` that the font cannot draw. */
export function missingCharacters(text: string): string[] {
  return [...new Set(text)].filter((character) => advanceEm(character) === undefined);
}
