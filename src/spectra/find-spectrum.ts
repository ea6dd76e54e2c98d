import { scanInName } from './header-values.js';
import { readSpectra } from './read-spectra.js';
import {
  SpectrumError,
  SpectrumFileError,
  type Spectrum,
  type SpectrumEntry,
  type SpectrumHeader,
} from './spectrum.js';
import type { ReadOptions } from './text/text-file.js';

export function headerOf(entry: SpectrumEntry): SpectrumHeader {
  return entry instanceof SpectrumError ? entry.header : entry;
}

/** The shortest text by which `findSpectrum` finds a spectrum. */
function selectorOf({ scan, index }: SpectrumHeader): string {
  return scan === undefined ? `index=${index}` : String(scan);
}

function usable(entry: SpectrumEntry): Spectrum {
  if (entry instanceof SpectrumError) throw entry;
  return entry;
}

/**
 * The first spectrum with a scan number, a whole title or native identifier, or `index=N`, its
 * place counted from 0. A file of one spectrum needs no selector.
 */
export async function findSpectrum(
  path: string,
  selector: string | number | undefined,
  options: ReadOptions = {},
): Promise<Spectrum> {
  const wanted = selector === undefined ? undefined : String(selector).trim();
  const scan = Number(/^(?:scan[=:])?(\d+)$/i.exec(wanted ?? '')?.[1]);
  let first: SpectrumEntry | undefined;
  let last: SpectrumHeader | undefined;
  // Files that were merged or renumbered keep the instrument's scan number in their titles.
  let namedInTitle: SpectrumEntry | undefined;
  for await (const entry of readSpectra(path, options)) {
    last = headerOf(entry);
    if (wanted === undefined && first) {
      const example = selectorOf(headerOf(first));
      throw new SpectrumFileError(`the file has several spectra; name a scan, such as ${example}`);
    }
    first ??= entry;
    if (wanted === undefined) continue;
    const names = [last.title, last.nativeId, `index=${last.index}`];
    if (last.scan === scan || names.includes(wanted)) return usable(entry);
    if (scanInName(last.title) === scan) namedInTitle ??= entry;
  }
  if (!first || !last) throw new SpectrumFileError('the file has no spectra');
  const found = wanted === undefined ? first : namedInTitle;
  if (found) return usable(found);
  throw new SpectrumFileError(
    `the file has no scan ${wanted}; its ${last.index + 1} spectra run from ` +
      `${selectorOf(headerOf(first))} to ${selectorOf(last)}`,
  );
}
