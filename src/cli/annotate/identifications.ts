import { findSpectrum, headerOf } from '../../spectra/find-spectrum.js';
import { readSpectra } from '../../spectra/read-spectra.js';
import { type Spectrum, SpectrumError, type SpectrumHeader } from '../../spectra/spectrum.js';
import { PsmIndex } from '../../spectra/tables/psm-index.js';
import type { Psm } from '../../spectra/tables/psm-table.js';
import type { ReadOptions } from '../../spectra/text/text-file.js';
import { counted, listSome } from '../../wording.js';
import type { Diagnostics } from './diagnostics.js';
import type { AnnotateFlags } from './options.js';

/** A spectrum with the peptide that is claimed for it, if any. */
export interface Identification {
  spectrum: Spectrum;
  peptide: string | undefined;
  psm: Psm | undefined;
  /** `file:line` of the peptide, for messages. */
  place: string;
}

function someRows(psms: readonly Psm[]): string {
  const rows = psms.map(({ spectrumName, line }) => `${spectrumName} (line ${line})`);
  return `${counted(rows.length, 'row')}: ${listSome(rows)}`;
}

function describe({ title, nativeId, index }: SpectrumHeader): string {
  return (title || nativeId || `index=${index}`).slice(0, 80);
}

/** Pairs the spectra of a file with their peptides, and reports what cannot be paired. */
export class Identifications {
  spectrumCount = 0;
  decoyCount = 0;
  private psms: PsmIndex | undefined;

  constructor(
    private readonly file: string,
    private readonly flags: AnnotateFlags,
    private readonly diagnostics: Diagnostics,
  ) {}

  async *read(options: ReadOptions): AsyncGenerator<Identification> {
    const { file, flags } = this;
    if (flags.psms !== undefined) this.psms = await this.readTable(flags.psms, options.signal);
    const entries =
      flags.scan === undefined
        ? readSpectra(file, options)
        : [await findSpectrum(file, flags.scan, options)];
    let hasPsm = false;
    for await (const entry of entries) {
      this.spectrumCount++;
      const psms = this.psms?.psmsOf(headerOf(entry));
      hasPsm ||= Boolean(psms?.length);
      if (entry instanceof SpectrumError) {
        this.diagnostics.fault(
          `${file}:${entry.line}`,
          `${describe(entry.header)}: ${entry.message}`,
        );
      } else if (psms) {
        yield* psms.flatMap((psm) => this.pair(entry, psm));
      } else if (entry.msLevel !== 1 || entry.peptide !== undefined || flags.scan !== undefined) {
        const peptide = flags.analyte ?? entry.peptide;
        yield { spectrum: entry, peptide, psm: undefined, place: `${file}:${entry.line}` };
      }
    }
    if (this.spectrumCount === 0) throw new Error(`${file} holds no spectra`);
    if (this.psms) this.reportUnpaired(this.psms, hasPsm);
  }

  private pair(spectrum: Spectrum, psm: Psm): Identification[] {
    const place = `${this.flags.psms}:${psm.line}`;
    if (psm.decoy) this.decoyCount++;
    else if (spectrum.msLevel === 1) {
      this.diagnostics.fault(place, `scan ${psm.spectrumName} of ${this.file} is an MS1 spectrum`);
    } else return [{ spectrum, peptide: psm.peptide, psm, place }];
    return [];
  }

  private async readTable(table: string, signal: AbortSignal | undefined): Promise<PsmIndex> {
    const { readPsms } = await import('../../spectra/tables/psm-table.js');
    const { run } = this.flags;
    const index = new PsmIndex(run ?? this.file);
    for await (const row of readPsms(table, { signal })) {
      if ('fault' in row) this.diagnostics.fault(`${table}:${row.line}`, row.fault);
      else index.add(row);
    }
    const [only, second] = index.runNames;
    if (index.namesOwnRun || only === undefined) return index;
    if (run !== undefined)
      throw new Error(`${table} has no run ${run}, but ${listSome(index.runNames)}`);
    if (second === undefined) {
      this.diagnostics.warn(table, `Its only run, ${only}, is taken to be ${this.file}.`);
    }
    return index;
  }

  private reportUnpaired(psms: PsmIndex, hasPsm: boolean): void {
    const { psms: table = '', scan } = this.flags;
    if (!hasPsm) {
      const { runNames } = psms;
      const hint = runNames.length > 1 ? ` Name its run with --run: ${listSome(runNames)}.` : '';
      throw new Error(`no row of ${table} is for a spectrum of ${this.file}.${hint}`);
    }
    if (psms.shared.size > 0) {
      const rows = someRows([...psms.shared]);
      this.diagnostics.warn(table, `Several spectra were annotated for each of ${rows}.`);
    }
    const unclaimed = scan === undefined ? psms.unclaimed() : [];
    if (unclaimed.length === 0) return;
    this.diagnostics.fault(table, `${this.file} has no spectrum for ${someRows(unclaimed)}`);
  }
}
