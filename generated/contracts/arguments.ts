// Generated from schemas/ by `npm run generate`. Do not edit.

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
  overwrite: boolean;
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
 * A source of energies and forces.
 */
export type Backend = 'xtb' | 'uma' | 'orb' | 'mace' | 'aimnet2' | 'dft';

/**
 * records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.
 */
export type BatchFormat = 'records' | 'table';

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
    charge: SignedCharge;
    /**
     * Written n@; 0 is a contaminant.
     */
    analyte_reference?: number;
    /**
     * Writes &: a further peak of the same ion.
     */
    is_auxiliary: boolean;
    /**
     * Each with its sign: -H2O, -2NH3, -[Hex], +H.
     *
     * @maxItems 32
     */
    neutral_losses: string[];
    /**
     * Such as i, 2i or i15N.
     *
     * @maxItems 32
     */
    isotopes: string[];
    /**
     * Each with its sign, without M: +Na, +2H, -H.
     *
     * @maxItems 32
     */
    adducts: string[];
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
    mass_error_unit: 'da' | 'ppm';
  };
}

export interface CalculateIonInput {
  request: IonRequest;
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
    format: BatchFormat;
  };
}

export interface CancelJobInput {
  /**
   * The run_id that a tool or list_jobs gave.
   */
  run_id: string;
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
    enzyme: string;
    /**
     * The most uncut sites in a peptide.
     */
    missed_cleavages: number;
    /**
     * Only one end of a peptide needs to be a cleavage site or an end of the protein.
     */
    semi_specific: boolean;
    /**
     * The fewest residues in a peptide.
     */
    min_length: number;
    /**
     * The most residues in a peptide; no limit by default.
     */
    max_length?: number;
    /**
     * The most peptides on a page.
     */
    limit: number;
    /**
     * How many to skip: the next_offset of the previous page.
     */
    offset: number;
  };
}

export type EnergyUnit = 'kcal/mol' | 'kJ/mol' | 'eV' | 'hartree';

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
    tolerance_unit: 'da' | 'ppm';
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
    limit: number;
    /**
     * How many to skip: the next_offset of the previous page.
     */
    offset: number;
  };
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
  opt_mode: 'grad' | 'hess' | 'dimer' | 'rsirfo' | 'trim' | 'rsprfo';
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
  print_every: number;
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
  overwrite: boolean;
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
    series: ('a' | 'b' | 'c' | 'x' | 'y' | 'z')[];
    /**
     * The charges of each ion.
     *
     * @minItems 1
     * @maxItems 10
     */
    charges: SignedCharge[];
    /**
     * Ion numbers, below the peptide's length. All by default.
     *
     * @minItems 1
     */
    positions?: number[];
    properties: IonProperties;
    mass_type: MassKind;
    format: BatchFormat;
  };
}

export interface GetCapabilitiesInput {}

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
  log_offset_bytes: number;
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
    isotope_envelope: boolean;
  };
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
 * One ion to calculate.
 */
export interface IonRequest {
  properties: IonProperties;
  /**
   * offsets leaves out all residues, and takes no analyte.
   */
  mode: 'complete' | 'offsets';
  mass_type: MassKind;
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

export interface ListJobsInput {
  /**
   * How many jobs.
   */
  limit: number;
  /**
   * Only those queued or running.
   */
  active_only: boolean;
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
    tolerance: number;
    /**
     * da is a difference in m/z.
     */
    tolerance_unit: 'ppm' | 'da';
    mass_type: MassKind;
    format: BatchFormat;
  };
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
  opt_mode: 'grad' | 'hess' | 'lbfgs' | 'rfo';
  /**
   * Convergence preset; default gau.
   */
  thresh?: 'gau_loose' | 'gau' | 'gau_tight' | 'gau_vtight' | 'baker' | 'never';
  /**
   * Keep every cycle, so that a stopped run can go on.
   */
  dump_trajectory: boolean;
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
  print_every: number;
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
    format: BatchFormat;
  };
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
  unit: EnergyUnit;
  /**
   * The zero of energy: init (the frame on the left), none (absolute energies) or a frame counted from 0.
   */
  reference: string | number;
  /**
   * Put the last frame on the left.
   */
  reverse_x: boolean;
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

export interface ResolveAnnotationInput {
  request: IonCandidate;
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
  print_every: number;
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
 * Not 0; negative for negative mode.
 */
export type SignedCharge = number;

export interface ToolArguments {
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

export interface PromptArguments {
  analyze_fragment: AnalyzeFragmentPrompt;
  review_annotations: ReviewAnnotationsPrompt;
}
