import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 100;

/** The candidate that the text most likely meant, unless none is alike. */
export function nearestName(text: string, candidates: readonly string[]): string | undefined {
  const wanted = fold(text.slice(0, LONGEST_NAME));
  let nearest: string | undefined;
  // The share of letters that differ. Above this, a suggestion misleads more than it helps.
  let least = 0.51;
  for (const candidate of candidates) {
    const name = fold(candidate);
    const differing = distance(wanted, name) / Math.max(wanted.length, name.length);
    const isPart = wanted.length > 2 && (name.includes(wanted) || wanted.includes(name));
    const score = isPart ? differing / 2 : differing;
    if (score < least) [nearest, least] = [candidate, score];
  }
  return nearest;
}

const fold = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, '');
