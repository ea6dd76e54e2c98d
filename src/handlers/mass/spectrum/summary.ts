import type {
  AnnotatedChain,
  MassErrorSummary,
  UnexplainedPeak,
} from '../../../../generated/contracts/types.js';
import {
  type AnnotatedSpectrum,
  backboneCoverage,
  type ChainCoverage,
  chanceShare,
  errorStatistics,
} from '../../../mass/annotation/index.js';
import { precursorMzOf } from '../../../mass/annotation/precursor-mz.js';
import { rounded } from '../../../rounded.js';

const SHARE_DECIMALS = 4;
const ERROR_DECIMALS = { ppm: 2, da: 5 };
const LISTED_UNEXPLAINED = 10;

export function summarize(annotated: AnnotatedSpectrum) {
  const chains = describeChains(annotated);
  const bonds = chains.reduce((sum, chain) => sum + chain.bonds, 0);
  const broken = chains.reduce((sum, chain) => sum + chain.broken_bonds, 0);
  return {
    explained_intensity: rounded(annotated.explainedIntensity),
    chance_explained_intensity: rounded(chanceShare(annotated), SHARE_DECIMALS),
    backbone_coverage: bonds > 0 ? rounded(broken / bonds, SHARE_DECIMALS) : null,
    explained_peaks: annotated.matches.filter((ranked) => ranked.length > 0).length,
    mass_error: describeErrors(annotated),
    chains,
    strongest_unexplained: strongestUnexplained(annotated),
  };
}

function describeChains(annotated: AnnotatedSpectrum): AnnotatedChain[] {
  const precursors = annotated.prediction.precursors.flatMap((precursor) => {
    const ion = { charge: precursor.charge, precursor_mz: rounded(precursorMzOf(precursor)) };
    return precursor.molecule.chains.map(() => ion);
  });
  return backboneCoverage(annotated).flatMap((coverage, index) => {
    const precursor = precursors[index];
    if (!precursor) return [];
    return {
      chain: coverage.chain,
      ...precursor,
      bonds: coverage.bondCount,
      broken_bonds: coverage.brokenBonds.length,
      missing_bonds: missingBonds(coverage),
    };
  });
}

function missingBonds({ bondCount, brokenBonds }: ChainCoverage): string {
  const gaps: string[] = [];
  let first = 1;
  for (const bond of [...brokenBonds, bondCount + 1]) {
    if (bond > first) gaps.push(bond === first + 1 ? `${first}` : `${first}-${bond - 1}`);
    first = bond + 1;
  }
  return gaps.join(',');
}

function describeErrors(annotated: AnnotatedSpectrum): MassErrorSummary | null {
  const errors = errorStatistics(annotated);
  if (!errors) return null;
  const round = (value: number) => rounded(value, ERROR_DECIMALS[annotated.tolerance.unit]);
  return {
    count: errors.count,
    mean: round(errors.mean),
    median: round(errors.median),
    standard_deviation: round(errors.standardDeviation),
    max_absolute: round(errors.largest),
  };
}

function strongestUnexplained({ peaks, matches }: AnnotatedSpectrum): UnexplainedPeak[] {
  const tallest = peaks.intensity.reduce((most, height) => Math.max(most, height), 0);
  return peaks.mz
    .map((mz, peak) => ({ mz, intensity: peaks.intensity[peak] ?? 0 }))
    .filter(({ intensity }, peak) => intensity > 0 && matches[peak]?.length === 0)
    .sort((a, b) => b.intensity - a.intensity)
    .slice(0, LISTED_UNEXPLAINED)
    .map((peak) => ({
      ...peak,
      relative_intensity: rounded(peak.intensity / tallest, SHARE_DECIMALS),
    }));
}
