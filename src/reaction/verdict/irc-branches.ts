import type { IrcBranches } from '../../../generated/contracts/types.js';
import type { Atom } from '../../structures/structure.js';
import { counted } from '../../wording.js';
import { toKcal } from '../energy-units.js';
import type { Chart, Scene } from '../report/exhibits.js';
import type { AtomPair } from '../../structures/bonds.js';
import type { Trajectory } from '../results/trajectory.js';

/** A branch shorter than this has not left the flat top of its barrier. */
const LEAST_STEPS = 4;
/** Within a step of the bottom the integrator gives up, unconverged, with this little left to gain. */
const LEVEL_STEP_KCAL = 0.1;
const LEVEL_SHARE_OF_STEEPEST = 0.05;

/** One half of an IRC. The engine's trajectory runs from the forward end to the backward one. */
export interface Branch {
  end: 'first' | 'last';
  steps: number;
  /** From the saddle to its end. */
  dropKcal: number;
  /** From the saddle to its first point. */
  departureKcal: number;
  atoms: readonly Atom[];
  /** Why it has not reached the bottom of its valley, if it has not. */
  shortfall?: 'not run' | 'cut off' | 'stopped early';
}

export function readBranches(summary: IrcBranches, irc: Trajectory): [Branch, Branch] {
  const kcal = irc.energiesHartree.map(toKcal);
  const saddle = summary.n_frames_forward ?? 0;
  const branch = (direction: 'forward' | 'backward', descent: number[]): Branch => {
    const drops = descent.slice(1).map((energy, step) => (descent[step] ?? 0) - energy);
    const isLevel =
      Math.abs(drops.at(-1) ?? 0) <
      Math.min(LEVEL_STEP_KCAL, LEVEL_SHARE_OF_STEEPEST * Math.max(0, ...drops));
    const hasConverged = summary[`${direction}_integration_converged`] === true;
    const hasStopped =
      hasConverged ||
      Boolean(summary[`${direction}_integration_stop_reason`]) ||
      summary[`${direction}_energy_increased`] === true;
    const hasArrived = hasConverged || (hasStopped && isLevel);
    const dropKcal = (descent[0] ?? 0) - (descent.at(-1) ?? 0);
    const reached: Branch = {
      end: direction === 'forward' ? 'first' : 'last',
      steps: drops.length,
      dropKcal,
      departureKcal: drops[0] ?? 0,
      atoms: irc.frame(direction === 'forward' ? 0 : -1),
    };
    if (summary[`${direction}_requested`] !== true) return { ...reached, shortfall: 'not run' };
    if (hasArrived && drops.length >= LEAST_STEPS && dropKcal > 0) return reached;
    return { ...reached, shortfall: hasStopped ? 'stopped early' : 'cut off' };
  };
  return [
    branch('forward', kcal.slice(0, saddle + 1).toReversed()),
    branch('backward', kcal.slice(saddle)),
  ];
}

export function shortfallText({ end, steps, shortfall }: Branch): string {
  const subject = `The IRC's branch to its ${end} frame`;
  if (shortfall === 'not run') return `${subject} was not run.`;
  const verb = shortfall === 'cut off' ? 'was cut off' : 'stopped';
  return `${subject} ${verb} after ${counted(steps, 'step')}, short of a minimum.`;
}

/** Settings with which short branches get further: more steps, and finer ones where they stalled. */
export function furtherSteps(
  short: readonly Branch[],
  stepSize: unknown,
): { cycles: number; stepSize: number } {
  const size = typeof stepSize === 'number' ? stepSize : 0.1;
  const hasStalled = short.some(({ shortfall }) => shortfall === 'stopped early');
  const longest = Math.max(...short.map(({ steps }) => steps));
  return { cycles: Math.max(250, 2 * longest), stepSize: hasStalled ? size / 2 : size };
}

/** The IRC's profile and motion, from its first frame or, with `isReversed`, from its last. */
export function showIrc(
  irc: Trajectory,
  view: { path: string; saddle: number; isReversed: boolean; pairs: AtomPair[]; title: string },
): { charts: Chart[]; scenes: Scene[] } {
  const { path, saddle, isReversed, pairs, title } = view;
  const zero = irc.energiesHartree.at(isReversed ? -1 : 0) ?? 0;
  const points = irc.energiesHartree.map((hartree, frame) => ({
    x: isReversed ? saddle - frame : frame - saddle,
    energy: toKcal(hartree - zero),
  }));
  return {
    charts: [
      {
        kind: 'profile',
        title: `${title} (ends not relaxed)`,
        points,
        xLabel: 'Steps from the saddle',
      },
    ],
    scenes: [{ title, frames: { paths: [path], isReversed }, pairs }],
  };
}
