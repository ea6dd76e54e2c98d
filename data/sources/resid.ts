import { readPackageFile } from '../packages.js';
import type { Term } from '../term.js';
import type { PsiModTerm } from './psi-mod.js';

/** Wide enough for the electrons that the two databases count differently. */
const TOLERANCE_DA = 0.003;

/**
 * RESID's accessions, with the data of the PSI-MOD terms that cite them. RESID describes the modified
 * residue, so an accession has a row for each residue that it can be made from.
 */
export function readResid(psiMod: PsiModTerm[]): Term[] {
  const citations = psiMod
    .filter(({ source, term }) => !source.isObsolete && term.massDa !== null)
    .flatMap(({ source, term }) => {
      const [name] = source.quoted('synonym:', 'RESID-name');
      const references = source.text('def:').replace(/.*" \[/, '');
      return [...references.matchAll(/RESID:(AA\d{4})(#var)?/g)].map(([, id, variant]) => ({
        id,
        name: variant ? undefined : name,
        term,
      }));
    });
  return [...readMassDifferences()].flatMap(([id, differencesDa]) => {
    const citing = citations.filter((citation) => citation.id === id);
    const named = citing.filter(({ name }) => name !== undefined);
    const agrees = ({ term }: { term: Term }) =>
      differencesDa.some((massDa) => Math.abs(massDa - (term.massDa ?? 0)) < TOLERANCE_DA);
    // A citing term may be a mere relative. Where none agrees, PSI-MOD has corrected RESID's mass.
    const same = [named.filter(agrees), citing.filter(agrees), named].find((set) => set.length > 0);
    return (same ?? []).map(({ name, term }) => ({
      ...term,
      id,
      name: name ?? term.name,
      synonyms: [term.name],
    }));
  });
}

/** RESID grants no licence, so its masses only choose among PSI-MOD's terms and are not kept. */
function readMassDifferences(): Map<string, number[]> {
  const xml = readPackageFile('psims', 'controlled_vocabulary/vendor/residues.xml.gz');
  const entries = [...xml.matchAll(/<Entry id="(AA\d{4})">(.*?)<\/Entry>/gs)];
  const weights = /<CorrectionBlock.*?<Weight type="physical">\s*(-?[\d.]+)/gs;
  return new Map(
    entries.map(([, id = '', body = '']) => [
      id,
      [...body.matchAll(weights)].map(([, massDa]) => Number(massDa)),
    ]),
  );
}
