/** By default to a millionth, which in Da is far below what any instrument resolves. */
export function rounded(value: number, decimals = 6): number {
  const scaled = Math.round(value * 10 ** decimals);
  return Number.isSafeInteger(scaled) ? scaled / 10 ** decimals : value;
}
