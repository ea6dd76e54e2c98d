import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import which from 'which';
import { scratchFolder } from '../support/scratch.js';
import { startOnStructures } from '../support/structures.js';

const executablePath = process.env['CHROMIUM'] ?? which.sync('chromium');
// Software WebGL, for machines without a GPU.
const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
afterAll(() => browser.close());

const server = await startOnStructures();
const ends = { reactant_pdb: 'hcn.xyz', product_pdb: 'hnc.xyz', charge: 0, max_nodes: 9 };
const pipeline = await server.call('run_full_pipeline', { ...ends, do_tsopt: true });

/** Opens a copy of the report, alone in a folder and offline, and notes all that it should not do. */
async function open(
  { files }: Pick<typeof pipeline, 'files'>,
  setUp?: (page: Page) => Promise<unknown>,
) {
  const copy = join(scratchFolder(), 'copy.html');
  copyFileSync(String(files['report_html']), copy);
  const url = pathToFileURL(copy).href;
  const page = await browser.newPage({ offline: true, reducedMotion: 'reduce' });
  const faults: string[] = [];
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await setUp?.(page);
  await page.goto(url);
  return { page, faults, measures: () => page.locator('.measures').innerText() };
}

test('a report is small, and shows the verdict, the numbers and the profiles offline', async () => {
  const { page, faults } = await open(pipeline);
  expect(statSync(String(pipeline.files['report_html'])).size).toBeLessThan(1_000_000);
  expect(await page.locator('.verdict.success p').innerText()).toBe(pipeline.verdict?.text);
  expect(await page.getByRole('row').first().innerText()).toMatch(
    /barrier\s+73.23\s+kcal\/mol\s+GFN2-xTB/,
  );
  expect(await page.locator('figure svg').count()).toBe(3);
  expect(await page.locator('main').innerText()).not.toContain('MLIP');
  expect(faults).toEqual([]);
});

test('the 3D view goes from the reactant to the product', async () => {
  const { page, faults, measures } = await open(pipeline);
  await page.getByLabel('Scene').selectOption({ label: 'IRC on GFN2-xTB, reactant to product' });
  const reactant = await page.locator('.stage').screenshot();
  expect(await measures()).toMatch(/C1-H2: 1\.0\d Å/);
  await page.getByRole('slider').press('End');
  expect(await measures()).toMatch(/, 20\.0\d kcal\/mol\nH2-N3: (0\.99|1\.0\d) Å/);
  expect(await page.locator('.stage').screenshot()).not.toEqual(reactant);
  expect(faults).toEqual([]);
});

test('the imaginary mode plays by itself, and can be paused', async () => {
  const { page, measures } = await open(pipeline, (one) =>
    one.emulateMedia({ reducedMotion: 'no-preference' }),
  );
  expect(await page.locator('option:checked').innerText()).toMatch(/^Imaginary mode, 142\di/);
  const start = await measures();
  await expect.poll(measures, { timeout: 20_000 }).not.toBe(start);
  await page.getByRole('button', { name: 'Pause' }).click();
  const paused = await measures();
  await page.waitForTimeout(300);
  expect(await measures()).toBe(paused);
});

test('names from files stay text', async () => {
  const input_pdb = '<img src=x onerror=document.title=1>&amp;.pdb';
  const residues = readFileSync(join(server.cwd, 'serine-formate.pdb'), 'utf8');
  writeFileSync(
    join(server.cwd, input_pdb),
    residues.replace(/^(HETATM.{6}).{4}/m, '$1<!--').replaceAll('FMT', '<b>'),
  );
  const atom =
    residues
      .split('\n')
      .filter((line) => /^(ATOM|HETATM)/.test(line))
      .findIndex((line) => line.startsWith('HETATM')) + 1;
  const scan_lists = `[(${atom},${atom + 1},1.35)]`;
  const scan = await server.call('scan_1d', {
    input_pdb,
    charge: -1,
    scan_lists,
    thresh: 'gau_loose',
  });
  const { page, faults, measures } = await open(scan);
  expect(await page.title()).toBe(`scan_1d: ${input_pdb}`);
  expect(await page.locator('img, b').count()).toBe(0);
  expect(await measures()).toContain('<b>');
  expect(faults).toEqual([]);
});

test('without WebGL the rest of the page still works', async () => {
  const { page, measures } = await open(pipeline, (one) =>
    one.addInitScript(
      'HTMLCanvasElement.prototype.getContext = OffscreenCanvas.prototype.getContext = () => null',
    ),
  );
  expect(await page.locator('.stage').innerText()).toMatch(/needs WebGL/);
  expect(await measures()).toMatch(/H2-N3/);
});

test('a report fits a phone', async () => {
  const { page } = await open(pipeline, (one) => one.setViewportSize({ width: 380, height: 700 }));
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(380);
});
