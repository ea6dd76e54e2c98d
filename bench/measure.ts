import { median, range } from 'd3-array';
import { requireAgreement } from './answers.js';
import type { Rig } from './rig.js';
import type { Pace, Row, Sample, Trial } from './row.js';

/** The median cost of each side for one input. */
export interface Measurement {
  size: number;
  ours: number;
  peer: number | undefined;
}

type Round = Record<keyof Trial, Sample[]>;

export async function measure(row: Row, size: number, pace: Pace, rig: Rig): Promise<Measurement> {
  const rounds: Round[] = [];
  for (const index of range(pace.warmUpRounds + pace.rounds)) {
    const trials: Trial[] = [];
    while (trials.length < pace.inputs) trials.push(await row.trial(rig, size));
    const round = await runRound(trials, index % 2 === 0 ? ['peer', 'ours'] : ['ours', 'peer']);
    round.peer.forEach(({ answer }, input) => {
      requireAgreement(round.ours[input]?.answer ?? [], answer, row.tolerance ?? 0);
    });
    rounds.push(round);
  }
  const counted = rounds.slice(pace.warmUpRounds);
  const costOf = (side: keyof Trial) =>
    median(counted.flatMap((round) => round[side].map(({ cost }) => cost)));
  return { size, ours: costOf('ours') ?? Number.NaN, peer: costOf('peer') };
}

async function runRound(trials: Trial[], order: (keyof Trial)[]): Promise<Round> {
  const round: Round = { ours: [], peer: [] };
  for (const side of order) {
    for (const { [side]: work } of trials) {
      if (work) round[side].push(await work());
    }
  }
  return round;
}
