import { siteName } from '../../fragments/chain.js';
import type { Molecule } from '../../fragments/molecule.js';
import type { PeptidoformIon, ProForma } from '../../proforma/types.js';
import { writeProForma } from '../../proforma/write.js';
import { analyteOf, type AnnotatedSpectrum, annotateSpectrum } from '../annotate.js';
import { mzOf } from '../ions/fragment.js';
import { predictIons } from '../ions/index.js';
import { Tolerance } from '../tolerance.js';
import type { AnalyteSource, AnnotateOptions, Fragmentation, IonType, Peaks } from '../types.js';
import { candidatesOf, canTryNeighbours } from './candidates.js';
import { neighboursOf } from './neighbours.js';
import { type Evidence, rankPeaks, scorePlacements, windowOf } from './ptm-rs.js';
import type { Candidate, Localization, LocalizeOptions, SiteProbability } from './types.js';

/** Ions with losses are left out: `y5-H3PO4` with the phosphate weighs as `y5-H2O` without it. */
const SCORED_SERIES: Readonly<Record<Fragmentation, readonly IonType[]>> = {
  hcd: ['b', 'y'],
  cid: ['b', 'y'],
  etd: ['c', 'z', 'y'],
  ethcd: ['b', 'y', 'c', 'z'],
  ead: ['b', 'y', 'c', 'z'],
  uvpd: ['a', 'b', 'c', 'x', 'y', 'z'],
};
const SCORED_ANION_SERIES: readonly IonType[] = ['a', 'x', 'c', 'z'];

const DECISIVE_PROBABILITY = 0.99;
/** One spectrum in a thousand scores this by chance. */
const LEAST_SCORE = 30;
/** A runner-up with this much of its own is there too, rather than matched by chance. */
const MIXTURE = { ions: 2, intensityRatio: 0.25 };

/** One or two more peaks come by chance, or from ions that have lost the modification. */
const OUTSIDER_PEAKS = 3;

interface Scored extends Evidence {
  readonly placement: ProForma;
  readonly score: number;
}

/**
 * Ranks the placements of uncertain modifications, as in
 * `localizeModification('[Phospho]?PEPTSIDE/2', { mz, intensity })`.
 *
 * @throws ChemistryError
 */
export function localizeModification(
  source: AnalyteSource,
  allPeaks: Peaks,
  options: LocalizeOptions = {},
): Localization {
  const analyte = analyteOf(source);
  const tolerance = new Tolerance(options.tolerance, options.toleranceUnit);
  const peaks = rankPeaks(allPeaks);
  const [precursor] = predictIons(analyte, { ...options, ionTypes: [] }).precursors;
  const scoring = scoringOptions(options, precursor?.charge ?? 1);
  const annotate = (placement: ProForma) => annotateSpectrum(placement, peaks, scoring);
  const evidence = candidatesOf(analyte).map((placement) => ({
    placement,
    ...evidenceOf(annotate(placement)),
  }));
  const scores = scorePlacements(evidence, peaks, tolerance);
  const ranked = evidence
    .map((one, index): Scored => ({ ...one, score: scores[index] ?? 0 }))
    .sort((a, b) => b.score - a.score);
  const weights = ranked.map(({ score }) => 10 ** ((score - (ranked[0]?.score ?? 0)) / 10));
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  const candidates = ranked.map(({ placement, score, matched }, place): Candidate => {
    const rival = ranked[place === 0 ? 1 : 0];
    return {
      placement,
      proforma: writeUncharged(placement),
      score,
      probability: (weights[place] ?? 0) / totalWeight,
      matchedPeaks: matched.length,
      siteDeterminingIons() {
        const shared = new Set(rival?.matched ?? matched);
        const own = new Set(matched.filter((peak) => !shared.has(peak)));
        return annotate(placement).matches.flatMap(([match], peak) =>
          match && own.has(peak)
            ? [{ mz: peaks.mz[peak] ?? 0, intensity: peaks.intensity[peak] ?? 0, match }]
            : [],
        );
      },
    };
  });
  const sites = sitesOf(analyte[0], candidates);
  const outcome = outcomeOf(candidates);
  const outsider = outcome === 'no_match' ? undefined : outsiderOf(ranked, analyte[0], annotate);
  return { outcome: outsider ? 'elsewhere' : outcome, outsider, candidates, sites };
}

