import type {
  BatchFormat,
  CompactTable,
  IonProperty,
  IonRecords,
} from '../../../generated/contracts/types.js';
import { writeFormula } from '../../mass/chemistry/formula.js';
import { listMz } from '../../mass/fragments/weigh-ion.js';
import { writeAnnotation } from '../../mass/mzpaf/write.js';
import { rounded } from '../../rounded.js';
import { type Calculation, hasValue, noticesOf, toResult } from './calculation.js';
import { attempt, type Outcome, recordsOf } from './faults.js';
import { type Cell, errorCell, Table } from './table.js';

const COLUMNS = { mass: 'mass_da', mz: 'mz_th', formula: 'formula', composition: 'composition' };
const AMBIGUITY_NOTICE =
  'Ambiguous: the analyte leaves a site or residue open, so a row with alternatives may have any ' +
  'of those m/z values instead.';

export interface IonBatch<Item> {
  items: readonly Item[];
  /** All that any item asks for. */
  properties: readonly IonProperty[];
  calculate: (item: Item) => Calculation;
  /** Names the row of an item that has no calculation. */
  nameOf: (item: Item) => Cell;
}

export function answerBatch<Item>(
  { items, properties, calculate, nameOf }: IonBatch<Item>,
  format: BatchFormat,
): IonRecords | CompactTable {
  if (format === 'records') {
    return { records: recordsOf(items, (item) => toResult(calculate(item))) };
  }
  const columns = [...new Set(properties)];
  const table = new IonTable(columns.map((property) => COLUMNS[property]));
  for (const item of items) {
    const outcome = attempt(() => calculate(item));
    const cells = columns.map((property) => outcome.result && cellOf(outcome.result, property));
    table.addIon(outcome, () => nameOf(item), cells);
  }
  return table.finish();
}

function cellOf(calculation: Calculation, property: IonProperty): Cell {
  const { mass, composition } = calculation;
  if (!mass || !hasValue(calculation, property)) return null;
  if (property === 'mass') return rounded(mass.massDa);
  if (property === 'mz') return rounded(mass.mz);
  return composition && writeFormula(composition);
}

/** Rows that start with a label, and end with its alternatives and its error. */
export class IonTable extends Table {
  constructor(columns: readonly string[]) {
    super(['annotation', ...columns], ['alternatives', 'error']);
  }

  addIon({ result, error }: Outcome<Calculation>, name: () => Cell, cells: Cell[]): void {
    if (!result) {
      this.add([name(), ...cells, null, errorCell(error)]);
      return;
    }
    const alternatives = result.mass?.alternatives.length ? listMz(result.mass.alternatives) : null;
    const notices = noticesOf(result);
    if (alternatives !== null) notices.push(AMBIGUITY_NOTICE);
    const [fault] = Object.values(result.errors);
    const label = writeAnnotation(result.label.annotation);
    this.add([label, ...cells, alternatives, fault ? errorCell(fault) : null], notices);
  }
}
