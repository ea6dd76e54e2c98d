import type { PromptHandler } from '../../handler.js';

export const analyzeFragment: PromptHandler<'analyze_fragment'> = ({ annotation, analyte }) =>
  `Calculate this ion with calculate_ion, and explain it.\n${JSON.stringify({ annotation, analyte })}`;
