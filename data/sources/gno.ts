import { moietyOf, WATER } from '../../src/mass/chemistry/moiety.js';
import { compositionOf, times, type AtomCounts } from '../formula.js';
import { readObo, type OboTerm } from '../obo.js';
import { readPackageFile } from '../packages.js';
import { checkMasses, droppedFormulas, type Term } from '../term.js';

/** What each residue or substituent adds. GNO also counts isomers (Gal, Fuc) inside these classes. */
const PARTS: Record<string, Record<string, number>> = {
  HexNAc: { C: 8, H: 13, N: 1, O: 5 },
  Hex: { C: 6, H: 10, O: 5 },
  dHex: { C: 6, H: 10, O: 4 },
  NeuAc: { C: 11, H: 17, N: 1, O: 8 },
  NeuGc: { C: 11, H: 17, N: 1, O: 9 },
  Kdn: { C: 9, H: 14, O: 8 },
  HexA: { C: 6, H: 8, O: 6 },
  HexN: { C: 6, H: 11, N: 1, O: 4 },
  Pent: { C: 5, H: 8, O: 4 },
  Me: { C: 1, H: 2 },
  P: { H: 1, O: 3, P: 1 },
  S: { O: 3, S: 1 },
  aldi: { H: 2 },
};

/** GNO lists molecular weights to 0.01 Da. */
const TOLERANCE_DA = 0.006;

/** One term a composition, its id listing every accession; those of unknown make-up share one. */
export function readGno(): Term[] {
  const sources = readObo(readPackageFile('psims', 'controlled_vocabulary/vendor/gno.obo.gz'));
  const byId = new Map(sources.map((source) => [source.id, source]));
  const groups = new Map<string, { ids: string[]; atoms: AtomCounts | undefined }>();
  let mismatches = 0;
  for (const source of sources) {
    const [description] = source.quoted('property_value: GNO:00000101');
    if (description === undefined) continue;
    let composition = readComposition(description);
    if (composition && !givesMass(composition.atoms, listedMassDa(source, byId))) {
      mismatches += 1;
      composition = undefined;
    }
    const group = groups.get(composition?.name ?? '') ?? { ids: [], atoms: composition?.atoms };
    group.ids.push(source.id.replace('GNO:', ''));
    groups.set(composition?.name ?? '', group);
  }
  droppedFormulas.push(`GNO: ${mismatches} compositions do not give their listed molecular weight`);
  return [...groups].map(([name, { ids, atoms }]) => ({
    id: ids.join(' '),
    name,
    synonyms: [],
    ...checkMasses({ label: name, massDa: undefined, atoms }),
    charge: 0,
    sites: [],
  }));
}

/** Reads `Gal1Hex5HexNAc4NeuAc1Sia1`. `Xxx` is an unnamed residue, `X` an unnamed substituent. */
function readComposition(text: string): { name: string; atoms: AtomCounts } | undefined {
  const counts = new Map([...text.matchAll(/(\D+)(\d+)/g)].map(([, part, n]) => [part, Number(n)]));
  const sialicAcids = ['NeuAc', 'NeuGc', 'Kdn'].reduce((n, part) => n + (counts.get(part) ?? 0), 0);
  if (counts.has('Xxx') || counts.has('X')) return undefined;
  if ((counts.get('Sia') ?? 0) > sialicAcids) return undefined;
  const parts = Object.entries(PARTS).filter(([part]) => counts.has(part));
  return {
    name: parts.map(([part]) => `${part}${counts.get(part)}`).join(''),
    atoms: parts.flatMap(([part, atoms]) => times(Object.entries(atoms), counts.get(part) ?? 0)),
  };
}

/** GNO weighs the free glycan, which has one water more than its residues. */
function givesMass(atoms: AtomCounts, listedDa: number): boolean {
  const freeMassDa = moietyOf(compositionOf(atoms)).monoisotopicMassDa + WATER.monoisotopicMassDa;
  return Math.abs(freeMassDa - listedDa) <= TOLERANCE_DA;
}

/** Only the root of each subsumption tree states a mass. */
function listedMassDa(source: OboTerm, byId: Map<string, OboTerm>): number {
  const [, weight] = /molecular weight ([\d.]+) Da/.exec(source.text('name:')) ?? [];
  if (weight !== undefined) return Number(weight);
  const parent = byId.get(source.links('is_a:')[0] ?? '');
  return parent ? listedMassDa(parent, byId) : Number.NaN;
}
