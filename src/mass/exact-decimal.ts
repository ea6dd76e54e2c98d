/** Every power of ten that a double holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/**
 * The number with these digits, the last `places` of them after the point; undefined if there are
 * too many. One division of two exact doubles rounds as `Number` does (Clinger, PLDI 1990), and
 * spares a reader the cost of cutting out the text.
 */
export function exactDecimal(digits: number, places: number): number | undefined {
  const divisor = POWERS_OF_TEN[places];
  return divisor !== undefined && digits <= Number.MAX_SAFE_INTEGER ? digits / divisor : undefined;
}
