import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The font that is measured, drawn into PNG and embedded in PDF (SIL Open Font License). */
export const FONT_FILE = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
);

export const fontBytes = readFileSync(FONT_FILE);
