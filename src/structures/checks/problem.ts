import type { ProblemCode } from '../../../generated/contracts/types.js';

/** Something that would make a calculation's result wrong. */
export interface Problem {
  readonly code: ProblemCode;
  /** Names the atoms or lines, and the way out. */
  readonly message: string;
}

/** Whether the atom at an index will be computed. Faults elsewhere in a protein do no harm. */
export type Region = (index: number) => boolean;
