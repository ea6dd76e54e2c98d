// Generated from schemas/ by `npm run generate`. Do not edit.

/**
 * Work out one fragment ion of a peptide with the tools.
 */
export interface AnalyzeFragmentPrompt {
  /**
   * An mzPAF label.
   */
  annotation: string;
  /**
   * The peptide, in ProForma.
   */
  analyte: string;
}

export interface GetCapabilitiesInput {}

export interface ToolArguments {
  get_capabilities: GetCapabilitiesInput;
}

export interface PromptArguments {
  analyze_fragment: AnalyzeFragmentPrompt;
}
