import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { outsideSpectra } from '../support/outside-data.js';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});

function rowsOf(name: string): Record<string, string>[] {
  const text = readFileSync(outsideSpectra(name));
  return parse(text, { columns: true, delimiter: '\t', relax_column_count: true, quote: false });
}

async function inspect(peptides: unknown[], fixed_modifications: string[]) {
  const { data } = await server.call('inspect_peptides', {
    request: { peptides, fixed_modifications },
  });
  return data?.records.map(({ result }) => result) ?? [];
}

// FragPipe fixed Carbamidomethyl and leaves the modified sequence empty when there is no other.
test.each([
  ['test_msms.txt', 5, ['Modified sequence'], 'Mass', 0.0001],
  ['fragpipe.psm.tsv', 5, ['Modified Peptide', 'Peptide'], 'Calculated Peptide Mass', 0.0003],
  ['test_fragpipe.tsv', 1, ['Modified Peptide', 'Peptide'], 'Calculated Peptide Mass', 0.0003],
  ['results.sage.tsv', 1, ['peptide'], 'calcmass', 0.005],
])(
  'the peptides of %s have the masses of their rows',
  async (file, count, columns, mass, toleranceDa) => {
    const rows = rowsOf(`psm_utils/${file}`);
    const peptides = rows.map((row) => columns.map((column) => row[column]).find(Boolean));
    const results = await inspect(peptides, ['Carbamidomethyl@C']);
    expect(results).toHaveLength(count);
    results.forEach((result, index) => {
      const errorDa = Math.abs(Number(result?.mass_da) - Number(rows[index]?.[mass]));
      expect(errorDa, peptides[index]).toBeLessThan(toleranceDa);
      expect(result?.alternatives).toBeUndefined();
    });
  },
);

test("DIA-NN's precursor id, whose row has no mass, gives the row's sequence and charge", async () => {
  const [row = {}] = rowsOf('psm_utils/test_diann.tsv');
  expect(await inspect([row['Precursor.Id']], [])).toMatchObject([
    {
      spelling: 'diann',
      proforma: `${row['Stripped.Sequence']}/${row['Precursor.Charge']}`,
      charge: Number(row['Precursor.Charge']),
    },
  ]);
});

test("Spectronaut's modified peptides have the m/z of their precursors", async () => {
  const rows = rowsOf('mzspeclib/human_serum.head.spectronaut.tsv');
  const precursors = new Map(
    rows.map((row) => [`${row.ModifiedPeptide}.${row.PrecursorCharge}`, row]),
  );
  const results = await inspect([...precursors.keys()], []);
  expect(results.length).toBeGreaterThan(8);
  [...precursors.values()].forEach((row, index) => {
    const mz = results[index]?.mz_by_charge[Number(row.PrecursorCharge)];
    expect(mz).toBeCloseTo(Number(row.PrecursorMz), 3);
  });
});
