/** The three codecs of MS-Numpress (Teleman et al., Mol. Cell. Proteomics 13, 1537, 2014). */

const SCALE_BYTES = 8;

/**
 * Integers packed in half-bytes. A first half-byte n up to 8 says that the top n of the eight
 * are 0, and above 8 that the top n - 8 are 15. The others follow, lowest first.
 */
function unpackIntegers(bytes: Buffer): number[] {
  const count = bytes.length * 2;
  const halfByte = (at: number) => (bytes.readUInt8(at >> 1) >> (at % 2 === 0 ? 4 : 0)) & 0xf;
  const integers: number[] = [];
  let at = 0;
  // A last half-byte of 0 only fills its byte.
  while (at < count && !(at === count - 1 && halfByte(at) === 0)) {
    const head = halfByte(at++);
    const written = head <= 8 ? 8 - head : 16 - head;
    let integer = head <= 8 ? 0 : -1 << (4 * written);
    for (let place = 0; place < written; place++) integer |= halfByte(at++) << (4 * place);
    integers.push(integer);
  }
  return integers;
}

/** Two fixed-point values, then how far each next one is from the line through the last two. */
export function decodeLinear(bytes: Buffer): number[] {
  const scale = bytes.readDoubleBE(0);
  const starts = [SCALE_BYTES, SCALE_BYTES + 4].filter((offset) => offset < bytes.length);
  const values = starts.map((offset) => bytes.readUInt32LE(offset));
  let [before = 0, last = 0] = values;
  for (const residual of unpackIntegers(bytes.subarray(SCALE_BYTES + 8))) {
    [before, last] = [last, 2 * last - before + residual];
    values.push(last);
  }
  return values.map((value) => value / scale);
}

export function decodePositiveIntegers(bytes: Buffer): number[] {
  return unpackIntegers(bytes).map((integer) => integer >>> 0);
}

/** The logarithm of each value plus one, as 16-bit fixed point. */
export function decodeShortLoggedFloats(bytes: Buffer): number[] {
  const scale = bytes.readDoubleBE(0);
  const values: number[] = [];
  for (let at = SCALE_BYTES; at < bytes.length; at += 2) {
    values.push(Math.exp(bytes.readUInt16LE(at) / scale) - 1);
  }
  return values;
}
