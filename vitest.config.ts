import { defineConfig } from 'vitest/config';

const ENGINE_TESTS = 'test/**/*.engine.test.ts';
const OUTSIDE_TESTS = 'test/outside/**/*.test.ts';
const SLURM_TESTS = 'test/slurm/**/*.test.ts';

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [ENGINE_TESTS, OUTSIDE_TESTS, SLURM_TESTS],
        },
      },
      { test: { name: 'engine', include: [ENGINE_TESTS], exclude: [OUTSIDE_TESTS] } },
      { test: { name: 'outside', include: [OUTSIDE_TESTS] } },
      { test: { name: 'slurm', include: [SLURM_TESTS] } },
    ].map(({ test }) => ({ test: { ...test, testTimeout: 180_000, hookTimeout: 180_000 } })),
  },
});
