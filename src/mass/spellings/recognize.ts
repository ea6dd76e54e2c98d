import type { Layout, WrittenTag } from './layout.js';
import type { Spelling } from './spelling.js';
import type { Meaning } from './unsigned-masses.js';

export const isUnsigned = ({ text }: WrittenTag) => /^\d+(?:\.\d+)?$/.test(text);
export const isSigned = ({ text }: WrittenTag) => /^[+-](?:\d+(?:\.\d+)?|\.\d+)$/.test(text);

/** What an unsigned number means in the programs that write one. */
export const MEANINGS: Partial<Record<Spelling, Meaning>> = {
  comet: 'delta',
  diann: 'total',
  msfragger: 'total',
  openms: 'total',
};

/** The meaning that the look of the unsigned numbers suggests, before their values are considered. */
export function customaryMeaning({ places, marks }: Layout): Meaning | undefined {
  const numbers = places.flatMap(({ tags }) => tags.filter(isUnsigned));
  const whole = numbers.every(({ text }) => !text.includes('.'));
  if (whole || marks.has('dots') || numbers.some(({ bracket }) => bracket === '(')) return 'total';
  return marks.has('flanks') ? 'delta' : undefined;
}

/** Names the likeliest writer. Several programs share each spelling, so this names a family. */
export function recognizeSpelling({ places, marks }: Layout, meaning?: Meaning): Spelling {
  const tags = places.flatMap((place) => place.tags);
  const inParentheses = tags.filter(({ bracket }) => bracket === '(');
  const square = tags.some(({ bracket }) => bracket === '[');
  if (marks.has('underscores')) {
    return square && !marks.has('phospho prefix') ? 'spectronaut' : 'maxquant';
  }
  if (marks.has('dots') && meaning !== 'delta') return 'openms';
  if (meaning === 'delta') return 'comet';
  if (meaning === 'total') return inParentheses.length > 0 ? 'diann' : 'msfragger';
  if (tags.some(({ bracket }) => bracket === '')) return 'casanovo';
  if (inParentheses.some(isSigned)) return 'peaks';
  if (inParentheses.some(({ text }) => /^unimod:/i.test(text))) return 'diann';
  if (marks.has('flanks') || marks.has('terminal letter')) return 'comet';
  if (marks.has('charge digit')) return 'diann';
  if (marks.has('charge pluses')) return 'skyline';
  if (marks.has('phospho prefix')) return 'maxquant';
  if (inParentheses.some(({ text }) => /^[a-z]{2}$| \(/.test(text))) return 'maxquant';
  if (inParentheses.length > 0) return 'openms';
  const nTermTags = places[0]?.tags ?? [];
  if (nTermTags.some(isSigned)) return 'sage';
  if (nTermTags.some(({ text }) => /^unimod:/i.test(text))) return 'casanovo';
  return tags.every(isSigned) ? 'proforma' : 'skyline';
}