/** Probabilities assume that one candidate is true, so the nearest one to a site left out wins. */
function outsiderOf(
  ranked: readonly Scored[],
  molecule: Molecule,
  annotate: (placement: ProForma) => AnnotatedSpectrum,
): string | undefined {
  const [best] = ranked;
  if (!best || !canTryNeighbours(molecule)) return undefined;
  const most = Math.max(...ranked.map(({ matched }) => matched.length));
  const [outsider] = neighboursOf(best.placement, certainIn(molecule))
    .map((placement) => ({ placement, count: matchedPeaksOf(annotate(placement)).length }))
    .filter(({ count }) => count >= most + OUTSIDER_PEAKS)
    .sort((a, b) => b.count - a.count);
  return outsider && writeUncharged(outsider.placement);
}

/** The modifications that every placement has where the analyte has them. */
function certainIn({ chains }: Molecule) {
  return new Set(chains.flatMap(({ peptidoform }) => peptidoform.placed));
}

function scoringOptions(options: LocalizeOptions, charge: number): AnnotateOptions {
  const { fragmentation = 'hcd' } = options;
  const heated = SCORED_SERIES[fragmentation];
  const isDetached = charge < 0 && heated.includes('z');
  return {
    ...options,
    charge,
    ionTypes: isDetached ? [...heated, ...SCORED_ANION_SERIES] : heated,
    maxCharge: Math.max(2, Math.abs(charge) - 1),
    losses: false,
    hydrogenShifts: true,
    isotopes: false,
    ions: undefined,
  };
}

function matchedPeaksOf({ matches }: AnnotatedSpectrum): number[] {
  return matches.flatMap(([best], peak) => (best && !best.annotation.auxiliary ? peak : []));
}

function evidenceOf(annotated: AnnotatedSpectrum): Evidence {
  const ionCounts = new Map<number, number>();
  for (const fragment of annotated.prediction.fragments) {
    for (const variant of fragment.variants) {
      for (const state of fragment.states) {
        const window = windowOf(mzOf(fragment, variant, state));
        ionCounts.set(window, (ionCounts.get(window) ?? 0) + 1);
      }
    }
  }
  return { ionCounts, matched: matchedPeaksOf(annotated) };
}

/** Carriers other than protons stay, as they are part of what was matched. */
function writeUncharged(placement: ProForma): string {
  const [ion] = placement.ions;
  const bare: PeptidoformIon = ion.carriers.length > 0 ? ion : { ...ion, charge: null };
  return writeProForma({ ...placement, ions: [bare] });
}

function outcomeOf([best, second]: readonly Candidate[]): Localization['outcome'] {
  if (!best || best.score < LEAST_SCORE) return 'no_match';
  if (!second) return 'decided';
  const own = best.siteDeterminingIons();
  const against = second.siteDeterminingIons();
  const heightOf = (ions: typeof own) => ions.reduce((sum, { intensity }) => sum + intensity, 0);
  const isMixture =
    Math.min(own.length, against.length) >= MIXTURE.ions &&
    heightOf(against) >= MIXTURE.intensityRatio * heightOf(own);
  if (isMixture) return 'mixture';
  return best.probability >= DECISIVE_PROBABILITY ? 'decided' : 'ambiguous';
}

/** Adds up the placements that have each modification on each site. */
function sitesOf(molecule: Molecule, candidates: readonly Candidate[]): SiteProbability[] {
  const { chains } = molecule;
  const certain = certainIn(molecule);
  const sites = new Map<string, SiteProbability>();
  for (const { placement, probability } of candidates) {
    const counted = new Set<string>();
    chains.forEach(({ first }, index) => {
      for (const placed of placement.ions[0].chains[index]?.placed ?? []) {
        const key = `${first + placed.site} ${placed.modification.text}`;
        if (certain.has(placed) || counted.has(key)) continue;
        counted.add(key);
        sites.set(key, {
          chain: index + 1,
          position: placed.site,
          residue: siteName(chains, first + placed.site),
          modification: placed.modification.text,
          probability: Math.min(probability + (sites.get(key)?.probability ?? 0), 1),
        });
      }
    });
  }
  return [...sites.values()].sort((a, b) => a.chain - b.chain || a.position - b.position);
}
