/**
 * -10 log10 of the chance of `hits` or more successes in `trials`. The sum runs over logarithms, as
 * the chance for a good spectrum is below the smallest double.
 */
export function binomialScore(hits: number, trials: number, chance: number): number {
  if (hits === 0) return 0;
  const logOdds = Math.log(chance / (1 - chance));
  let logTerm = trials * Math.log1p(-chance);
  let logTail = -Infinity;
  for (let count = 1; count <= trials; count++) {
    logTerm += Math.log((trials - count + 1) / count) + logOdds;
    if (count < hits) continue;
    logTail = Math.max(logTail, logTerm) + Math.log1p(Math.exp(-Math.abs(logTail - logTerm)));
  }
  return Math.max(0, (-10 * logTail) / Math.LN10);
}
