import { FRAGMENTATIONS } from '../mass/annotation/types.js';
import type { Activation } from './spectrum.js';

/** The PSI-MS term for each kind of activation. */
export const ACTIVATION_TERMS: Record<Activation, { accession: string; name: string }> = {
  cid: { accession: 'MS:1000133', name: 'collision-induced dissociation' },
  hcd: { accession: 'MS:1000422', name: 'beam-type collision-induced dissociation' },
  etd: { accession: 'MS:1000598', name: 'electron transfer dissociation' },
  ethcd: {
    accession: 'MS:1002631',
    name: 'electron-transfer/higher-energy collision dissociation',
  },
  ead: { accession: 'MS:1003294', name: 'electron activated dissociation' },
  uvpd: { accession: 'MS:1003246', name: 'ultraviolet photodissociation' },
};

const ACTIVATIONS = new Map<string, Activation>([
  ...FRAGMENTATIONS.map((kind) => [kind, kind] as const),
  ...FRAGMENTATIONS.map((kind) => [ACTIVATION_TERMS[kind].accession.toLowerCase(), kind] as const),
  ['ms:1002472', 'cid'], // trap-type collision-induced dissociation
  ['ms:1002679', 'cid'], // supplemental collision-induced dissociation
  ['ms:1002481', 'hcd'], // higher energy beam-type collision-induced dissociation
  ['ms:1002678', 'hcd'], // supplemental beam-type collision-induced dissociation
  ['ms:1000250', 'etd'], // electron capture dissociation
  ['ms:1003182', 'ethcd'], // electron-transfer/collision-induced dissociation
  ['ecd', 'etd'],
  ['etcid', 'ethcd'],
]);

/** The activation that an abbreviation (`EThcD`) or a PSI-MS accession stands for. */
export function activationOf(name: string): Activation | undefined {
  return ACTIVATIONS.get(name.toLowerCase());
}

/** What a file means by naming one activation after another. */
export function combineActivations(
  first: Activation | undefined,
  second: Activation | undefined,
): Activation | undefined {
  if (first === undefined || second === undefined || first === second) return first ?? second;
  const named = [first, second];
  if (named.includes('ead')) return 'ead';
  if (named.includes('uvpd')) return 'uvpd';
  return named.includes('etd') || named.includes('ethcd') ? 'ethcd' : 'hcd';
}
