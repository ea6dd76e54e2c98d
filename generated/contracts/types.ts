// Generated from schemas/ by `npm run generate`. Do not edit.

/**
 * A cut cluster.
 */
export interface ActiveSite {
  /**
   * Atoms in the output, link hydrogens included.
   */
  n_atoms: number;
  /**
   * Hydrogens that cap cut bonds; they are the last atoms.
   */
  n_link_hydrogens: number;
  /**
   * Charge to compute it with.
   */
  total_charge: number;
  /**
   * The charge taken for each ligand name.
   */
  ligand_charges: {
    [k: string]: number;
  };
  /**
   * The residues in file order.
   */
  residues: ClusterResidue[];
}

/**
 * What every engine tool takes.
 */
export interface AddElementInfoInput {
  /**
   * PDB or mmCIF file to read.
   */
  input_pdb: string;
  /**
   * File to write: mmCIF if it ends in .cif.
   */
  output_pdb: string;
  /**
   * Let output_pdb be the input itself.
   */
  overwrite?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface AddElementInfoOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * A charge carrier.
 */
export interface AdductEntry {
  /**
   * Negative for one taken away; never 0.
   */
  count: number;
  /**
   * Its formula, or e for an electron.
   */
  base_formula: string;
}

/**
 * The way past a refusal that an expert means.
 */
export interface AllowArgument {
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
}

export type AllowableProblem =
  | 'several_frames'
  | 'missing_hydrogens'
  | 'overlapping_atoms'
  | 'impossible_valence'
  | 'no_bonds'
  | 'atom_order'
  | 'identical_ends'
  | 'several_copies'
  | 'missing_ligand_charge'
  | 'unused_ligand_charge'
  | 'protonation_mismatch';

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

/**
 * One mzPAF label field by field. It can hold the resolved residues, which the text cannot.
 */
export interface AnnotationDictionary {
  /**
   * Version of this dictionary.
   */
  schema_version: 1;
  ion: IonEntry;
  /**
   * The n of n@; 0 is a contaminant.
   */
  analyte_reference: number | null;
  /**
   * True for &, a further peak of the same ion.
   */
  is_auxiliary: boolean;
  /**
   * In the order written.
   */
  neutral_losses: LossEntry[];
  /**
   * In the order written.
   */
  isotopes: IsotopeEntry[];
  /**
   * They replace the protons.
   */
  adducts: AdductEntry[];
  /**
   * The total charge, signed; never 0.
   */
  charge: number;
  /**
   * Observed minus theoretical.
   */
  mass_error: {
    /**
     * The error.
     */
    value: number;
    /**
     * da stands for m/z units.
     */
    unit: 'da' | 'ppm';
  } | null;
  /**
   * From 0 to 1.
   */
  confidence: number | null;
  /**
   * The ion's residues in ProForma, taken from an analyte.
   */
  resolved_sequence: string | null;
}

/**
 * One label as text and as a dictionary.
 */
export interface AnnotationView {
  /**
   * The label as tidy mzPAF.
   */
  canonical: string;
  /**
   * Pass it back as annotation to keep the resolved sequence.
   */
  annotation: AnnotationDictionary;
  /**
   * The resolved sequence, else the embedded one.
   */
  sequence: string | null;
  /**
   * Warnings, and the conventions applied. Read them before quoting a number.
   */
  notices: string[];
}

/**
 * A source of energies and forces.
 */
export type Backend = 'xtb' | 'uma' | 'orb' | 'mace' | 'aimnet2' | 'dft';

/**
 * records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.
 */
export type BatchFormat = 'records' | 'table';

/**
 * Bonds that differ between two structures.
 */
export interface BondChanges {
  /**
   * Bonds in the product only.
   */
  formed: ChangedBond[];
  /**
   * Bonds in the reactant only.
   */
  broken: ChangedBond[];
}

export interface BuildAnnotationInput {
  /**
   * The parts of the label.
   */
  request: {
    /**
     * The ion alone: y3, m2:4, p, IM[Oxidation], r[TMT126], f{C2H4}.
     */
    ion: string;
    /**
     * The total charge, not 0; negative for negative mode. It must fit the adducts.
     */
    charge?: SignedCharge;
    /**
     * Written n@; 0 is a contaminant.
     */
    analyte_reference?: number;
    /**
     * Writes &: a further peak of the same ion.
     */
    is_auxiliary?: boolean;
    /**
     * Each with its sign: -H2O, -2NH3, -[Hex], +H.
     *
     * @maxItems 32
     */
    neutral_losses?: string[];
    /**
     * Such as i, 2i or i15N.
     *
     * @maxItems 32
     */
    isotopes?: string[];
    /**
     * Each with its sign, without M: +Na, +2H, -H.
     *
     * @maxItems 32
     */
    adducts?: string[];
    /**
     * From 0 to 1.
     */
    confidence?: number;
    /**
     * Observed minus theoretical.
     */
    mass_error?: number;
    /**
     * da stands for m/z units.
     */
    mass_error_unit?: 'da' | 'ppm';
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface BuildAnnotationOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: AnnotationView | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

export interface CalculateIonInput {
  request: IonRequest;
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface CalculateIonOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: IonCalculation | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

export interface CalculateIonsInput {
  /**
   * The ions to calculate.
   */
  request: {
    /**
     * Each as for calculate_ion.
     *
     * @minItems 1
     */
    requests: IonRequest[];
    format?: BatchFormat;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface CalculateIonsOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: IonRecords | CompactTable | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * The finer settings of a back end.
 */
export interface CalculatorArguments {
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
}

export interface CancelJobInput {
  /**
   * The run_id that a tool or list_jobs gave.
   */
  run_id: string;
}

/**
 * The answer of every reaction tool.
 */
export interface CancelJobOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What the mass tools support.
 */
export interface Capabilities {
  /**
   * The version of the server and of each standard that it reads.
   */
  dependencies: {
    [k: string]: string | null;
  };
  /**
   * Which notations can be weighed.
   */
  integrations: {
    [k: string]: boolean;
  };
  /**
   * The series that labels may name.
   */
  ion_types: IonSeries[];
  /**
   * The ions that can be calculated from an analyte.
   */
  resolvable_ion_types: string[];
  /**
   * Larger work is refused, never cut short.
   */
  limits: {
    /**
     * Items of a batch, unless its format is table.
     */
    records: number;
    /**
     * Labels in one parse call, unless its format is table.
     */
    annotations: number;
    /**
     * One text, in UTF-8.
     */
    text_bytes: number;
    /**
     * One request, as ASCII JSON.
     */
    request_bytes: number;
    /**
     * One result, as JSON.
     */
    result_bytes: number;
  };
  /**
   * The values of mass_type.
   */
  mass_types: MassKind[];
  /**
   * How the server is reached.
   */
  transport: 'stdio';
  /**
   * The URIs of the text resources.
   */
  guide_resources: string[];
  /**
   * The rules behind the numbers.
   */
  conventions: string[];
}

/**
 * One chain.
 */
export interface ChainSummary {
  /**
   * Empty if the file gives none.
   */
  id: string;
  /**
   * Amino acids and nucleotides.
   */
  n_residues: number;
  /**
   * Its first residue.
   */
  first: string;
  /**
   * Its last residue.
   */
  last: string;
}

/**
 * One bond.
 */
export interface ChangedBond {
  /**
   * The two atom numbers, from 1.
   */
  atoms: number[];
  /**
   * The two atoms, by residue where there is one.
   */
  names: string[];
  /**
   * Length in the reactant.
   */
  reactant_angstrom: number;
  /**
   * Length in the product.
   */
  product_angstrom: number;
}

/**
 * One residue of a cluster.
 */
export interface ClusterResidue {
  /**
   * Name, chain and number.
   */
  residue: string;
  /**
   * Its atom numbers from 1, as freeze_atoms takes them.
   */
  atoms: string;
}

/**
 * A batch in the table format. Masses have six decimals.
 */
export interface CompactTable {
  /**
   * The names of the cells of a row. alternatives (other possible m/z values) and error appear only if a row has one.
   */
  columns: string[];
  /**
   * In the order requested.
   */
  rows: (string | number | boolean | null)[][];
  /**
   * The warnings and conventions of all rows, each once.
   */
  notices: string[];
}

/**
 * The finer settings of a back end.
 */
export interface ComputeFrequenciesInput {
  /**
   * Optimised structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * In kelvin; default 298.15.
   */
  temperature?: number;
  /**
   * In atmospheres; default 1.
   */
  pressure_atm?: number;
  /**
   * Amplitude of the mode animations in Å; default 0.8.
   */
  amplitude_ang?: number;
  /**
   * Frames of each animation; default 20.
   */
  n_frames?: number;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Default FiniteDifference, the only one for xtb.
   */
  hessian_calc_mode?: 'FiniteDifference' | 'Analytical';
}

/**
 * The answer of every reaction tool.
 */
export interface ComputeFrequenciesOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: FrequencySummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * An option that depends on another argument.
 */
export interface ConditionalFlag {
  /**
   * The other argument.
   */
  argument: string;
  /**
   * Its value.
   */
  equals: string;
  /**
   * The option and its aliases.
   */
  flag: string[];
}

/**
 * What every engine tool takes.
 */
export interface DetectBondChangesInput {
  /**
   * Reactant: PDB, mmCIF, XYZ or GJF.
   */
  reactant_pdb: string;
  /**
   * Product, atoms in the same order.
   */
  product_pdb: string;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
}

/**
 * The answer of every reaction tool.
 */
export interface DetectBondChangesOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The result; null unless the run succeeded.
   */
  data: BondChanges | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * Summary of dft.
 */
export interface DftSummary {
  /**
   * Whether the SCF converged.
   */
  converged?: boolean;
  /**
   * Total energy.
   */
  energy_hartree?: number | null;
  /**
   * The functional.
   */
  xc_functional?: string;
  /**
   * The basis set.
   */
  basis_set?: string;
  /**
   * PySCF on the CPU, or GPU4PySCF.
   */
  engine?: string;
  /**
   * Atomic charges by scheme: mulliken, lowdin, iao.
   */
  charges?: {
    [k: string]: (number | null)[] | null;
  };
  /**
   * Atomic spin densities by scheme.
   */
  spin_densities?: {
    [k: string]: (number | null)[] | null;
  };
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

export interface DigestProteinInput {
  /**
   * The protein and how to cut it.
   */
  request: {
    /**
     * A protein sequence or FASTA text. Letter case, white space and position numbers are ignored. Up to 8 MiB.
     */
    sequence: string;
    /**
     * trypsin, lys-c, arg-c, glu-c or chymotrypsin (not before P; add /p to cut there too), lys-n, asp-n, v8-de, pepsin, elastase, thermolysin, proteinase-k, proalanase, cnbr, nonspecific or none.
     */
    enzyme?: string;
    /**
     * The most uncut sites in a peptide.
     */
    missed_cleavages?: number;
    /**
     * Only one end of a peptide needs to be a cleavage site or an end of the protein.
     */
    semi_specific?: boolean;
    /**
     * The fewest residues in a peptide.
     */
    min_length?: number;
    /**
     * The most residues in a peptide; no limit by default.
     */
    max_length?: number;
    /**
     * The most peptides on a page.
     */
    limit?: number;
    /**
     * How many to skip: the next_offset of the previous page.
     */
    offset?: number;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface DigestProteinOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: ProteinDigest | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * One peptide.
 */
export interface DigestedPeptide {
  /**
   * Its residues.
   */
  sequence: string;
  /**
   * The first word of its FASTA header; null for a bare sequence.
   */
  protein: string | null;
  /**
   * Its first residue in the protein, from 1.
   */
  start: number;
  /**
   * Its last residue.
   */
  end: number;
  /**
   * Uncut sites inside it.
   */
  missed_cleavages: number;
  /**
   * Neutral monoisotopic mass without modifications, Da; null with B, Z or X.
   */
  mass_da: number | null;
}

/**
 * Keywords at the root of a tool, resource or prompt file.
 */
export interface DocumentKeywords {
  'x-toolset'?: ToolsetName;
  /**
   * Place in the toolset's list; last if absent.
   */
  'x-order'?: number;
  'x-annotations'?: ToolAnnotations;
  /**
   * The address of a resource.
   */
  'x-uri'?: string;
  /**
   * Calls of a tool.
   */
  examples?: ToolExample[];
  /**
   * How a reaction tool runs the engine.
   */
  'x-engine'?: EngineCommand;
  /**
   * A mass tool's own limit on a request, and on any text in it, where the usual ones are too small.
   */
  'x-request-bytes'?: number;
}

export type EnergyUnit = 'kcal/mol' | 'kJ/mol' | 'eV' | 'hartree';

/**
 * Any engine tool's arguments, typed as far as the server itself reads them.
 */
export interface EngineArguments {
  /**
   * Whether a pipeline ends in DFT.
   */
  do_dft?: boolean;
  /**
   * The segment that a pipeline resumes from.
   */
  resume_segment?: number;
  /**
   * The centre of the cluster that a pipeline cuts.
   */
  extract_ligand?: string;
  /**
   * The first stage of a scan.
   */
  scan_lists?: string;
  /**
   * Its later stages.
   */
  additional_scan_stages?: string[];
  /**
   * The centre of a cut.
   */
  ligand_id?: string;
  /**
   * The radius of a cut.
   */
  radius_angstrom?: number;
  /**
   * The radius of a pipeline's cut.
   */
  extract_radius?: number;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Default FiniteDifference, the only one for xtb.
   */
  hessian_calc_mode?: 'FiniteDifference' | 'Analytical';
  /**
   * Growing string (default) or direct max flux.
   */
  mep_mode?: 'gsm' | 'dmf';
  /**
   * Inner path images; default 20.
   */
  max_nodes?: number;
  /**
   * Cap on path cycles; default 300.
   */
  max_cycles?: number;
  /**
   * Residues to keep as well: 89,A:107.
   */
  selected_residues?: string;
  /**
   * Keep waters; default true.
   */
  include_waters?: boolean;
  /**
   * Keep side chains only.
   */
  exclude_backbone?: boolean;
  [k: string]: unknown;
}

/**
 * A tool's x-engine keyword.
 */
export interface EngineCommand {
  /**
   * The pdb2reaction subcommand.
   */
  subcommand: string;
  /**
   * Options sent with every call.
   */
  always?: string[];
  /**
   * Globs for all that the engine may replace in out_dir, beside its summaries and run.log.
   */
  writes?: string[];
  /**
   * Globs for the results to list, relative to out_dir.
   */
  files?: string[];
  /**
   * Trajectories that a stopped run leaves.
   */
  trails?: Trail[];
  /**
   * Whether it can take a saved Hessian, and save one.
   */
  hessian?: 'read' | 'read-write';
}

/**
 * Energy levels in order.
 */
export interface EngineDiagram {
  /**
   * Which energies these are.
   */
  name?: string;
  /**
   * Names of the levels.
   */
  labels?: string[];
  /**
   * Relative to the first, in kcal/mol.
   */
  energies_kcal?: number[];
  /**
   * Absolute, in hartree.
   */
  energies_au?: number[];
  /**
   * Saddle above reactant, in kcal/mol.
   */
  barrier_kcal?: number | null;
  /**
   * Product above reactant, in kcal/mol.
   */
  delta_kcal?: number | null;
}

/**
 * Keys that any subcommand may write.
 */
export interface EngineSummary {
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * All isotopologues with one nucleon count.
 */
export interface EnvelopePeak {
  /**
   * Neutrons more than the monoisotopic molecule.
   */
  isotope: number;
  /**
   * Mean neutral mass, Da.
   */
  mass_da: number;
  /**
   * 1 for the base peak.
   */
  relative_intensity: number;
  /**
   * m/z, keyed by signed charge.
   */
  mz_by_charge: {
    [k: string]: number;
  };
}

/**
 * Where a job runs.
 */
export type ExecutorName = 'local' | 'slurm';

/**
 * exit.json: how a job ended.
 */
export interface ExitRecord {
  /**
   * How it ended.
   */
  state: JobEnding;
  /**
   * The program's exit code; minus the signal that killed it; 124 after a timeout; 127 if it could not start.
   */
  exitCode: number | null;
  /**
   * The cause in words, unless the program just exited.
   */
  reason: string | null;
  /**
   * ISO 8601 time, where known.
   */
  endedAt: string | null;
}

/**
 * What every engine tool takes.
 */
export interface ExtractActiveSiteInput {
  /**
   * The complex: PDB or mmCIF.
   */
  complex_pdb: string;
  /**
   * The product complex, atoms in the same order, to cut alike.
   */
  product_pdb?: string;
  /**
   * The centre: residue names (PRE,SAM), numbers (352, A:123), A:SAM:123, or a PDB file of the ligand.
   */
  ligand_id: string;
  /**
   * Keep residues this close to the centre, in Å; 2.6 is usual.
   */
  radius_angstrom: number;
  /**
   * PDB file to write.
   */
  output_pdb: string;
  /**
   * PDB file to write for product_pdb.
   */
  product_output_pdb?: string;
  /**
   * Ligand charges (PRE:-2,SAM:1), or their total.
   */
  ligand_charge?: string;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Residues to keep as well: 89,A:107.
   */
  selected_residues?: string;
  /**
   * Keep waters; default true.
   */
  include_waters?: boolean;
  /**
   * Keep side chains only.
   */
  exclude_backbone?: boolean;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
}

/**
 * The answer of every reaction tool.
 */
export interface ExtractActiveSiteOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The result; null unless the run succeeded.
   */
  data: ActiveSite | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * Summary of extract.
 */
export interface ExtractSummary {
  /**
   * Charge of the cluster.
   */
  total_charge: number;
  /**
   * Atoms kept, without link hydrogens.
   */
  n_atoms_extracted?: number;
  /**
   * Hydrogens that cap the cut bonds.
   */
  n_link_hydrogens: number;
  /**
   * Charge taken for each ligand name.
   */
  unknown_residue_charges: {
    [k: string]: number;
  };
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

export interface FindModificationsInput {
  /**
   * What to look for.
   */
  request: {
    /**
     * A name, synonym, part of either, or accession. A number is read as a mass.
     */
    query?: string;
    /**
     * Monoisotopic mass shift, Da; negative for a loss.
     */
    mass_da?: number;
    /**
     * Around the mass. By default 0.01 Da, or its rounding if that is more: 0.5 Da for 80.
     */
    tolerance?: number;
    /**
     * ppm is relative to the mass shift, not to a peptide.
     */
    tolerance_unit?: 'da' | 'ppm';
    /**
     * One-letter codes or a terminus: "M", "STY", "N-term".
     */
    residue?: string;
    /**
     * Where to search, in order. By default unimod, psi-mod and xl-mod. An accession always finds its own.
     *
     * @minItems 1
     * @maxItems 4
     */
    vocabularies?: ('unimod' | 'psi-mod' | 'xl-mod' | 'resid')[];
    /**
     * The most matches to return.
     */
    limit?: number;
    /**
     * How many to skip: the next_offset of the previous page.
     */
    offset?: number;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface FindModificationsOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: FoundModifications | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * The finer settings of a back end.
 */
export interface FindTransitionStateInput {
  /**
   * Saddle guess: PDB, mmCIF, XYZ or GJF.
   */
  ts_pdb: string;
  /**
   * hess is RS-P-RFO; grad is the dimer method; rsirfo is RS-I-RFO; trim is trust-region image minimisation.
   */
  opt_mode?: 'grad' | 'hess' | 'dimer' | 'rsirfo' | 'trim' | 'rsprfo';
  /**
   * Convergence preset; default baker.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Push off surplus imaginary modes and search again.
   */
  flatten?: boolean;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Default FiniteDifference, the only one for xtb.
   */
  hessian_calc_mode?: 'FiniteDifference' | 'Analytical';
  /**
   * Cap on cycles; default 100,000.
   */
  max_cycles?: number;
  /**
   * Coordinates to optimise in; default cart.
   */
  coord_type?: 'cart' | 'redund' | 'dlc' | 'tric';
  /**
   * Cycles between log rows.
   */
  print_every?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface FindTransitionStateOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: TransitionStateSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What every engine tool takes.
 */
export interface FixAltlocInput {
  /**
   * PDB or mmCIF file to read.
   */
  input_pdb: string;
  /**
   * File to write: mmCIF if it ends in .cif.
   */
  output_pdb: string;
  /**
   * Let output_pdb be the input itself.
   */
  overwrite?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface FixAltlocOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * An ion given by its atoms: f{C13H9}.
 */
export interface FormulaIonEntry {
  /**
   * The kind of ion.
   */
  type: 'ChemicalFormula';
  /**
   * Every atom of the charged ion.
   */
  formula: string;
}

/**
 * One entry of a vocabulary.
 */
export interface FoundModification {
  /**
   * Its name in the vocabulary.
   */
  name: string;
  /**
   * Such as UNIMOD:35.
   */
  accession: string;
  /**
   * The tag to write after a residue.
   */
  proforma: string;
  /**
   * What matched; spelling means a near miss.
   */
  match: 'accession' | 'name' | 'synonym' | 'partial' | 'spelling' | 'mass';
  /**
   * Monoisotopic mass shift, Da; null for a term that has no single mass.
   */
  mass_da: number | null;
  /**
   * Average mass shift, Da.
   */
  average_mass_da: number | null;
  /**
   * The mass asked for minus this one, Da.
   */
  delta_da: number | null;
  /**
   * With signed counts; null if unknown.
   */
  formula: string | null;
  /**
   * The formal charge that it adds.
   */
  charge: number;
  /**
   * Residues and termini, the common ones first. "N-term:Q" is Q at the N-terminus; X is any residue.
   */
  sites: string[];
  /**
   * Such as Post-translational or Artefact.
   */
  classifications: string[];
  /**
   * Losses on fragmentation.
   *
   * Items: One loss.
   */
  neutral_losses: {
    /**
     * What is lost.
     */
    formula: string | null;
    /**
     * Monoisotopic mass lost, Da.
     */
    mass_da: number;
    /**
     * Where it occurs.
     */
    sites: string[];
  }[];
  /**
   * Other names and descriptions. ProForma does not accept them.
   */
  synonyms: string[];
}

/**
 * One page of matches.
 */
export interface FoundModifications {
  /**
   * How many matches there are on all pages.
   */
  total: number;
  /**
   * How many matches come before this page.
   */
  offset: number;
  /**
   * The offset of the next page; null on the last.
   */
  next_offset: number | null;
  /**
   * What was left out or assumed.
   */
  warnings: string[];
  /**
   * The tolerance used, Da; null without a mass.
   */
  tolerance_da: number | null;
  /**
   * Best first.
   */
  matches: FoundModification[];
}

/**
 * Summary of freq.
 */
export interface FrequencySummary {
  /**
   * Vibrational modes.
   */
  n_modes?: number;
  /**
   * Wavenumbers in cm-1; imaginary ones are negative.
   */
  frequencies_cm?: number[];
  /**
   * Modes below -5 cm-1.
   */
  n_imaginary?: number;
  /**
   * Their wavenumbers.
   */
  imaginary_frequencies_cm?: number[];
  /**
   * Temperature in kelvin.
   */
  temperature_K?: number;
  /**
   * Pressure in atmospheres.
   */
  pressure_atm?: number;
  /**
   * Frozen atoms.
   */
  n_freeze_atoms?: number;
  /**
   * Quasi-RRHO thermochemistry.
   */
  thermochemistry?: Thermochemistry | null;
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * An atom and where it is held, in ångström.
 */
export interface FrozenAtom {
  /**
   * From 1.
   */
  number: number;
  /**
   * First coordinate.
   */
  x: number;
  /**
   * Second coordinate.
   */
  y: number;
  /**
   * Third coordinate.
   */
  z: number;
}

/**
 * The atoms that runs on a PDB structure held still.
 */
export interface FrozenCluster {
  /**
   * The file that the user gave.
   */
  source: string;
  /**
   * Name of its copy, beside this record.
   */
  reference: string;
  /**
   * The atoms of freeze_atoms, from 1.
   */
  listed: number[];
  /**
   * Those and the parents of link hydrogens.
   */
  anchors: FrozenAtom[];
}

export interface GenerateFragmentsInput {
  /**
   * The series to generate.
   */
  request: {
    /**
     * The peptide in ProForma: [Acetyl]-PEM[Oxidation]K.
     */
    analyte: string;
    /**
     * The ion series.
     *
     * @minItems 1
     * @maxItems 6
     */
    series?: ('a' | 'b' | 'c' | 'x' | 'y' | 'z')[];
    /**
     * The charges of each ion.
     *
     * @minItems 1
     * @maxItems 10
     */
    charges?: SignedCharge[];
    /**
     * Ion numbers, below the peptide's length. All by default.
     *
     * @minItems 1
     */
    positions?: number[];
    properties?: IonProperties;
    mass_type?: MassKind;
    format?: BatchFormat;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface GenerateFragmentsOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: IonRecords | CompactTable | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

export interface GetCapabilitiesInput {}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface GetCapabilitiesOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: Capabilities | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

export interface GetJobInput {
  /**
   * The run_id that a tool or list_jobs gave.
   */
  run_id: string;
  /**
   * Wait this long for the job to end; 0 only looks. Default: the server's wait, or 0 with log.
   */
  wait_seconds?: number;
  /**
   * Return about 6 kB of this log in data.log, in place of the tails. Progress is on stdout, warnings on stderr.
   */
  log?: 'stdout' | 'stderr';
  /**
   * Where the page starts: the last page's next_offset_bytes, or negative to count from the end.
   */
  log_offset_bytes?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface GetJobOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The data of the tool that started the job, and the log page if one was asked for.
   */
  data: {
    /**
     * One page of the log.
     */
    log?: LogPage;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * A scanned coordinate.
 */
export interface GridAxis {
  /**
   * distance, angle or dihedral.
   */
  kind?: string;
  /**
   * Its atoms.
   */
  atoms_1based?: number[];
  /**
   * angstrom or degree.
   */
  unit?: string;
  /**
   * One end of the range.
   */
  low?: number;
  /**
   * The other end.
   */
  high?: number;
}

/**
 * One relaxed point.
 */
export interface GridPoint {
  /**
   * Position in the grid, from 0.
   */
  index?: number[];
  /**
   * Values reached; the restraint is soft.
   */
  coordinate_values?: number[];
  /**
   * Values asked for.
   */
  coordinate_targets?: number[];
  /**
   * Energy without the restraint.
   */
  energy_hartree?: number | null;
  /**
   * Whether the relaxation converged.
   */
  converged?: boolean | null;
  /**
   * Its geometry, relative to the output folder.
   */
  geometry_file?: string | null;
}

/**
 * Summary of scan2d and scan3d.
 */
export interface GridScanSummary {
  /**
   * Points along each coordinate.
   */
  grid_shape?: number[];
  /**
   * The first coordinate.
   */
  pair1?: GridAxis;
  /**
   * The second.
   */
  pair2?: GridAxis;
  /**
   * The third.
   */
  pair3?: GridAxis;
  /**
   * Points in all.
   */
  n_grid_points?: number;
  /**
   * Points that converged.
   */
  n_points_usable?: number;
  /**
   * Lowest usable energy.
   */
  min_energy_hartree?: number | null;
  /**
   * Every point.
   */
  grid_points?: GridPoint[];
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * How second derivatives are taken.
 */
export interface HessianArgument {
  /**
   * Default FiniteDifference, the only one for xtb.
   */
  hessian_calc_mode?: 'FiniteDifference' | 'Analytical';
}

/**
 * An immonium ion: IK[Acetyl].
 */
export interface ImmoniumIonEntry {
  /**
   * The kind of ion.
   */
  type: 'ImmoniumIon';
  /**
   * One upper-case letter.
   */
  amino_acid: string;
  /**
   * A name or a signed mass.
   */
  modification: string | null;
}

/**
 * One input file.
 */
export interface InputFingerprint {
  /**
   * Where the engine read it.
   */
  path?: string;
  /**
   * Digest of its bytes.
   */
  sha256?: string;
}

/**
 * A fault that would make a result wrong.
 */
export interface InputProblem {
  /**
   * The error code of the refusal.
   */
  code: ProblemCode;
  /**
   * The atoms or lines, and the way out.
   */
  message: string;
}

export interface InspectPeptidesInput {
  /**
   * The peptides and what to report.
   */
  request: {
    /**
     * Peptide texts, one peptide each.
     *
     * @minItems 1
     * @maxItems 100
     */
    peptides: string[];
    /**
     * Added to each unmodified site, e.g. "Carbamidomethyl@C", "TMT6plex@K,N-term", "+57.021464@C". Give [] if the search had none.
     *
     * @maxItems 20
     */
    fixed_modifications?: string[];
    /**
     * The program that wrote the texts, if known. By default each text is recognised on its own.
     */
    spelling?:
      | 'proforma'
      | 'maxquant'
      | 'spectronaut'
      | 'msfragger'
      | 'comet'
      | 'diann'
      | 'openms'
      | 'skyline'
      | 'sage'
      | 'casanovo'
      | 'peaks'
      | 'iupac';
    /**
     * Nonzero charges for m/z; negative ones remove protons. By default the charge in the text, or else 1, 2 and 3.
     *
     * @minItems 1
     * @maxItems 10
     */
    charges?: SignedCharge[];
    /**
     * Also give the isotope peaks.
     */
    isotope_envelope?: boolean;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface InspectPeptidesOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: InspectedPeptides | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

export interface InspectStructureInput {
  /**
   * The structure: PDB, mmCIF, XYZ or GJF, gzipped or not; 64 MiB at most.
   */
  input_pdb: string;
  /**
   * A second structure with the same atoms in the same order, to compare.
   */
  product_pdb?: string;
  /**
   * Pairs of atoms to measure, each by number from 1 or by name: [[70, 80], ["PRE 352 C3", "A:ARG:89:NE"]].
   *
   * @maxItems 30
   */
  distances?: (number | string)[][];
  /**
   * Residues to look at: names (PRE,SAM), numbers (352, A:123) or A:SAM:123.
   */
  ligand_id?: string;
  /**
   * List residues this close to ligand_id, in Å; default 2.6.
   */
  radius_angstrom?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to check against the residues.
   */
  ligand_charge?: string;
}

/**
 * The answer of every reaction tool.
 */
export interface InspectStructureOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The result; null if a file could not be read.
   */
  data: Inspection | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * The likeliest reading of a text, with any others.
 */
export interface InspectedPeptide {
  /**
   * Whether there are alternatives. If so, do not rely on the first reading alone.
   */
  ambiguous: boolean;
  /**
   * Other readings of the spelling, other masses that B and Z allow, and the other peptides of a chimeric text.
   */
  alternatives: PeptideFacts[];
  /**
   * The peptide in ProForma, with any fixed modifications written in. Other tools take this.
   */
  proforma: string;
  /**
   * The spelling that was assumed, named after its best-known writer.
   */
  spelling:
    | 'proforma'
    | 'maxquant'
    | 'spectronaut'
    | 'msfragger'
    | 'comet'
    | 'diann'
    | 'openms'
    | 'skyline'
    | 'sage'
    | 'casanovo'
    | 'peaks'
    | 'iupac';
  /**
   * The bare residues; // separates chains.
   */
  sequence: string;
  /**
   * The total charge that the text states, if any.
   */
  charge: number | null;
  /**
   * Neutral monoisotopic mass, Da.
   */
  mass_da: number;
  /**
   * Neutral average mass, Da.
   */
  average_mass_da: number;
  /**
   * Formula of the neutral molecule; null if a modification is only a mass.
   */
  formula: string | null;
  /**
   * Monoisotopic m/z, keyed by signed charge.
   */
  mz_by_charge: {
    [k: string]: number;
  };
  /**
   * Isotope peaks down to 0.01% of the base peak; null unless asked for.
   */
  isotope_envelope: EnvelopePeak[] | null;
  /**
   * What was assumed, rounded or may be missing.
   */
  warnings: string[];
}

/**
 * A record for each text.
 */
export interface InspectedPeptides {
  /**
   * In input order.
   *
   * Items: One text: a result or an error.
   */
  records: {
    /**
     * Position in the request, from 0.
     */
    index: number;
    /**
     * Null if the text could not be read.
     */
    result: InspectedPeptide | null;
    /**
     * Why the text could not be read.
     */
    error: MassFault | null;
  }[];
}

/**
 * What input_pdb holds. Of several frames or conformers, the one that would be computed.
 */
export interface Inspection {
  /**
   * What an engine tool would refuse; empty if nothing.
   */
  problems: InputProblem[];
  /**
   * The format found in the file.
   */
  format: 'xyz' | 'gjf' | 'pdb' | 'mmcif';
  /**
   * Frames or models.
   */
  n_frames: number;
  /**
   * Atoms.
   */
  n_atoms: number;
  /**
   * Hill formula.
   */
  formula: string;
  /**
   * Hydrogen atoms.
   */
  n_hydrogens: number;
  /**
   * Sum of the atomic numbers. Less the charge, it is even for a singlet.
   */
  n_electrons_if_neutral: number;
  /**
   * As a GJF file states it.
   */
  charge: number | null;
  /**
   * As a GJF file states it.
   */
  multiplicity: number | null;
  /**
   * Chains of amino acids or nucleotides.
   */
  chains: ChainSummary[];
  /**
   * All other residues but water, by name.
   */
  ligands: LigandSummary[];
  /**
   * Water molecules.
   */
  n_waters: number;
  /**
   * Hydrogens that cap the bonds of an earlier cut.
   */
  n_link_hydrogens: number;
  /**
   * Residues that have several conformers.
   */
  alternate_locations: string[];
  /**
   * What a clean copy for the engine would mend; no action is needed.
   */
  repairs: string[];
  /**
   * The distances asked for.
   */
  distances: MeasuredDistance[];
  /**
   * From input_pdb to product_pdb; null without one, or if their atoms differ.
   */
  bond_changes: BondChanges | null;
  /**
   * The residues near ligand_id.
   */
  pocket: PocketPreview | null;
  /**
   * The atoms of ligand_id, or of a file of up to 100, each with the numbers of those bonded to it.
   */
  atoms: string[];
  /**
   * What was left out to keep the answer short.
   */
  omitted: string[];
}

/**
 * An internal fragment: m2:4.
 */
export interface InternalIonEntry {
  /**
   * The kind of ion.
   */
  type: 'InternalFragment';
  /**
   * Its first residue, from 1.
   */
  start_position: number;
  /**
   * Its last residue.
   */
  end_position: number;
  /**
   * The residues written in braces, in ProForma.
   */
  sequence: string | null;
  /**
   * With cterm_ion_type, a cleavage other than b and y.
   */
  nterm_ion_type: 'a' | 'b' | 'c' | null;
  /**
   * Set together with nterm_ion_type.
   */
  cterm_ion_type: 'x' | 'y' | 'z' | null;
}

/**
 * A Python interpreter and what is installed in it.
 */
export interface InterpreterReport {
  /**
   * Such as 3.12.4.
   */
  pythonVersion: string;
  /**
   * Folders into which pip installs.
   */
  sitePackages: string[];
  /**
   * Version of pdb2reaction, if installed.
   */
  engineVersion: string | null;
  /**
   * Those of the modules asked about that can be imported.
   */
  modules: string[];
}

/**
 * The properties of one ion. One that failed or was not asked for is null.
 */
export interface IonCalculation {
  /**
   * partial if some requested properties failed, error if all did.
   */
  status: 'success' | 'partial' | 'error';
  ion: AnnotationView;
  /**
   * As requested.
   */
  mode: 'complete' | 'offsets';
  /**
   * Where the residues came from.
   */
  context_source: 'analyte' | 'embedded' | 'resolved' | 'none' | 'ignored';
  /**
   * The total charge, signed.
   */
  charge: number;
  mass_type: MassKind;
  /**
   * What the mass covers.
   */
  mass_basis: 'charged_species' | 'offsets_and_modifiers';
  /**
   * The mass of the charged ion, in Da.
   */
  mass_da: number | null;
  /**
   * mass_da over the size of the charge.
   */
  mz_th: number | null;
  /**
   * C, H, then the rest by alphabet; isotopes in brackets.
   */
  formula: string | null;
  /**
   * Atom counts keyed C or 13C, the carriers included.
   */
  composition: {
    [k: string]: number;
  } | null;
  /**
   * Why a property failed, by its name in the request.
   */
  property_errors: {
    [k: string]: MassFault;
  };
}

/**
 * A label, and the peptide that it refers to.
 */
export interface IonCandidate {
  /**
   * One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.
   */
  annotation:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.
   */
  analyte?: string;
  /**
   * Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.
   *
   * @minItems 1
   * @maxItems 100
   */
  analytes?: {
    /**
     * The n of n@; each once.
     */
    reference: number;
    /**
     * ProForma.
     */
    sequence: string;
  }[];
}

/**
 * A label, and the peptide that it refers to.
 */
export interface IonContext {
  /**
   * One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.
   */
  annotation:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.
   */
  analyte?: string;
  /**
   * Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.
   *
   * @minItems 1
   * @maxItems 100
   */
  analytes?: {
    /**
     * The n of n@; each once.
     */
    reference: number;
    /**
     * ProForma.
     */
    sequence: string;
  }[];
}

/**
 * The ion that a label names, before its losses and charge.
 */
export type IonEntry =
  | PeptideIonEntry
  | InternalIonEntry
  | PrecursorIonEntry
  | ImmoniumIonEntry
  | ReferenceIonEntry
  | FormulaIonEntry
  | SmilesIonEntry
  | NamedIonEntry
  | UnknownIonEntry;

/**
 * What to calculate: mass (Da, of the charged ion), mz, formula, composition.
 *
 * @minItems 1
 * @maxItems 4
 */
export type IonProperties = IonProperty[];

/**
 * What to calculate.
 */
export type IonProperty = 'mass' | 'mz' | 'formula' | 'composition';

/**
 * The outcome for one ion of a batch.
 */
export interface IonRecord {
  /**
   * Place in the request, from 0.
   */
  index: number;
  /**
   * Null if the item failed as a whole.
   */
  result: IonCalculation | null;
  /**
   * Why there is no result.
   */
  error: MassFault | null;
}

/**
 * A batch in the records format.
 */
export interface IonRecords {
  /**
   * In the order requested.
   */
  records: IonRecord[];
}

/**
 * One ion to calculate.
 */
export interface IonRequest {
  properties?: IonProperties;
  /**
   * offsets leaves out all residues, and takes no analyte.
   */
  mode?: 'complete' | 'offsets';
  mass_type?: MassKind;
  /**
   * One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.
   */
  annotation:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.
   */
  analyte?: string;
  /**
   * Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.
   *
   * @minItems 1
   * @maxItems 100
   */
  analytes?: {
    /**
     * The n of n@; each once.
     */
    reference: number;
    /**
     * ProForma.
     */
    sequence: string;
  }[];
}

/**
 * An mzPAF series. z is the radical.
 */
export type IonSeries = 'a' | 'b' | 'c' | 'd' | 'v' | 'w' | 'x' | 'y' | 'z' | 'da' | 'db' | 'wa' | 'wb';

/**
 * Bonds that differ between the ends.
 */
export interface IrcBondChanges {
  /**
   * Bonds that form, as element and position: C1-H2.
   */
  formed?: string[];
  /**
   * Bonds that break.
   */
  broken?: string[];
}

/**
 * How the two branches of an IRC ended.
 */
export interface IrcBranches {
  /**
   * Whether the forward branch was asked for.
   */
  forward_requested?: boolean | null;
  /**
   * Its frames.
   */
  n_frames_forward?: number | null;
  /**
   * Whether it met its end criterion.
   */
  forward_integration_converged?: boolean | null;
  /**
   * Why it stopped otherwise.
   */
  forward_integration_stop_reason?: string | null;
  /**
   * Whether the backward branch was asked for.
   */
  backward_requested?: boolean | null;
  /**
   * Its frames.
   */
  n_frames_backward?: number | null;
  /**
   * Whether it met its end criterion.
   */
  backward_integration_converged?: boolean | null;
  /**
   * Why it stopped otherwise.
   */
  backward_integration_stop_reason?: string | null;
}

/**
 * Summary of irc. First and last are the ends of the trajectory, not reactant and product.
 */
export interface IrcSummary {
  /**
   * Frames of the whole path.
   */
  n_frames_total?: number;
  /**
   * Energy of the first frame.
   */
  energy_first_hartree?: number | null;
  /**
   * Energy of the saddle.
   */
  energy_ts_hartree?: number | null;
  /**
   * Energy of the last frame.
   */
  energy_last_hartree?: number | null;
  /**
   * Step in bohr.
   */
  step_length?: number;
  /**
   * The cap on steps a branch.
   */
  max_cycles?: number | null;
  /**
   * Frozen atoms.
   */
  n_freeze_atoms?: number;
  /**
   * From the first frame to the last.
   */
  bond_changes?: IrcBondChanges;
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
  /**
   * Whether the forward branch was asked for.
   */
  forward_requested?: boolean | null;
  /**
   * Its frames.
   */
  n_frames_forward?: number | null;
  /**
   * Whether it met its end criterion.
   */
  forward_integration_converged?: boolean | null;
  /**
   * Why it stopped otherwise.
   */
  forward_integration_stop_reason?: string | null;
  /**
   * Whether the backward branch was asked for.
   */
  backward_requested?: boolean | null;
  /**
   * Its frames.
   */
  n_frames_backward?: number | null;
  /**
   * Whether it met its end criterion.
   */
  backward_integration_converged?: boolean | null;
  /**
   * Why it stopped otherwise.
   */
  backward_integration_stop_reason?: string | null;
}

/**
 * A step from the monoisotopic peak.
 */
export interface IsotopeEntry {
  /**
   * Signed; never 0.
   */
  count: number;
  /**
   * An isotope such as 15N; null for a plain +i.
   */
  element: string | null;
  /**
   * True for +iA.
   */
  is_average: boolean;
}

/**
 * A file to copy once the program has succeeded.
 */
export interface JobDelivery {
  /**
   * Absolute path that the program writes.
   */
  from: string;
  /**
   * Absolute path of the copy.
   */
  to: string;
}

/**
 * How a job ended. exited: its program ended by itself, with any exit code. interrupted: its runner was killed or its machine restarted.
 */
export type JobEnding =
  'exited' | 'timed_out' | 'cancelled' | 'interrupted' | 'out_of_memory' | 'node_failed' | 'not_started';

/**
 * Jobs, newest first.
 */
export interface JobList {
  /**
   * One entry a job. A damaged job folder is named in warnings instead.
   */
  jobs: ListedJob[];
  /**
   * Whether the limit left older jobs out.
   */
  has_more: boolean;
}

/**
 * job.json: what was submitted. It never changes, and holds no inherited variables.
 */
export interface JobRecord {
  /**
   * Version of the job folder's layout.
   */
  format: 1;
  /**
   * Short name for lists.
   */
  label: string;
  /**
   * ISO 8601 time.
   */
  submittedAt: string;
  /**
   * Where the job runs.
   */
  executor: ExecutorName;
  /**
   * Absolute path of the interpreter.
   */
  python: string;
  /**
   * The module that runs as `python -m`.
   */
  module: string;
  /**
   * The module's arguments.
   */
  args: string[];
  /**
   * Working directory.
   */
  cwd: string;
  /**
   * Variables added to the inherited ones.
   */
  env: {
    [k: string]: string;
  };
  /**
   * Output folder, held by this job while it is active.
   */
  outDir: string | null;
  /**
   * Whether the output folder was made up for this job, and not named by the user.
   */
  ownsOutDir: boolean;
  /**
   * Files copied into the job folder at the end.
   */
  keep: string[];
  /**
   * Files copied elsewhere after exit code 0.
   */
  deliver: JobDelivery[];
  /**
   * Limit on the running time, without the time spent queued.
   */
  timeoutSeconds: number | null;
  /**
   * Queues to pass, in order.
   */
  queues: SlotQueue[];
  /**
   * The submitter's own data.
   */
  details: {
    [k: string]: unknown;
  };
}

/**
 * Under Slurm, what to ask for in place of the server's defaults.
 */
export interface JobResources {
  /**
   * Partition.
   */
  partition?: string;
  /**
   * Account to charge.
   */
  account?: string;
  /**
   * GPUs.
   */
  gpus?: number;
  /**
   * CPU cores.
   */
  cpus?: number;
  /**
   * Memory, GiB.
   */
  memory_gb?: number;
  /**
   * Time limit.
   */
  time_minutes?: number;
}

/**
 * A number to quote.
 */
export interface KeyNumber {
  /**
   * What it measures.
   */
  name: string;
  /**
   * In the unit given.
   */
  value: number;
  /**
   * Such as kcal/mol, hartree or cm-1.
   */
  unit: string;
  /**
   * The potential and the stage that it comes from.
   */
  method: string;
}

/**
 * The residues of one name.
 */
export interface LigandSummary {
  /**
   * Residue name.
   */
  name: string;
  /**
   * Of the first copy.
   */
  formula: string;
  /**
   * The charge that the engine knows for this name; null if ligand_charge must give it.
   */
  built_in_charge: number | null;
  /**
   * Residues of this name.
   */
  n_copies: number;
  /**
   * The first copies, with their atom numbers.
   */
  copies: ClusterResidue[];
}

export interface ListJobsInput {
  /**
   * How many jobs.
   */
  limit?: number;
  /**
   * Only those queued or running.
   */
  active_only?: boolean;
}

/**
 * The answer of every reaction tool.
 */
export interface ListJobsOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The jobs.
   */
  data: JobList | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * A job in brief. get_job has its result.
 */
export interface ListedJob {
  /**
   * For get_job and cancel_job.
   */
  run_id: string;
  /**
   * The tool that started it.
   */
  tool: string;
  /**
   * What became of the process; ok is exit code 0, not a verdict.
   */
  status: 'queued' | 'running' | 'ok' | 'failed' | 'cancelled';
  /**
   * ISO 8601 time.
   */
  submitted_at: string;
  /**
   * Running time so far or in all; null if it has not started or its end is unknown.
   */
  run_seconds: number | null;
  /**
   * Output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * Why it waits or was stopped.
   */
  reason: string | null;
}

/**
 * Part of a job's log.
 */
export interface LogPage {
  /**
   * The lines.
   */
  text: string;
  /**
   * Where they start.
   */
  offset_bytes: number;
  /**
   * Where the next page starts; size_bytes at the end.
   */
  next_offset_bytes: number;
  /**
   * Size of the log so far.
   */
  size_bytes: number;
}

/**
 * A neutral loss or gain. Exactly one base is not null.
 */
export interface LossEntry {
  /**
   * Negative for a loss; never 0.
   */
  count: number;
  /**
   * A formula: H2O.
   */
  base_formula: string | null;
  /**
   * A bare mass in Da.
   */
  base_mass: number | null;
  /**
   * A reference molecule or Unimod name.
   */
  base_reference: string | null;
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface MassEnvelope {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * Why a call, an item or a property failed.
 */
export interface MassFault {
  /**
   * The kind of failure.
   */
  code:
    | 'invalid_arguments'
    | 'parse_error'
    | 'missing_context'
    | 'invalid_input'
    | 'unknown_reference'
    | 'unsupported_calculation'
    | 'invalid_result'
    | 'request_limit'
    | 'result_limit'
    | 'missing_dependency'
    | 'internal_error';
  /**
   * The cause and the fix.
   */
  message: string;
  /**
   * For parse_error, the offset into the mzPAF record, from 0.
   */
  position: number | null;
  /**
   * For parse_error, which of the record's comma-separated labels, from 0.
   */
  annotation_index: number | null;
}

/**
 * average uses standard atomic weights.
 */
export type MassKind = 'monoisotopic' | 'average';

export interface MatchMzInput {
  /**
   * The peak and its candidates.
   */
  request: {
    /**
     * The measured m/z.
     */
    observed_mz: number;
    /**
     * The labels to try.
     *
     * @minItems 1
     */
    candidates: IonCandidate[];
    /**
     * The boundary counts as a match.
     */
    tolerance?: number;
    /**
     * da is a difference in m/z.
     */
    tolerance_unit?: 'ppm' | 'da';
    mass_type?: MassKind;
    format?: BatchFormat;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface MatchMzOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: MzMatches | MzMatchTable | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * One distance.
 */
export interface MeasuredDistance {
  /**
   * The two atom numbers, from 1.
   */
  atoms: number[];
  /**
   * The two atoms, by residue where there is one.
   */
  names: string[];
  /**
   * In input_pdb.
   */
  angstrom: number;
  /**
   * In product_pdb, if its atoms are the same.
   */
  product_angstrom: number | null;
}

/**
 * How one candidate compares.
 */
export interface MzCandidate {
  /**
   * Place in the request, from 0.
   */
  index: number;
  /**
   * Its m/z; null if the label could not be read or resolved.
   */
  result: IonCalculation | null;
  /**
   * Why it could not be compared.
   */
  error: MassFault | null;
  /**
   * Observed minus theoretical m/z.
   */
  delta_th: number | null;
  /**
   * delta_th over the theoretical m/z.
   */
  delta_ppm: number | null;
  /**
   * Whether it is within the tolerance.
   */
  matched: boolean;
}

/**
 * What both formats hold.
 */
export interface MzMatchSummary {
  /**
   * As requested.
   */
  observed_mz: number;
  /**
   * As requested.
   */
  tolerance: number;
  /**
   * As requested.
   */
  tolerance_unit: 'ppm' | 'da';
  /**
   * The candidates that match, closest in ppm first.
   */
  matching_indices: number[];
  /**
   * What a match does and does not show.
   */
  interpretation: string;
}

/**
 * The table format.
 */
export interface MzMatchTable {
  /**
   * As requested.
   */
  observed_mz: number;
  /**
   * As requested.
   */
  tolerance: number;
  /**
   * As requested.
   */
  tolerance_unit: 'ppm' | 'da';
  /**
   * The candidates that match, closest in ppm first.
   */
  matching_indices: number[];
  /**
   * What a match does and does not show.
   */
  interpretation: string;
  /**
   * The names of the cells of a row. alternatives (other possible m/z values) and error appear only if a row has one.
   */
  columns: string[];
  /**
   * In the order requested.
   */
  rows: (string | number | boolean | null)[][];
  /**
   * The warnings and conventions of all rows, each once.
   */
  notices: string[];
}

/**
 * The records format.
 */
export interface MzMatches {
  /**
   * In the order given.
   */
  candidates: MzCandidate[];
  /**
   * As requested.
   */
  observed_mz: number;
  /**
   * As requested.
   */
  tolerance: number;
  /**
   * As requested.
   */
  tolerance_unit: 'ppm' | 'da';
  /**
   * The candidates that match, closest in ppm first.
   */
  matching_indices: number[];
  /**
   * What a match does and does not show.
   */
  interpretation: string;
}

/**
 * A compound with a name and no mass: _{Cytosine}.
 */
export interface NamedIonEntry {
  /**
   * The kind of ion.
   */
  type: 'NamedCompound';
  /**
   * Free text.
   */
  name: string;
}

/**
 * One path that an argument names. A list argument names several.
 */
export interface NamedPath {
  /**
   * The argument.
   */
  argument: string;
  /**
   * The path.
   */
  path: string;
}

/**
 * Keywords on any schema below the root.
 */
export interface NodeKeywords {
  /**
   * On an entry of $defs: emit a standalone validator for it.
   */
  'x-validator'?: boolean;
  /**
   * Tell hosts only this node's type, to keep the tool list small.
   */
  'x-wire'?: 'opaque';
  /**
   * What follows the field's name when a value breaks this node's pattern or condition.
   */
  'x-message'?: string;
  /**
   * An argument's engine option: the spelling to send, then its aliases. Arguments that share an option follow it in turn.
   */
  'x-flag'?: string[];
  /**
   * Another option, for one value of another argument.
   */
  'x-flag-when'?: ConditionalFlag;
  /**
   * The argument names a file or a folder.
   */
  'x-path'?: PathRole;
  /**
   * On an output path: the boolean argument that lets it be an input too.
   */
  'x-in-place'?: string;
  /**
   * The argument lists atoms, with ranges that the engine needs written out.
   */
  'x-ranges'?: boolean;
}

/**
 * Summary of opt.
 */
export interface OptimizationSummary {
  /**
   * converged, not_converged or stalled.
   */
  optimization_status?: string;
  /**
   * Energy of the last geometry.
   */
  energy_hartree?: number | null;
  /**
   * Cycles taken.
   */
  n_opt_cycles?: number | null;
  /**
   * The cap on cycles.
   */
  max_cycles?: number | null;
  /**
   * The optimiser.
   */
  opt_mode?: string;
  /**
   * The convergence preset.
   */
  thresh?: string | null;
  /**
   * Largest force component at the end, in hartree/bohr.
   */
  final_max_force?: number | null;
  /**
   * RMS force at the end, in hartree/bohr.
   */
  final_rms_force?: number | null;
  /**
   * Force and step thresholds, in atomic units.
   */
  convergence_thresholds?: {
    [k: string]: number | null;
  };
  /**
   * Frozen atoms.
   */
  n_freeze_atoms?: number;
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * The finer settings of a back end.
 */
export interface OptimizeGeometryInput {
  /**
   * Structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * grad is L-BFGS; hess is RFO, with a Hessian.
   */
  opt_mode?: 'grad' | 'hess' | 'lbfgs' | 'rfo';
  /**
   * Convergence preset; default gau.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Keep every cycle, so that a stopped run can go on.
   */
  dump_trajectory?: boolean;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Cap on cycles; default 100,000.
   */
  max_cycles?: number;
  /**
   * Coordinates to optimise in; default cart.
   */
  coord_type?: 'cart' | 'redund' | 'dlc' | 'tric';
  /**
   * Cycles between log rows.
   */
  print_every?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface OptimizeGeometryOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: OptimizationSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What every tool that takes forces from a back end takes.
 */
export interface OptimizePathInput {
  /**
   * Reactant: PDB, mmCIF, XYZ or GJF.
   */
  reactant_pdb: string;
  /**
   * Product, atoms in the same order.
   */
  product_pdb: string;
  /**
   * Relax both ends first; default true.
   */
  preopt?: boolean;
  /**
   * Let the highest image climb; default true.
   */
  climb?: boolean;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Growing string (default) or direct max flux.
   */
  mep_mode?: 'gsm' | 'dmf';
  /**
   * Inner path images; default 20.
   */
  max_nodes?: number;
  /**
   * Cap on path cycles; default 300.
   */
  max_cycles?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface OptimizePathOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: PathSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What the single-structure optimisers share.
 */
export interface OptimizerArguments {
  /**
   * Cap on cycles; default 100,000.
   */
  max_cycles?: number;
  /**
   * Coordinates to optimise in; default cart.
   */
  coord_type?: 'cart' | 'redund' | 'dlc' | 'tric';
  /**
   * Cycles between log rows.
   */
  print_every?: number;
}

export interface ParseAnnotationsInput {
  /**
   * The records to read.
   */
  request: {
    /**
     * One text a peak, each with any number of comma-separated labels: y3^2/1.2ppm,b5-H2O.
     *
     * @minItems 1
     */
    records: string[];
    format?: BatchFormat;
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface ParseAnnotationsOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: ParsedRecords | CompactTable | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * A batch in the records format.
 */
export interface ParsedRecords {
  /**
   * In the order given.
   */
  records: {
    /**
     * Place in the request, from 0.
     */
    index: number;
    /**
     * The record as given.
     */
    text: string;
    /**
     * Empty for a blank or bad record.
     */
    annotations: AnnotationView[];
    /**
     * The first fault in the record.
     */
    error: MassFault | null;
  }[];
}

/**
 * What a value names. text-or-input is a file only if there is one of that name.
 */
export type PathRole = 'input' | 'text-or-input' | 'output' | 'directory';

/**
 * Summary of path-search.
 */
export interface PathSearchSummary {
  /**
   * Images of the joined path.
   */
  n_images?: number;
  /**
   * Its segments.
   */
  n_segments?: number;
  /**
   * The segments in order.
   */
  segments?: PathSegment[];
  /**
   * Levels to draw.
   */
  energy_diagrams?: EngineDiagram[];
  /**
   * The pieces of work.
   */
  stage_outcomes?: StageOutcome[];
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * One step of a path.
 */
export interface PathSegment {
  /**
   * Position, from 1.
   */
  index?: number;
  /**
   * seg, bridge, kink or tsopt.
   */
  kind?: string;
  /**
   * Whether its string converged.
   */
  converged?: boolean | null;
  /**
   * Highest image above its start, in kcal/mol.
   */
  barrier_kcal?: number | null;
  /**
   * Its end above its start, in kcal/mol.
   */
  delta_kcal?: number | null;
  /**
   * Bonds formed and broken, as lists of text under a heading; or one sentence.
   */
  bond_changes?:
    | {
        [k: string]: string[];
      }[]
    | string[]
    | string;
}

/**
 * Summary of path-opt.
 */
export interface PathSummary {
  /**
   * converged, not_converged or stalled.
   */
  optimization_status?: string;
  /**
   * gsm or dmf.
   */
  mep_mode?: string;
  /**
   * Images, ends included.
   */
  n_images?: number;
  /**
   * Their energies.
   */
  image_energies_hartree?: number[];
  /**
   * The highest image, from 0.
   */
  hei_index?: number;
  /**
   * Its energy.
   */
  hei_energy_hartree?: number;
  /**
   * Highest image above the first, in kcal/mol; not a saddle's barrier.
   */
  barrier_kcal?: number | null;
  /**
   * Last image above the first, in kcal/mol.
   */
  delta_kcal?: number | null;
  /**
   * The relaxation of each end, and the path.
   */
  stage_outcomes?: StageOutcome[];
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * One way to read a text, and what it then weighs.
 */
export interface PeptideFacts {
  /**
   * The peptide in ProForma, with any fixed modifications written in. Other tools take this.
   */
  proforma: string;
  /**
   * The spelling that was assumed, named after its best-known writer.
   */
  spelling:
    | 'proforma'
    | 'maxquant'
    | 'spectronaut'
    | 'msfragger'
    | 'comet'
    | 'diann'
    | 'openms'
    | 'skyline'
    | 'sage'
    | 'casanovo'
    | 'peaks'
    | 'iupac';
  /**
   * The bare residues; // separates chains.
   */
  sequence: string;
  /**
   * The total charge that the text states, if any.
   */
  charge: number | null;
  /**
   * Neutral monoisotopic mass, Da.
   */
  mass_da: number;
  /**
   * Neutral average mass, Da.
   */
  average_mass_da: number;
  /**
   * Formula of the neutral molecule; null if a modification is only a mass.
   */
  formula: string | null;
  /**
   * Monoisotopic m/z, keyed by signed charge.
   */
  mz_by_charge: {
    [k: string]: number;
  };
  /**
   * Isotope peaks down to 0.01% of the base peak; null unless asked for.
   */
  isotope_envelope: EnvelopePeak[] | null;
  /**
   * What was assumed, rounded or may be missing.
   */
  warnings: string[];
}

/**
 * A terminal fragment: y3.
 */
export interface PeptideIonEntry {
  /**
   * The kind of ion.
   */
  type: 'PeptideIon';
  series: IonSeries;
  /**
   * How many residues it holds.
   */
  position: number;
  /**
   * The residues written in braces, in ProForma.
   */
  sequence: string | null;
}

/**
 * An early end.
 */
export interface PipelineStop {
  /**
   * The stage not reached.
   */
  stage?: string;
  /**
   * The segment concerned.
   */
  segment?: number | null;
  /**
   * The cause.
   */
  reason?: string;
}

/**
 * Summary of all.
 */
export interface PipelineSummary {
  /**
   * path-opt, path-search or tsopt-only.
   */
  pipeline_mode?: string;
  /**
   * The highest barrier.
   */
  rate_limiting_step?: RateLimitingStep | null;
  /**
   * Product above reactant, in kcal/mol.
   */
  overall_reaction_energy_kcal?: number | null;
  /**
   * The stage that it comes from.
   */
  overall_reaction_energy_method?: string | null;
  /**
   * Where the pipeline gave up.
   */
  pipeline_stop?: PipelineStop | null;
  /**
   * Saddle, IRC and energies of each reactive segment.
   */
  post_segments?: RefinedSegment[];
  /**
   * What a resumed run must repeat.
   */
  resume_identity?: ResumeIdentity;
  /**
   * Images of the joined path.
   */
  n_images?: number;
  /**
   * Its segments.
   */
  n_segments?: number;
  /**
   * The segments in order.
   */
  segments?: PathSegment[];
  /**
   * Levels to draw.
   */
  energy_diagrams?: EngineDiagram[];
  /**
   * The pieces of work.
   */
  stage_outcomes?: StageOutcome[];
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * What both plot tools take.
 */
export interface PlotArguments {
  /**
   * File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv.
   */
  output_png: string;
  /**
   * Printed above the figure.
   */
  title?: string;
  /**
   * pdb2reaction's spellings of the arguments here; other options are refused.
   */
  extra_args?: string[];
  /**
   * Not needed: the figure is drawn within the call.
   */
  wait_seconds?: number;
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
}

/**
 * What both plot tools take.
 */
export interface PlotEnergyDiagramInput {
  /**
   * One energy a state, 200 at most: a list, or text such as "[0, 12.5, 4.3]".
   */
  energies: number[] | string;
  /**
   * One name a state, such as ["R", "TS‡", "P"], each of 200 characters at most. Default: S1, S2, …
   */
  labels?: string[] | string;
  /**
   * The unit that the energies are in, for the axis. Default: kcal/mol.
   */
  unit?: EnergyUnit;
  /**
   * The axis label, such as "ΔG"; unit, if given, is added to it. Default: ΔE and the unit.
   */
  y_label?: string;
  /**
   * File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv.
   */
  output_png: string;
  /**
   * Printed above the figure.
   */
  title?: string;
  /**
   * pdb2reaction's spellings of the arguments here; other options are refused.
   */
  extra_args?: string[];
  /**
   * Not needed: the figure is drawn within the call.
   */
  wait_seconds?: number;
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface PlotEnergyDiagramOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * What was drawn.
   */
  data: PlottedLevels | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What both plot tools take.
 */
export interface PlotTrajectoryInput {
  /**
   * XYZ trajectory with an energy on every comment line.
   */
  input_trj_xyz: string;
  /**
   * Unit to plot in.
   */
  unit?: EnergyUnit;
  /**
   * The zero of energy: init (the frame on the left), none (absolute energies) or a frame counted from 0.
   */
  reference?: string | number;
  /**
   * Put the last frame on the left.
   */
  reverse_x?: boolean;
  /**
   * File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv.
   */
  output_png: string;
  /**
   * Printed above the figure.
   */
  title?: string;
  /**
   * pdb2reaction's spellings of the arguments here; other options are refused.
   */
  extra_args?: string[];
  /**
   * Not needed: the figure is drawn within the call.
   */
  wait_seconds?: number;
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface PlotTrajectoryOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * What was drawn.
   */
  data: PlottedTrajectory | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * The diagram as it was understood.
 */
export interface PlottedLevels {
  /**
   * The states, from the left.
   */
  labels: string[];
  /**
   * Their energies.
   */
  energies: number[];
  /**
   * The axis label.
   */
  y_label: string;
}

/**
 * The plotted energies in brief.
 */
export interface PlottedTrajectory {
  /**
   * Number of frames.
   */
  n_frames: number;
  /**
   * Unit of the energies here.
   */
  unit: EnergyUnit;
  /**
   * The frame at zero; null for absolute energies.
   */
  reference_frame: number | null;
  /**
   * Of frame 0.
   */
  first_energy: number;
  /**
   * Of the last frame.
   */
  last_energy: number;
  /**
   * Counted from 0. It is a sampled point, not a saddle.
   */
  highest_frame: number;
  /**
   * Of that frame.
   */
  highest_energy: number;
}

/**
 * What a cut keeps.
 */
export interface PocketArguments {
  /**
   * Residues to keep as well: 89,A:107.
   */
  selected_residues?: string;
  /**
   * Keep waters; default true.
   */
  include_waters?: boolean;
  /**
   * Keep side chains only.
   */
  exclude_backbone?: boolean;
}

/**
 * Whole residues within the radius. A cut trims backbones and adds caps: extract_active_site gives the exact cluster.
 */
export interface PocketPreview {
  /**
   * Atoms in these residues.
   */
  n_atoms: number;
  /**
   * The residues, ligand first.
   */
  residues: string[];
}

/**
 * The source of energies and forces.
 */
export interface Potential {
  /**
   * The back end; custom is the caller's own calculator file.
   */
  backend: 'xtb' | 'uma' | 'orb' | 'mace' | 'aimnet2' | 'dft' | 'custom';
  /**
   * The name to cite, such as GFN2-xTB.
   */
  method: string;
  /**
   * The implicit solvent; null in the gas phase.
   */
  solvent: string | null;
}

/**
 * What every tool that takes forces from a back end takes.
 */
export interface PotentialArguments {
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
}

/**
 * The whole analyte: p.
 */
export interface PrecursorIonEntry {
  /**
   * The kind of ion.
   */
  type: 'PrecursorIon';
}

/**
 * The error code with which an engine tool would refuse the input.
 */
export type ProblemCode = AllowableProblem | ('atom_mismatch' | 'atom_not_found' | 'residue_not_found');

/**
 * The state of a run, read from the engine's log.
 */
export interface Progress {
  /**
   * What the engine is doing, or what the job waits for.
   */
  stage: string;
  /**
   * Latest optimiser cycle or IRC step of this stage.
   */
  cycle: number | null;
  /**
   * Largest force component then, in hartree/bohr.
   */
  max_force: number | null;
  /**
   * The value it must fall below, in hartree/bohr.
   */
  max_force_threshold: number | null;
  /**
   * Whether the force still falls; null until there are enough cycles to tell.
   */
  trend: Trend | null;
  /**
   * Time since the engine started.
   */
  elapsed_seconds: number;
}

/**
 * One page of peptides.
 */
export interface ProteinDigest {
  /**
   * The enzyme used.
   */
  enzyme: string;
  /**
   * Where it cuts.
   */
  rule: string;
  /**
   * How many proteins were read.
   */
  protein_count: number;
  /**
   * Their residues in all.
   */
  residue_count: number;
  /**
   * How many peptides there are on all pages.
   */
  total: number;
  /**
   * How many peptides come before this page.
   */
  offset: number;
  /**
   * The offset of the next page; null on the last.
   */
  next_offset: number | null;
  /**
   * What was left out or assumed.
   */
  warnings: string[];
  /**
   * By protein, start and length.
   */
  peptides: DigestedPeptide[];
}

/**
 * The highest barrier, from the best stage that worked.
 */
export interface RateLimitingStep {
  /**
   * Its segment.
   */
  segment?: number;
  /**
   * The barrier in kcal/mol.
   */
  barrier_kcal?: number;
  /**
   * MEP, MLIP, MLIP_Gibbs, DFT or DFT//MLIP_Gibbs.
   */
  method?: string;
  /**
   * The string's own barrier, in kcal/mol.
   */
  mep_barrier_kcal?: number | null;
}

/**
 * The answer of every reaction tool.
 */
export interface ReactionEnvelope {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: EngineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * A refusal or a failed run.
 */
export interface ReactionError {
  /**
   * Stable snake_case name of the cause.
   */
  code: string;
  /**
   * The cause, in words.
   */
  message: string;
}

/**
 * Residues for a structure that has none.
 */
export interface ReferenceArgument {
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
}

/**
 * A reference molecule: r[TMT126].
 */
export interface ReferenceIonEntry {
  /**
   * The kind of ion.
   */
  type: 'ReferenceIon';
  /**
   * From the mzPAF list or Unimod.
   */
  name: string;
}

/**
 * What followed the path for one segment.
 */
export interface RefinedSegment {
  /**
   * The segment, from 1.
   */
  index?: number;
  /**
   * The string's barrier, in kcal/mol.
   */
  mep_barrier_kcal?: number | null;
  /**
   * The saddle search.
   */
  tsopt?: SaddleCheck;
  /**
   * The IRC.
   */
  irc?: IrcBranches;
  /**
   * The relaxation of its ends.
   */
  endpoint_opt?: RelaxedEnds;
  /**
   * Electronic energies on the potential.
   */
  mlip?: EngineDiagram;
  /**
   * Gibbs energies on the potential.
   */
  gibbs_mlip?: EngineDiagram;
  /**
   * DFT single points.
   */
  dft?: EngineDiagram;
  /**
   * DFT energies with the potential's thermal corrections.
   */
  gibbs_dft_mlip?: EngineDiagram;
}

/**
 * The two ends of an IRC, relaxed.
 */
export interface RelaxedEnds {
  /**
   * Whether the reactant converged.
   */
  reactant_converged?: boolean | null;
  /**
   * Whether the product converged.
   */
  product_converged?: boolean | null;
  /**
   * Whether their bonds match the ends of the path.
   */
  connectivity_validated?: boolean | null;
}

export interface ResolveAnnotationInput {
  request: IonCandidate;
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface ResolveAnnotationOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: AnnotationView | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * The inputs of a saved path.
 */
export interface ResumeIdentity {
  /**
   * The structures.
   */
  inputs?: InputFingerprint[];
  /**
   * The reference PDB.
   */
  ref_pdb?: InputFingerprint | null;
}

/**
 * Check a list of mzPAF records, and explain their faults.
 */
export interface ReviewAnnotationsPrompt {
  /**
   * A JSON array of 1 to 100 mzPAF strings.
   */
  records_json: string;
}

/**
 * What every engine tool takes.
 */
export interface RunArguments {
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
}

/**
 * All that a later server needs to answer for a job.
 */
export interface RunDetails {
  /**
   * The call's arguments, with absolute paths.
   */
  arguments: EngineArguments;
  /**
   * The tool's x-engine keyword.
   */
  command: EngineCommand;
  /**
   * What computes the energies; null for a utility.
   */
  potential: Potential | null;
  /**
   * The job's own copies of the structures, in the engine's order.
   */
  inputs: NamedPath[];
  /**
   * Where a utility's results are delivered.
   */
  outputs: NamedPath[];
  /**
   * What the checks before the run found.
   */
  warnings: string[];
  /**
   * Digest of all that a Hessian depends on but the coordinates, if the run saves one.
   */
  hessian_system?: string;
}

/**
 * What every tool that takes forces from a back end takes.
 */
export interface RunFullPipelineInput {
  /**
   * Reactant: PDB, mmCIF, XYZ or GJF.
   */
  reactant_pdb: string;
  /**
   * Product, same atom order.
   */
  product_pdb?: string;
  /**
   * Cut around: PRE, 352 or A:SAM.
   */
  extract_ligand?: string;
  /**
   * In Å; default 2.6.
   */
  extract_radius?: number;
  /**
   * [(i,j,target Å),...], in place of a product.
   */
  scan_lists?: string;
  /**
   * Later scan stages.
   */
  additional_scan_stages?: string[];
  /**
   * For ends and scans.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * For the saddle and IRC ends.
   */
  thresh_post?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Split the path into steps.
   */
  refine_path?: boolean;
  /**
   * Push off surplus imaginary modes.
   */
  flatten?: boolean;
  /**
   * Cap on saddle cycles.
   */
  tsopt_max_cycles?: number;
  /**
   * Cap on IRC steps.
   */
  irc_max_cycles?: number;
  /**
   * In bohr; default 0.1.
   */
  irc_step_size?: number;
  /**
   * Ignore the IRC end criteria.
   */
  irc_never_stop?: boolean;
  /**
   * Refine the saddle and run the IRC.
   */
  do_tsopt?: boolean;
  /**
   * Add Gibbs energies; needs do_tsopt.
   */
  do_thermo?: boolean;
  /**
   * Add DFT energies; needs do_tsopt.
   */
  do_dft?: boolean;
  /**
   * Keep out_dir's path; redo from this segment.
   */
  resume_segment?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Growing string (default) or direct max flux.
   */
  mep_mode?: 'gsm' | 'dmf';
  /**
   * Inner path images; default 20.
   */
  max_nodes?: number;
  /**
   * Cap on path cycles; default 300.
   */
  max_cycles?: number;
  /**
   * Residues to keep as well: 89,A:107.
   */
  selected_residues?: string;
  /**
   * Keep waters; default true.
   */
  include_waters?: boolean;
  /**
   * Keep side chains only.
   */
  exclude_backbone?: boolean;
}

/**
 * The answer of every reaction tool.
 */
export interface RunFullPipelineOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: PipelineSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * The finer settings of a back end.
 */
export interface RunIrcInput {
  /**
   * Converged saddle: PDB, mmCIF, XYZ or GJF.
   */
  ts_pdb: string;
  /**
   * Cap on steps a branch; default 125.
   */
  max_cycles?: number;
  /**
   * Step in bohr; default 0.1.
   */
  step_size?: number;
  /**
   * Ignore the end criteria and go on to max_cycles.
   */
  never_stop?: boolean;
  /**
   * The imaginary mode to follow, from 0.
   */
  root?: number;
  /**
   * Trace the forward branch; default true.
   */
  forward?: boolean;
  /**
   * Trace the backward branch; default true.
   */
  backward?: boolean;
  /**
   * End only where the Hessian is positive definite, not on a shoulder.
   */
  irc_pos_def?: boolean;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Default FiniteDifference, the only one for xtb.
   */
  hessian_calc_mode?: 'FiniteDifference' | 'Analytical';
}

/**
 * The answer of every reaction tool.
 */
export interface RunIrcOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: IrcSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What every tool that computes energies takes.
 */
export interface RunSinglePointDftInput {
  /**
   * Structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * Cap on SCF cycles; default 100.
   */
  max_cycles?: number;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
}

/**
 * The answer of every reaction tool.
 */
export interface RunSinglePointDftOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: DftSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * The finer settings of a back end.
 */
export interface RunSinglePointInput {
  /**
   * Structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * Also write the Hessian.
   */
  do_hess?: boolean;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * Default FiniteDifference, the only one for xtb.
   */
  hessian_calc_mode?: 'FiniteDifference' | 'Analytical';
}

/**
 * The answer of every reaction tool.
 */
export interface RunSinglePointOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: SinglePointSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

export type RunStatus =
  | 'ok'
  | 'failed'
  | 'queued'
  | 'running'
  | 'cancelled'
  | 'summary_missing'
  | 'summary_parse_error'
  | 'summary_run_mismatch';

/**
 * The curvature at the end of a saddle search.
 */
export interface SaddleCheck {
  /**
   * converged, not_converged or stalled.
   */
  optimization_status?: string | null;
  /**
   * Energy of the last geometry.
   */
  energy_hartree?: number | null;
  /**
   * first_order, higher_order, no_imaginary or unavailable.
   */
  saddle_validation?: string | null;
  /**
   * Imaginary modes; null if unconverged.
   */
  n_imaginary_modes?: number | null;
  /**
   * Their wavenumbers in cm-1, negative.
   */
  imaginary_frequencies_cm?: number[] | null;
  /**
   * The mode taken as the reaction's, in cm-1.
   */
  reaction_mode_frequency_cm?: number | null;
}

/**
 * Checks made during a saddle search.
 */
export interface SaddleSafeguards {
  /**
   * Why the search gave up; empty if it did not.
   */
  stop_reason?: string | null;
  /**
   * Imaginary modes of the last exact Hessian.
   */
  last_exact_n_imaginary?: number | null;
}

/**
 * The finer settings of a back end.
 */
export interface Scan1DInput {
  /**
   * Start structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * First stage: [(i,j,target Å),...], atoms from 1 or, in a PDB, by name ('PRE 8 C1'). [(i,j,low,high)] scans both ways.
   */
  scan_lists: string;
  /**
   * Later stages, each like scan_lists.
   */
  additional_scan_stages?: string[];
  /**
   * grad (default) is L-BFGS; hess is RFO.
   */
  opt_mode?: 'grad' | 'hess';
  /**
   * Convergence preset; default gau.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Relax the start first.
   */
  preopt?: boolean;
  /**
   * Relax the end of each stage freely.
   */
  endopt?: boolean;
  /**
   * Cycles between log rows.
   */
  print_every?: number;
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Largest step in Å; default 0.2.
   */
  max_step_size?: number;
  /**
   * Cap on cycles at each point; default 100,000.
   */
  relax_max_cycles?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface Scan1DOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: ScanSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * The finer settings of a back end.
 */
export interface Scan2DInput {
  /**
   * Start structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * Exactly two ranges in Å: [(i,j,low,high),(k,l,low,high)], atoms from 1 or, in a PDB, by name ('PRE 8 C1').
   */
  scan_lists: string;
  /**
   * Convergence preset; default baker.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Largest step in Å; default 0.2.
   */
  max_step_size?: number;
  /**
   * Cap on cycles at each point; default 100,000.
   */
  relax_max_cycles?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface Scan2DOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: GridScanSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * The finer settings of a back end.
 */
export interface Scan3DInput {
  /**
   * Start structure: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * Exactly three ranges in Å: [(i,j,low,high),...], atoms from 1 or, in a PDB, by name ('PRE 8 C1').
   */
  scan_lists: string;
  /**
   * Convergence preset; default baker.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Default alpb; pcm and smd are for backend dft.
   */
  solvent_model?: 'alpb' | 'cpcmx' | 'pcm' | 'smd';
  /**
   * UMA workers; default 1.
   */
  workers?: number;
  /**
   * UMA workers on each node.
   */
  workers_per_node?: number;
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * PDB that gives XYZ input its residues.
   */
  ref_pdb?: string;
  /**
   * Largest step in Å; default 0.2.
   */
  max_step_size?: number;
  /**
   * Cap on cycles at each point; default 100,000.
   */
  relax_max_cycles?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface Scan3DOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: GridScanSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

/**
 * What the scans share.
 */
export interface ScanArguments {
  /**
   * Largest step in Å; default 0.2.
   */
  max_step_size?: number;
  /**
   * Cap on cycles at each point; default 100,000.
   */
  relax_max_cycles?: number;
}

/**
 * Bonds that differ between the ends of a stage.
 */
export interface ScanBondChanges {
  /**
   * Whether any does.
   */
  changed?: boolean | null;
  /**
   * The list, as text.
   */
  summary?: string | null;
}

/**
 * One stage of a scan, without its start point.
 */
export interface ScanStage {
  /**
   * Position, from 1.
   */
  index?: number;
  /**
   * Steps taken.
   */
  n_steps?: number;
  /**
   * Whether the relaxations converged.
   */
  converged?: boolean | null;
  /**
   * The atom pairs driven.
   */
  pairs_1based?: number[][];
  /**
   * Their distances at the start.
   */
  initial_distances_angstrom?: number[];
  /**
   * Their targets.
   */
  target_distances_angstrom?: number[];
  /**
   * Energy after each step.
   */
  energies_hartree?: (number | null)[];
  /**
   * Energy at the end.
   */
  final_energy_hartree?: number | null;
  /**
   * From start to end.
   */
  bond_changes?: ScanBondChanges;
}

/**
 * Summary of scan.
 */
export interface ScanSummary {
  /**
   * Stages scanned.
   */
  n_stages?: number;
  /**
   * The stages in order.
   */
  stages?: ScanStage[];
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * What every tool that takes forces from a back end takes.
 */
export interface SearchPathsInput {
  /**
   * Reactant: PDB, mmCIF, XYZ or GJF.
   */
  input_pdb: string;
  /**
   * Intermediates, in order.
   */
  intermediate_pdbs?: string[];
  /**
   * Product, atoms in the same order.
   */
  product_pdb: string;
  /**
   * Split around the highest image, or at the nearest minima.
   */
  refine_mode?: 'peak' | 'minima';
  /**
   * Potential. xtb (GFN2-xTB) needs no GPU or weights.
   */
  backend?: Backend;
  /**
   * Of an MLIP.
   */
  precision?: 'tf32' | 'fp32' | 'fp64';
  /**
   * Implicit solvent, e.g. water.
   */
  solvent?: string;
  /**
   * Atoms to hold, from 1: 1-69,94; or none.
   */
  freeze_atoms?: string;
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
  /**
   * Growing string (default) or direct max flux.
   */
  mep_mode?: 'gsm' | 'dmf';
  /**
   * Inner path images; default 20.
   */
  max_nodes?: number;
  /**
   * Cap on path cycles; default 300.
   */
  max_cycles?: number;
}

/**
 * The answer of every reaction tool.
 */
export interface SearchPathsOutput {
  /**
   * Version of this envelope.
   */
  schema_version: '1.2';
  /**
   * What became of the process. The science is in verdict.
   */
  status: RunStatus;
  /**
   * Why the call was refused or the run failed.
   */
  error: ReactionError | null;
  /**
   * What the result means and what to call next.
   */
  verdict: Verdict | null;
  /**
   * How to get past a failure.
   */
  hint: string | null;
  /**
   * What computed the energies.
   */
  potential: Potential | null;
  /**
   * The tool's own result, where it has one.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * How far an unfinished or stopped run got.
   */
  progress: Progress | null;
  /**
   * What to know before trusting the result.
   */
  warnings: string[];
  /**
   * Absolute paths of the results that exist.
   */
  files: {
    [k: string]: string;
  };
  /**
   * UUID of the run; null for a refused call.
   */
  run_id: string | null;
  /**
   * The engine's; 124 timeout, 127 not started.
   */
  exit_code: number | null;
  /**
   * Absolute output folder of a stage tool.
   */
  out_dir: string | null;
  /**
   * The engine's summary.json of this run, or {}.
   */
  summary: PathSearchSummary;
  /**
   * The command that ran.
   */
  argv: string[];
  /**
   * Last 60 lines of output.
   */
  stdout_tail: string;
  /**
   * Last 60 lines of errors.
   */
  stderr_tail: string;
}

export interface SerializeAnnotationInput {
  /**
   * The dictionary to write.
   */
  request: {
    /**
     * A whole schema_version 1 dictionary: every key is required.
     */
    annotation: {
      [k: string]: unknown;
    };
  };
}

/**
 * The result of a mass tool. Exactly one of data and error is null.
 */
export interface SerializeAnnotationOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: AnnotationView | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: MassFault | null;
}

/**
 * Not 0; negative for negative mode.
 */
export type SignedCharge = number;

/**
 * Summary of sp.
 */
export interface SinglePointSummary {
  /**
   * Energy in hartree.
   */
  energy_au?: number;
  /**
   * Absolute path of the forces, a NumPy array in hartree/bohr.
   */
  forces_path?: string;
  /**
   * Absolute path of the Hessian, in hartree/bohr².
   */
  hessian_path?: string | null;
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
}

/**
 * A queue in which a local job waits for one slot.
 */
export interface SlotQueue {
  /**
   * Folder of the queue's lock files.
   */
  folder: string;
  /**
   * The slots, of which the job takes one.
   *
   * Items: One slot.
   */
  slots: {
    /**
     * Name of its lock file.
     */
    lock: string;
    /**
     * Variables for the job that holds it.
     */
    env: {
      [k: string]: string;
    };
  }[];
}

/**
 * A structure: s{CN=C=O}.
 */
export interface SmilesIonEntry {
  /**
   * The kind of ion.
   */
  type: 'SMILESCompound';
  /**
   * The neutral molecule.
   */
  smiles: string;
}

/**
 * What every tool that computes energies takes.
 */
export interface StageArguments {
  /**
   * Total charge; required for XYZ. Beats ligand_charge.
   */
  charge?: number;
  /**
   * Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.
   */
  ligand_charge?: string;
  /**
   * 2S+1; default 1.
   */
  multiplicity?: number;
  /**
   * DFT method; default wb97m-v/def2-svp.
   */
  func_basis?: string;
  /**
   * Default gpu if installed, else cpu.
   */
  dft_engine?: 'gpu' | 'cpu';
  /**
   * Output folder; default a new one.
   */
  out_dir?: string;
  /**
   * Under Slurm only.
   */
  resources?: JobResources;
  /**
   * Only check options and charge.
   */
  dry_run?: boolean;
  /**
   * Further pdb2reaction options, one token each.
   */
  extra_args?: string[];
  /**
   * Stop the run after this long.
   */
  timeout_seconds?: number;
  /**
   * Wait this long, then answer running with a run_id for get_job.
   */
  wait_seconds?: number;
  /**
   * Error codes of input checks to waive.
   */
  allow?: AllowableProblem[];
}

/**
 * One required piece of work.
 */
export interface StageOutcome {
  /**
   * Its name.
   */
  item_id?: string;
  /**
   * Whether it converged.
   */
  converged?: boolean | null;
  /**
   * Whether its result counts.
   */
  usable?: boolean;
  /**
   * ok, or what went wrong.
   */
  reason?: string;
}

/**
 * What the path optimisers share.
 */
export interface StringArguments {
  /**
   * Growing string (default) or direct max flux.
   */
  mep_mode?: 'gsm' | 'dmf';
  /**
   * Inner path images; default 20.
   */
  max_nodes?: number;
  /**
   * Cap on path cycles; default 300.
   */
  max_cycles?: number;
}

/**
 * Energies in hartree.
 */
export interface Thermochemistry {
  /**
   * Point group found.
   */
  point_group?: string | null;
  /**
   * Rotational symmetry number.
   */
  symmetry_number?: number | null;
  /**
   * Electronic energy.
   */
  electronic_energy_ha?: number | null;
  /**
   * Zero-point energy.
   */
  zpe_correction_ha?: number | null;
  /**
   * Thermal correction to the enthalpy.
   */
  thermal_correction_enthalpy_ha?: number | null;
  /**
   * Thermal correction to the Gibbs energy.
   */
  thermal_correction_free_energy_ha?: number | null;
  /**
   * Electronic plus zero-point energy.
   */
  sum_EE_and_ZPE_ha?: number | null;
  /**
   * Enthalpy.
   */
  sum_EE_and_thermal_enthalpy_ha?: number | null;
  /**
   * Gibbs energy.
   */
  sum_EE_and_thermal_free_energy_ha?: number | null;
  /**
   * Entropy in cal/(mol K).
   */
  S_cal_per_mol_K?: number | null;
}

/**
 * What a host may assume about a tool, as MCP defines it.
 */
export interface ToolAnnotations {
  /**
   * It changes nothing.
   */
  readOnlyHint: boolean;
  /**
   * It may replace or end something.
   */
  destructiveHint: boolean;
  /**
   * A repeat has no further effect.
   */
  idempotentHint: boolean;
  /**
   * It reaches beyond this machine.
   */
  openWorldHint: boolean;
}

/**
 * A call to this server.
 */
export interface ToolCall {
  /**
   * What the call is for.
   */
  reason: string;
  /**
   * Name of the tool.
   */
  tool: string;
  /**
   * Its complete arguments.
   */
  arguments: {
    [k: string]: unknown;
  };
}

/**
 * A call that the contract tests run and the tool reference shows.
 */
export interface ToolExample {
  /**
   * What the call does, in one line.
   */
  description: string;
  /**
   * The arguments.
   */
  input: {
    [k: string]: unknown;
  };
  /**
   * Part of the result. A number must agree to the decimals written; a list may be cut short.
   */
  output?: {
    [k: string]: unknown;
  };
}

/**
 * One of the server's two instruments.
 */
export type ToolsetName = 'mass' | 'reaction';

/**
 * A trajectory whose last frame is worth going on from.
 */
export interface Trail {
  /**
   * Where it is, relative to out_dir.
   */
  glob: string;
  /**
   * The tool that goes on from it.
   */
  tool: string;
  /**
   * The argument that takes the frame.
   */
  argument: string;
}

/**
 * Summary of tsopt.
 */
export interface TransitionStateSummary {
  /**
   * What the optimiser did to keep the mode.
   */
  safeguards?: SaddleSafeguards;
  /**
   * converged, not_converged or stalled.
   */
  optimization_status?: string;
  /**
   * Energy of the last geometry.
   */
  energy_hartree?: number | null;
  /**
   * Cycles taken.
   */
  n_opt_cycles?: number | null;
  /**
   * The cap on cycles.
   */
  max_cycles?: number | null;
  /**
   * The optimiser.
   */
  opt_mode?: string;
  /**
   * The convergence preset.
   */
  thresh?: string | null;
  /**
   * Largest force component at the end, in hartree/bohr.
   */
  final_max_force?: number | null;
  /**
   * RMS force at the end, in hartree/bohr.
   */
  final_rms_force?: number | null;
  /**
   * Force and step thresholds, in atomic units.
   */
  convergence_thresholds?: {
    [k: string]: number | null;
  };
  /**
   * Frozen atoms.
   */
  n_freeze_atoms?: number;
  /**
   * The engine's result schema.
   */
  schema_version?: string;
  /**
   * Version of the engine.
   */
  pdb2reaction_version?: string;
  /**
   * The subcommand; for all and path-search, the command line.
   */
  command?: string;
  /**
   * The run that wrote this summary.
   */
  run_id?: string;
  /**
   * completed or failed.
   */
  execution_status?: string;
  /**
   * success, partial or failed.
   */
  scientific_status?: string;
  /**
   * Why it is not success.
   */
  scientific_status_reasons?: string[];
  /**
   * Total charge used.
   */
  charge?: number | null;
  /**
   * Multiplicity used, 2S+1.
   */
  spin?: number | null;
  /**
   * Atoms computed.
   */
  n_atoms?: number | null;
  /**
   * Back end; custom for a calculator file, xtb included.
   */
  mlip_backend?: string | null;
  /**
   * Model, calculator file or DFT method.
   */
  mlip_model?: string | null;
  /**
   * Precision of an MLIP.
   */
  mlip_precision?: string | null;
  /**
   * MLIP or DFT; the engine calls any calculator file MLIP.
   */
  primary_method_label?: string | null;
  /**
   * Implicit solvent, or none.
   */
  solvent?: string | null;
  /**
   * Run time in seconds.
   */
  elapsed_seconds?: number;
  /**
   * Device, processor and memory.
   */
  environment?: {
    [k: string]: unknown;
  };
  /**
   * Output files, relative to the output folder.
   */
  files?: {
    [k: string]: unknown;
  };
  /**
   * Message of the exception that ended the run.
   */
  error?: string;
  /**
   * Its class.
   */
  error_type?: string;
  /**
   * Its class and base classes.
   */
  error_class_chain?: string[];
  /**
   * The module that defines the class.
   */
  error_module?: string;
  /**
   * The stage that raised it.
   */
  error_label?: string;
  /**
   * first_order, higher_order, no_imaginary or unavailable.
   */
  saddle_validation?: string | null;
  /**
   * Imaginary modes; null if unconverged.
   */
  n_imaginary_modes?: number | null;
  /**
   * Their wavenumbers in cm-1, negative.
   */
  imaginary_frequencies_cm?: number[] | null;
  /**
   * The mode taken as the reaction's, in cm-1.
   */
  reaction_mode_frequency_cm?: number | null;
}

export type Trend = 'improving' | 'stalled';

/**
 * An unexplained peak: ? or ?17.
 */
export interface UnknownIonEntry {
  /**
   * The kind of ion.
   */
  type: 'UnknownIon';
  /**
   * Ties related unknown peaks together.
   */
  label: number | null;
}

/**
 * A reading of the science, stricter than the exit code.
 */
export interface Verdict {
  /**
   * Whether the result can be reported.
   */
  outcome: 'success' | 'partial' | 'failed';
  /**
   * A few sentences.
   */
  text: string;
  /**
   * The numbers to quote.
   */
  numbers: KeyNumber[];
  /**
   * Calls that can be sent as they are, best first.
   */
  next: ToolCall[];
}

export interface ToolInputs {
  get_capabilities: GetCapabilitiesInput;
  parse_annotations: ParseAnnotationsInput;
  resolve_annotation: ResolveAnnotationInput;
  serialize_annotation: SerializeAnnotationInput;
  build_annotation: BuildAnnotationInput;
  calculate_ion: CalculateIonInput;
  calculate_ions: CalculateIonsInput;
  generate_fragments: GenerateFragmentsInput;
  match_mz: MatchMzInput;
  inspect_peptides: InspectPeptidesInput;
  find_modifications: FindModificationsInput;
  digest_protein: DigestProteinInput;
  inspect_structure: InspectStructureInput;
  optimize_geometry: OptimizeGeometryInput;
  find_transition_state: FindTransitionStateInput;
  run_irc: RunIrcInput;
  compute_frequencies: ComputeFrequenciesInput;
  run_single_point: RunSinglePointInput;
  scan_1d: Scan1DInput;
  scan_2d: Scan2DInput;
  scan_3d: Scan3DInput;
  optimize_path: OptimizePathInput;
  search_paths: SearchPathsInput;
  run_full_pipeline: RunFullPipelineInput;
  run_single_point_dft: RunSinglePointDftInput;
  extract_active_site: ExtractActiveSiteInput;
  add_element_info: AddElementInfoInput;
  fix_altloc: FixAltlocInput;
  plot_trajectory: PlotTrajectoryInput;
  plot_energy_diagram: PlotEnergyDiagramInput;
  detect_bond_changes: DetectBondChangesInput;
  get_job: GetJobInput;
  list_jobs: ListJobsInput;
  cancel_job: CancelJobInput;
}

export interface ToolOutputs {
  get_capabilities: GetCapabilitiesOutput;
  parse_annotations: ParseAnnotationsOutput;
  resolve_annotation: ResolveAnnotationOutput;
  serialize_annotation: SerializeAnnotationOutput;
  build_annotation: BuildAnnotationOutput;
  calculate_ion: CalculateIonOutput;
  calculate_ions: CalculateIonsOutput;
  generate_fragments: GenerateFragmentsOutput;
  match_mz: MatchMzOutput;
  inspect_peptides: InspectPeptidesOutput;
  find_modifications: FindModificationsOutput;
  digest_protein: DigestProteinOutput;
  inspect_structure: InspectStructureOutput;
  optimize_geometry: OptimizeGeometryOutput;
  find_transition_state: FindTransitionStateOutput;
  run_irc: RunIrcOutput;
  compute_frequencies: ComputeFrequenciesOutput;
  run_single_point: RunSinglePointOutput;
  scan_1d: Scan1DOutput;
  scan_2d: Scan2DOutput;
  scan_3d: Scan3DOutput;
  optimize_path: OptimizePathOutput;
  search_paths: SearchPathsOutput;
  run_full_pipeline: RunFullPipelineOutput;
  run_single_point_dft: RunSinglePointDftOutput;
  extract_active_site: ExtractActiveSiteOutput;
  add_element_info: AddElementInfoOutput;
  fix_altloc: FixAltlocOutput;
  plot_trajectory: PlotTrajectoryOutput;
  plot_energy_diagram: PlotEnergyDiagramOutput;
  detect_bond_changes: DetectBondChangesOutput;
  get_job: GetJobOutput;
  list_jobs: ListJobsOutput;
  cancel_job: CancelJobOutput;
}
