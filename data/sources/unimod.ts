import { SaxesParser } from 'saxes';
import type { NeutralLoss, Site } from '../../src/mass/vocabulary/entry.js';
import { readPosition } from '../../src/mass/vocabulary/entry.js';
import { times, type AtomCounts } from '../formula.js';
import { readPackageFile } from '../packages.js';
import { checkMasses, type Term } from '../term.js';

type Row = (column: string) => string;

/** Unimod's relational tables: each `<name_row>` element is a row and its attributes the columns. */
class Tables {
  private readonly rows = new Map<string, Row[]>();

  constructor(xml: string) {
    const parser = new SaxesParser();
    parser.on('opentag', ({ name, attributes }) => {
      const rows = this.rows.get(name) ?? [];
      rows.push((column) => attributes[column]?.trim() ?? '');
      this.rows.set(name, rows);
    });
    parser.write(xml).close();
  }

  all(table: string): Row[] {
    const rows = this.rows.get(`${table}_row`) ?? [];
    return rows.toSorted((a, b) => Number(a('record_id')) - Number(b('record_id')));
  }

  where(table: string, column: string, value: string): Row[] {
    return (this.rows.get(`${table}_row`) ?? []).filter((row) => row(column) === value);
  }

  one(table: string, column: string, value: string): Row {
    const [row] = this.where(table, column, value);
    if (!row) throw new Error(`Unimod has no row in ${table} whose ${column} is ${value}`);
    return row;
  }
}

export function readUnimod(): Term[] {
  const xml = readPackageFile('psims', 'controlled_vocabulary/vendor/unimod_tables.xml.gz');
  const tables = new Tables(xml);
  return tables.all('modifications').map((row) => {
    const id = row('record_id');
    const otherNames = tables.where('alt_names', 'mod_key', id).map((name) => name('alt_name'));
    const sites = tables.where('specificity', 'mod_key', id).map((site) => readSite(tables, site));
    return {
      id,
      // ProForma 2.1 §6.2.1.2: the PSI-MS name, else the interim name.
      name: row('ex_code_name') || row('code_name'),
      synonyms: [row('full_name'), row('code_name'), ...otherNames.sort()],
      ...checkMasses({
        label: `UNIMOD:${id}`,
        massDa: Number(row('mono_mass')),
        averageMassDa: Number(row('avge_mass')),
        atoms: readComposition(tables, row('composition')),
      }),
      charge: 0,
      sites: sites.sort((a, b) => Number(b.common) - Number(a.common) || byResidue(a, b)),
    };
  });
}

function byResidue(a: Site, b: Site): number {
  return `${a.residue} ${a.position}`.localeCompare(`${b.residue} ${b.position}`, 'en');
}

function readSite(tables: Tables, row: Row): Site {
  const position = tables.one('positions', 'record_id', row('position_key'));
  const kind = tables.one('classifications', 'record_id', row('classifications_key'));
  const losses = tables
    .where('spec2nl', 'spec_key', row('record_id'))
    .map((loss) => readLoss(tables, loss, `A loss of UNIMOD:${row('mod_key')}`))
    // A loss of nothing is how Unimod says that the intact ion is seen too.
    .filter(({ massDa }) => massDa !== 0);
  return {
    residue: row('one_letter'),
    position: readPosition(position('position')),
    classification: kind('classification').replace(/^-$/, ''),
    common: row('hidden') === '0',
    losses: losses.sort((a, b) => a.massDa - b.massDa),
  };
}

function readLoss(tables: Tables, row: Row, label: string): NeutralLoss {
  const massDa = Number(row('nl_mono_mass'));
  if (massDa === 0) return { massDa, formula: null };
  const atoms = readComposition(tables, row('nl_composition'));
  return { massDa, formula: checkMasses({ label, massDa, atoms }).formula };
}

/** Reads `H(-1) 13C(6) Hex(2)`, whose parts are Unimod's "bricks": atoms, sugars and groups. */
function readComposition(tables: Tables, text: string): AtomCounts {
  return [...text.matchAll(/(\w+)(?:\((-?\d+)\))?/g)].flatMap(([, name = '', count = '1']) => {
    const brick = tables.one('bricks', 'brick', name);
    const atoms = tables
      .where('brick2element', 'brick_key', brick('record_id'))
      .map((row) => [row('element'), Number(row('num_element'))] as const);
    return times(atoms, Number(count));
  });
}
