import { elementOfSymbol } from './elements.js';
import type { AtomSite } from './formats/atom-site.js';
import { cifLoop, cifValue, columnOf, readCifTables } from './formats/cif-table.js';
import type { CifRow, CifTable } from './formats/cif-table.js';
import { losingAlternates } from './formats/conformers.js';
import { readAtomSiteTables, readMmcifSites } from './formats/mmcif.js';
import { alignName, readPdbSites } from './formats/pdb.js';
import { elementsOfSites } from './formats/site-elements.js';
import { residueKind } from './residue-kinds.js';

/* Edits that leave the rest of a file as it is: every model, and the header. */

interface ElementEdit {
  readonly site: AtomSite;
  readonly element: string;
}

/**
 * The atoms of a PDB file whose element is wrong, or is blank and takes more than the first letter
 * of the name to tell. A column that contradicts an ordinary name counts as wrong.
 */
export function findElementEdits(lines: readonly string[]): ElementEdit[] {
  return readPdbSites(lines, new Set()).flatMap((sites) => {
    const doubted = sites.map((site) => (contradictsName(site) ? { ...site, symbol: '' } : site));
    const elements = elementsOfSites(doubted);
    return sites.flatMap((site, index) => {
      const element = elements[index];
      return element && needsEdit(site, element) ? { site, element } : [];
    });
  });
}

function contradictsName({ name, symbol }: AtomSite): boolean {
  const letters = name.toUpperCase().replace(/^\d+/, '');
  return /^[HCNOSP]/.test(letters) && !letters.startsWith(symbol.toUpperCase());
}

function needsEdit(site: AtomSite, element: string): boolean {
  const { name, nameColumns = '', residueName, symbol } = site;
  if (symbol) {
    const isMisaligned = element.length === 2 && nameColumns !== alignName(name, element);
    return symbol.toUpperCase() !== element.toUpperCase() || isMisaligned;
  }
  if (!name.startsWith(element) || element.length > 1) return true;
  if (/^(?:amino_acid|water)$/.test(residueKind(residueName))) return false;
  const isNamedLikeIon = elementOfSymbol(residueName.replace(/[\d+-]/g, '')) !== undefined;
  return isNamedLikeIon || !/^ (?!CL|BR)/.test(nameColumns);
}

export function applyElementEdits(
  lines: readonly string[],
  edits: readonly ElementEdit[],
): string[] {
  const edited = [...lines];
  for (const { site, element } of edits) {
    const text = (lines[site.line - 1] ?? '').padEnd(78);
    edited[site.line - 1] = [
      text.slice(0, 12),
      alignName(site.name, element),
      text.slice(16, 76),
      element.toUpperCase().padStart(2),
      text.slice(78).replace(/^[a-z]/i, ' '),
    ].join('');
  }
  return edited;
}

/** An mmCIF file with one conformer for each residue of each model. */
export function withoutAlternateLocations(lines: readonly string[]): string[] {
  const droppedIds = new Set<string>();
  const resolved = replaceRows(lines, readAtomSiteTables(lines), (table) => {
    const models = readMmcifSites(table, new Set());
    const losers = models.flatMap((sites) => [...losingAlternates(sites)]);
    const dropped = new Set(losers.map(({ row }) => row));
    for (const row of dropped) droppedIds.add(idOf(table, row));
    return table.rows.filter((row) => !dropped.has(row));
  });
  return replaceRows(resolved, readCifTables(resolved, '_atom_site_anisotrop.'), (table) =>
    table.rows.filter((row) => !droppedIds.has(idOf(table, row))),
  );
}

function idOf(table: CifTable, row: CifRow): string {
  return cifValue(row.tokens[columnOf(table, 'id')]);
}

/** Writes each table again with the rows that `keep` gives, and their conformer labels blank. */
function replaceRows(
  lines: readonly string[],
  tables: readonly CifTable[],
  keep: (table: CifTable) => CifRow[],
): string[] {
  const pieces: (readonly string[])[] = [];
  let copied = 0;
  for (const table of tables) {
    const label = Math.max(columnOf(table, 'label_alt_id'), columnOf(table, 'pdbx_label_alt_id'));
    const rows = keep(table).map(({ tokens }) => (label < 0 ? tokens : tokens.with(label, '.')));
    pieces.push(lines.slice(copied, table.firstLine - 1));
    if (rows.length > 0) pieces.push(cifLoop(table.tags, rows));
    copied = table.lastLine;
  }
  return [...pieces, lines.slice(copied)].flat();
}
