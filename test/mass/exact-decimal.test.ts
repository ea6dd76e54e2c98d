import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAnnotation } from '../../src/mass/index.js';

// The expected value is that of the language's own reader, which rounds correctly.
test('a mass error is the nearest double to its text, however many digits it has', () => {
  const decimals = fc.stringMatching(/^\d{1,20}(\.\d{1,30})?$/, { size: 'medium' });
  fc.assert(
    fc.property(decimals, (text) => {
      expect(parseAnnotation(`y1/${text}ppm`).massError?.value).toBe(Number(text));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
