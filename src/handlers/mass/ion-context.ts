/** Ties a label to the analyte of its request. */

import type { IonContext } from '../../../generated/contracts/types.js';
import { ArgumentError } from '../../arguments/accept.js';
import { ChemistryError, invalidInput } from '../../mass/errors.js';
import { type Resolution, resolveInAnalyte } from '../../mass/fragments/resolve.js';
import { writeCut } from '../../mass/fragments/write-cut.js';
import { parseAnnotation } from '../../mass/mzpaf/parse.js';
import { embeddedSequenceOf, isSequenceIon } from '../../mass/mzpaf/types.js';
import type { AnalyteReader } from './analytes.js';
import { type Label, readDictionary } from './dictionary.js';

export interface PlacedLabel extends Label {
  /** Null if no analyte was used. */
  resolution: Resolution | null;
  notices: readonly string[];
}

const UNUSED_ANALYTE = ['The analyte was not used: this ion is no part of it.'];

/** The rules between arguments. One item that breaks them fails the whole call. */
export function checkContext(path: string, context: IonContext & { mode?: string }): void {
  const { analyte, analytes, mode } = context;
  if (analyte !== undefined && analytes) {
    throw new ArgumentError(`${path} must not have analyte together with analytes.`);
  }
  if (analytes && new Set(analytes.map(({ reference }) => reference)).size < analytes.length) {
    throw new ArgumentError(`${path}.analytes must not repeat a reference.`);
  }
  if (mode === 'offsets' && hasAnalyte(context)) {
    throw new ArgumentError(`${path} must not have an analyte when its mode is offsets.`);
  }
}

export function hasAnalyte({ analyte, analytes }: IonContext): boolean {
  return analyte !== undefined || analytes !== undefined;
}

export function placeLabel(context: IonContext, readAnalyte: AnalyteReader): PlacedLabel {
  const label = readLabel(context.annotation);
  const { annotation, resolvedSequence } = label;
  const { ion, analyteReference } = annotation;
  const text = isSequenceIon(ion) ? selectAnalyte(context, label) : undefined;
  if (text === undefined || !isSequenceIon(ion)) {
    const notices = hasAnalyte(context) ? UNUSED_ANALYTE : [];
    return { annotation, resolvedSequence, resolution: null, notices };
  }
  const chain = context.analytes ? null : analyteReference;
  const { analyte, notices } = readAnalyte(text);
  const resolution = resolveInAnalyte(ion, analyte, chain, ownSequenceOf(label));
  return { annotation, resolvedSequence, resolution, notices };
}

function readLabel(source: IonContext['annotation']): Label {
  if (typeof source !== 'string') return readDictionary(source);
  return { annotation: parseAnnotation(source), resolvedSequence: null };
}

/** Analyte 0 is a contaminant (mzPAF 1.0.1 §4.1), so a lone analyte never stands in for it. */
function selectAnalyte(context: IonContext, label: Label): string | undefined {
  if (!hasAnalyte(context)) return undefined;
  const reference = label.annotation.analyteReference ?? 1;
  const listed = context.analytes?.find((analyte) => analyte.reference === reference)?.sequence;
  const text = reference === 0 ? listed : (listed ?? context.analyte);
  if (text !== undefined || (reference === 0 && ownSequenceOf(label) !== null)) return text;
  if (context.analytes) throw invalidInput(`analytes has no reference ${reference}.`);
  throw new ChemistryError(
    'missing_context',
    '0@ marks a contaminant, not the analyte. Embed its residues, as in 0@y2{PK}, or list it in ' +
      'analytes as reference 0.',
  );
}

/** The residues that a label brings along. */
export function ownSequenceOf({ annotation, resolvedSequence }: Label): string | null {
  return resolvedSequence ?? embeddedSequenceOf(annotation.ion);
}

export function resolvedSequenceOf({ resolution, resolvedSequence }: PlacedLabel): string | null {
  return resolution ? writeCut(resolution.cut) : resolvedSequence;
}

/** Names an item whose label could not be placed. A dictionary has no text to show. */
export function labelTextOf({ annotation }: IonContext): string | null {
  return typeof annotation === 'string' ? annotation : null;
}
