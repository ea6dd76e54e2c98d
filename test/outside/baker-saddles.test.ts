import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { startEngineServer } from '../support/engine.js';
import { outsideStructures } from '../support/outside-data.js';

// Baker's 25 guesses, with the charges and spins that pysisyphus tabulates for them.
const table = readFileSync(outsideStructures('SOURCES.md'), 'utf8');
const guesses = [...table.matchAll(/^\| (\d\d_\w+\.xyz) \| ([-+]?\d) \| (\d) /gm)].map(
  ([, file, charge, spin]) => ({ file, charge: Number(charge), multiplicity: Number(spin) }),
);

// Two state directories, so that the frequency run cannot reuse the search's Hessian.
const env = { MASSACTION_WAIT: '170' };
const [searcher, checker] = await Promise.all([
  startEngineServer({ env }),
  startEngineServer({ env }),
]);
let successes = 0;

test.each(guesses)(
  '$file is a success only with one imaginary mode',
  async ({ file, ...state }) => {
    const guess = { ts_pdb: outsideStructures(`baker-ts/${file}`), ...state, max_cycles: 200 };
    const { verdict, files } = await searcher.call('find_transition_state', guess);
    if (verdict?.outcome !== 'success') {
      expect(verdict?.next[0]?.tool, verdict?.text).toMatch(
        /find_transition_state|run_irc|compute_frequencies/,
      );
      return;
    }
    successes++;
    const input_pdb = files['final_geometry_xyz'];
    const { summary, warnings } = await checker.call('compute_frequencies', {
      input_pdb,
      ...state,
    });
    expect(warnings.join()).not.toMatch(/Reused/);
    expect(summary.n_imaginary).toBe(1);
  },
);

afterAll(() => {
  expect(guesses).toHaveLength(25);
  expect(successes, 'a verdict that is never a success would pass too').toBeGreaterThanOrEqual(18);
});
