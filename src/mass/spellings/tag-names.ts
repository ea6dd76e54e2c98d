import { findByName } from '../vocabulary/lookup.js';
import { findBySynonym } from '../vocabulary/name-search.js';
import { nameOfCode } from '../vocabulary/short-names.js';
import { splitSites } from '../vocabulary/sites.js';

/**
 * Turns another tool's name for a modification into the text of a ProForma tag: `ox` and
 * `Oxidation (M)` into `Oxidation`. A name that it does not know comes back as it is.
 *
 * @param residue The modified residue, or the one at the modified terminus.
 */
export function proFormaName(written: string, residue: string, allowSynonym = true): string {
  const accession = /^unimod: ?(\d+)$/i.exec(written)?.[1];
  if (accession !== undefined) return `UNIMOD:${accession}`;
  const whole = findByName(written, 'UNIMOD');
  if (whole) return whole.name;
  const name = splitSites(written)?.name ?? written;
  const known = findByName(name, 'UNIMOD')?.name ?? nameOfCode(name, residue);
  return (
    known ?? (allowSynonym || name !== written ? findBySynonym(name)?.name : undefined) ?? written
  );
}

/** The terminus that a name such as `Acetyl (Protein N-term)` confines itself to. */
export function terminusOf(written: string): string | undefined {
  const [site, other] = splitSites(written)?.sites ?? [];
  return other === undefined && site?.endsWith('-term') ? site : undefined;
}
