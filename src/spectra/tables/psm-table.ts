import { quoted } from '../../wording.js';
import { activationOf } from '../activation.js';
import {
  parseCharges,
  parseNumber,
  parseWholeNumber,
  runInName,
  scanInName,
} from '../header-values.js';
import { withModifications, type PlacedModification } from '../modified-sequence.js';
import { SpectrumFileError, type Activation } from '../spectrum.js';
import { openText, type ReadOptions } from '../text/text-file.js';
import { findLayout, readRows, type TableRow } from './table.js';

/** A peptide-spectrum match: one row of a search engine's table. */
export interface Psm {
  line: number;
  /** The name of the spectrum file that was searched, as the table gives it. */
  run: string | undefined;
  /** The spectrum's scan number, title or native identifier, as the table gives it. */
  spectrumName: string;
  scan: number | undefined;
  /** As the table spells it; ProForma where it lists modifications apart. */
  peptide: string;
  charge: number | undefined;
  /** The neutral mass that the search engine computed for the peptide. */
  massDa: number | undefined;
  /** The labels that may be missing from both the peptide and its mass, as in MaxQuant's tables. */
  hiddenLabels: 'chemical' | 'heavy' | undefined;
  activation: Activation | undefined;
  decoy: boolean;
}

/** A row that cannot be used. */
export interface PsmFault {
  line: number;
  fault: string;
}

/** Plain names, and those of MaxQuant, FragPipe and Sage. */
const HEADINGS = {
  spectrum: [
    'scannumber',
    'scannr',
    'scannum',
    'scanno',
    'scan',
    'scans',
    'scanid',
    'spectrum',
    'spectrumid',
    'nativeid',
    'title',
    'spectrumtitle',
  ],
  peptide: [
    'proforma',
    'peptidoform',
    'modifiedsequence',
    'modifiedpeptide',
    'peptide',
    'peptidesequence',
    'analyte',
    'sequence',
    'seq',
  ],
  bareSequence: ['peptide'],
  assignedModifications: ['assignedmodifications'],
  charge: ['charge', 'precursorcharge', 'z'],
  run: ['rawfile', 'filename', 'run', 'file'],
  mass: ['calculatedpeptidemass', 'calcmass'],
  maxQuantMass: ['mass'],
  labelingState: ['labelingstate'],
  fragmentation: ['fragmentation'],
  reverse: ['reverse'],
  label: ['label'],
  decoy: ['isdecoy', 'decoy'],
};

type Row = TableRow<keyof typeof HEADINGS>;

const ASSIGNED_MODIFICATION = /^(?:(N-term|C-term)|(\d+)([A-Z]))\(([+-]?)([\d.]+)\)$/;

/** FragPipe's "Modified Peptide" rounds masses and omits fixed modifications; this list does not. */
function applyAssignedModifications(sequence: string, list: string): string | undefined {
  const placed: PlacedModification[] = [];
  for (const item of list.split(/\s*,\s*/)) {
    const [, terminus, position, residue, sign, mass] = ASSIGNED_MODIFICATION.exec(item) ?? [];
    const tag = `${sign || '+'}${mass}`;
    const site = Number(position) - 1;
    if (terminus === 'N-term' || terminus === 'C-term') placed.push({ site: terminus, tag });
    else if (residue !== undefined && sequence[site] === residue) placed.push({ site, tag });
    else return undefined;
  }
  return withModifications(sequence, placed);
}

function psmOf(row: Row, maxQuant: boolean): Psm | PsmFault {
  const { line } = row;
  const spectrumName = row.get('spectrum');
  const assigned = row.get('assignedModifications');
  const peptide = assigned
    ? applyAssignedModifications(row.get('bareSequence'), assigned)
    : row.get('peptide');
  const charges = parseCharges(row.get('charge'));
  if (spectrumName === '') return { line, fault: 'the row names no scan' };
  if (peptide === '') return { line, fault: 'the row has no peptide' };
  if (peptide === undefined) {
    return { line, fault: `the modifications ${quoted(assigned)} do not fit the peptide` };
  }
  if (!charges) return { line, fault: `${quoted(row.get('charge'))} is not a charge` };
  const labels = Number(row.get('labelingState')) > 0 ? 'heavy' : 'chemical';
  return {
    line,
    run: row.get('run') || runInName(spectrumName),
    spectrumName,
    scan: parseWholeNumber(spectrumName) ?? scanInName(spectrumName),
    peptide,
    charge: charges.length === 1 ? charges[0] : undefined,
    massDa: parseNumber(row.get(maxQuant ? 'maxQuantMass' : 'mass')),
    hiddenLabels: maxQuant ? labels : undefined,
    activation: activationOf(row.get('fragmentation')),
    decoy:
      row.get('reverse') === '+' ||
      row.get('label') === '-1' ||
      /^(?:true|1)$/i.test(row.get('decoy')),
  };
}

/** Streams MaxQuant's msms.txt, FragPipe's psm.tsv, Sage's results or a table of scan and peptide. */
export async function* readPsms(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<Psm | PsmFault> {
  const text = await openText(path, options);
  try {
    const layout = findLayout(text.head, [HEADINGS.spectrum, HEADINGS.peptide]);
    if (!layout) {
      throw new SpectrumFileError(
        `${path} needs a heading line with a column "scan" and a column "peptide", ` +
          "or to be MaxQuant's msms.txt, FragPipe's psm.tsv or Sage's results",
      );
    }
    // Elsewhere a column "mass" may be the measured one.
    const maxQuant = ['rawfile', 'modifiedsequence'].every((name) =>
      layout.headings.includes(name),
    );
    for await (const row of readRows(text, layout, HEADINGS)) yield psmOf(row, maxQuant);
  } finally {
    await text.close();
  }
}
