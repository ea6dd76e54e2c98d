import type {
  ChargeCarrier,
  Modification,
  Peptidoform,
  PeptidoformIon,
  ProForma,
} from './types.js';

/** Writes ProForma, each modification as it was typed. */
export function writeProForma({ name, isotopeLabels, fixedRules, ions }: ProForma): string {
  let text = writeName('(>>>', name);
  for (const label of isotopeLabels) text += `<${label}>`;
  for (const { modification, targets } of fixedRules) {
    text += `<${bracket(modification)}@${targets.map((target) => target.text).join(',')}>`;
  }
  return text + ions.map(writeIon).join('+');
}

function writeName(opening: string, name: string | null): string {
  return name === null ? '' : `${opening}${name})`;
}

function bracket(modification: Modification): string {
  return `[${modification.text}]`;
}

function writeIon({ name, chains, charge, carriers }: PeptidoformIon): string {
  const text = writeName('(>>', name) + chains.map(writePeptidoform).join('//');
  if (charge === null) return text;
  if (carriers.length === 0) return `${text}/${charge}`;
  // Only the 2.0 spelling can take a carrier away.
  return carriers.some(({ count }) => count < 0)
    ? `${text}/${charge}[${carriers.map(writeCountedCarrier).join(',')}]`
    : `${text}/[${carriers.map(writeCarrier).join(',')}]`;
}

function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

function writeCarrier({ formula, charge, count }: ChargeCarrier): string {
  return `${formula}:z${signed(charge)}${count === 1 ? '' : `^${count}`}`;
}

function writeCountedCarrier({ formula, charge, count }: ChargeCarrier): string {
  const withoutOne = (value: number) => signed(value).replace(/^(.)1$/, '$1');
  return `${withoutOne(count)}${formula}${withoutOne(charge)}`;
}

function writePeptidoform(peptidoform: Peptidoform): string {
  let text = writeName('(>', peptidoform.name);
  for (const { modification, count } of peptidoform.unlocalised) {
    text += bracket(modification) + (count === 1 ? '' : `^${count}`);
  }
  if (peptidoform.unlocalised.length > 0) text += '?';
  for (const modification of peptidoform.labile) text += `{${modification.text}}`;
  return text + writeSequence(peptidoform);
}

function writeSequence({ sequence, placed, ranges }: Peptidoform): string {
  if (placed.length === 0 && ranges.length === 0) return sequence;
  /** What follows each site that has more than its letter. */
  const after: string[] = [];
  const append = (site: number, text: string) => (after[site] = (after[site] ?? '') + text);
  for (const { site, modification } of placed) append(site, bracket(modification));
  if (after[0] !== undefined) append(0, '-');
  for (const { first, last, unordered, modifications } of ranges) {
    append(first - 1, unordered ? '(?' : '(');
    append(last, `)${modifications.map(bracket).join('')}`);
  }
  let text = '';
  let written = 0;
  after.forEach((suffix, site) => {
    text += sequence.slice(written, site) + (site > sequence.length ? '-' : '') + suffix;
    written = site;
  });
  return text + sequence.slice(written);
}
