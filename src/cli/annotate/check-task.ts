import { checkPeakLabels, type LabelStatus } from '../../mass/fragments/check-label.js';
import { statedCharge } from '../../mass/fragments/precursor.js';
import { rounded } from '../../rounded.js';
import { counted } from '../../wording.js';
import { SPECTRUM_COLUMNS, spectrumFields } from './annotation-formats.js';
import type { Diagnostics } from './diagnostics.js';
import type { AnnotateFlags } from './options.js';
import type { Task } from './task.js';
import { tsvCells } from './tsv.js';

const FINDING_COLUMNS = ['mz', 'label', 'status', 'theoretical_mz', 'message'] as const;

/** Recomputes a library's own labels, and lists those that are not right. */
export function checkTask(
  tolerance: { value: number; unit: AnnotateFlags['toleranceUnit'] },
  format: 'tsv' | 'jsonl',
  diagnostics: Diagnostics,
): Task {
  const totals = new Map<LabelStatus, number>();
  return {
    header:
      format === 'tsv' ? `${tsvCells([...SPECTRUM_COLUMNS, 'analyte', ...FINDING_COLUMNS])}\n` : '',
    run({ spectrum }, reading) {
      const analyte = reading?.analyte;
      const charge = (analyte && statedCharge(analyte[0])) ?? spectrum.charges[0] ?? 1;
      const context = { analyte, negative: charge < 0, tolerance };
      const checks = spectrum.mz.flatMap((mz, peak) =>
        checkPeakLabels(spectrum.labels?.[peak] ?? '', mz, context).map((check) => ({
          mz,
          label: check.label,
          status: check.status,
          theoretical_mz: check.theoreticalMz && rounded(check.theoreticalMz),
          message: check.message,
        })),
      );
      for (const { status } of checks) totals.set(status, (totals.get(status) ?? 0) + 1);
      const findings = checks.filter(({ status }) => status !== 'ok');
      diagnostics.faults += findings.filter(({ status }) => status !== 'unchecked').length;

      const fields = { ...spectrumFields(spectrum), analyte: reading?.proforma ?? null };
      if (format === 'jsonl') {
        const counts = { label_count: checks.length, ok_count: checks.length - findings.length };
        return `${JSON.stringify({ ...fields, ...counts, findings })}\n`;
      }
      const rows = findings.map((finding) => FINDING_COLUMNS.map((column) => finding[column]));
      return rows.map((row) => `${tsvCells([...Object.values(fields), ...row])}\n`).join('');
    },
    summarize() {
      if (totals.size === 0) throw new Error('the file has no peak labels to check');
      if (totals.has('unreadable')) {
        diagnostics.note(
          "Labels are read as mzPAF. Another notation, such as NIST's, also gives false wrong_mz " +
            'and wrong_error.',
        );
      }
      const total = [...totals.values()].reduce((sum, count) => sum + count);
      const parts = Array.from(totals, ([status, count]) => `${count} ${status}`);
      return `${counted(total, 'label')}: ${parts.join(', ')}`;
    },
  };
}
