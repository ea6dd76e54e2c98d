// Generated from schemas/ by `npm run generate`. Do not edit.
import { type CallOptions, ToolCaller } from '../src/client/tool-caller.js';
import type * as types from './contracts/types.js';

export type * from './contracts/types.js';

/** One typed method a tool, over a connected MCP client. */
export class MassactionClient extends ToolCaller {
  /** Lists the ion types, limits, data versions and conventions of the mass tools. */
  getCapabilities(input: types.GetCapabilitiesInput, options?: CallOptions): Promise<types.GetCapabilitiesOutput> {
    return this.call('get_capabilities', input, options);
  }

  /** Checks and tidies mzPAF peak labels. A bad record gets its own error, with the position and a likely repair, and does not fail the others. Only the notation is checked: use calculate_ion to learn whether an ion can exist. */
  parseAnnotations(input: types.ParseAnnotationsInput, options?: CallOptions): Promise<types.ParseAnnotationsOutput> {
    return this.call('parse_annotations', input, options);
  }

  /** Finds the residues and modifications that a terminal, internal or precursor label stands for in a ProForma analyte, and checks any sequence that the label embeds. The dictionary returned can be calculated later without the analyte. */
  resolveAnnotation(input: types.ResolveAnnotationInput, options?: CallOptions): Promise<types.ResolveAnnotationOutput> {
    return this.call('resolve_annotation', input, options);
  }

  /** Checks an annotation dictionary, such as an edited one from another result, and writes its mzPAF text. To make a label from scratch, build_annotation is simpler. */
  serializeAnnotation(input: types.SerializeAnnotationInput, options?: CallOptions): Promise<types.SerializeAnnotationOutput> {
    return this.call('serialize_annotation', input, options);
  }

  /** Puts an ion, its losses, isotopes, adducts, charge, error and confidence together as valid mzPAF. It calculates no mass. */
  buildAnnotation(input: types.BuildAnnotationInput, options?: CallOptions): Promise<types.BuildAnnotationOutput> {
    return this.call('build_annotation', input, options);
  }

  /** Calculates the m/z, mass, formula or composition of one mzPAF label. Terminal, internal and precursor ions need the whole peptide as analyte, or embedded residues (y2{PK}). The label alone sets the charge: a bare p is 1+. Read status, property_errors and ion.notices: where an uncertain site changes the m/z, the notices give the alternatives. */
  calculateIon(input: types.CalculateIonInput, options?: CallOptions): Promise<types.CalculateIonOutput> {
    return this.call('calculate_ion', input, options);
  }

  /** Runs calculate_ion on a list. Each item succeeds or fails alone, in the order given. Use format table for a short answer or for over 100 ions, and generate_fragments for whole series. */
  calculateIons(input: types.CalculateIonsInput, options?: CallOptions): Promise<types.CalculateIonsOutput> {
    return this.call('calculate_ions', input, options);
  }

  /** Calculates the a, b, c, x, y or z ions of a ProForma peptide, by series, then position, then charge, each in the order given. Use format table for whole series: the default format stops at 100 ions. With several chains, each label names its chain as n@. z is the radical (z-dot). */
  generateFragments(input: types.GenerateFragmentsInput, options?: CallOptions): Promise<types.GenerateFragmentsOutput> {
    return this.call('generate_fragments', input, options);
  }

  /** Compares one observed m/z with the candidate labels given, and ranks those within the tolerance. Errors are observed minus theoretical. It searches nothing, and a match is not an identification. */
  matchMz(input: types.MatchMzInput, options?: CallOptions): Promise<types.MatchMzOutput> {
    return this.call('match_mz', input, options);
  }

  /** Reads peptides in ProForma or as MaxQuant, Spectronaut, MSFragger, Comet, DIA-NN, OpenMS, Skyline, Sage, Casanovo or PEAKS spell them, such as _AM(ox)K_, n[43]AM[147]K or K.AM[15.9949]K.A. Gives the ProForma that the other tools need, the spelling assumed, neutral monoisotopic and average mass, formula, m/z by charge and, on request, the isotope envelope. Read `warnings`: some spellings hide fixed modifications or round masses. When `ambiguous` is true, the text has further readings in `alternatives`. Each peptide succeeds or fails on its own. */
  inspectPeptides(input: types.InspectPeptidesInput, options?: CallOptions): Promise<types.InspectPeptidesOutput> {
    return this.call('inspect_peptides', input, options);
  }

  /** Looks up modifications by name, synonym, part of a name, accession (UNIMOD:35, MOD:00046, XLMOD:02001, RESID:AA0581, GNO:G14660IB) or monoisotopic mass shift, best first. A misspelt name finds the nearest ones. Give `query`, `mass_da` or both, and `residue` to keep only those known on that site. Each match has the ProForma tag to write, its masses, formula, sites and neutral losses. */
  findModifications(input: types.FindModificationsInput, options?: CallOptions): Promise<types.FindModificationsOutput> {
    return this.call('find_modifications', input, options);
  }

  /** Cuts a protein sequence, or every protein of a FASTA text, with an enzyme. Lists the peptides in order of position with start and end (from 1, inclusive), missed cleavages and unmodified neutral monoisotopic mass. Returns one page: `total` counts all peptides, and `next_offset` leads to the rest. For modified masses and m/z, pass peptides to inspect_peptides. */
  digestProtein(input: types.DigestProteinInput, options?: CallOptions): Promise<types.DigestProteinOutput> {
    return this.call('digest_protein', input, options);
  }

  /** Tell what an XYZ, GJF, PDB or mmCIF file holds, at once and without the engine: formula, chains, ligands and their copies, hydrogens, alternate locations, atom numbers, and the problems for which other tools would refuse it. Call it first. With product_pdb it lists the bonds that change. With ligand_id it lists the atoms of that ligand and the residues around it, and checks only those. */
  inspectStructure(input: types.InspectStructureInput, options?: CallOptions): Promise<types.InspectStructureOutput> {
    return this.call('inspect_structure', input, options);
  }

  /** Relax a structure to the nearest energy minimum. The result is files.final_geometry_xyz, with a PDB twin for PDB input. A run that does not converge is failed. */
  optimizeGeometry(input: types.OptimizeGeometryInput, options?: CallOptions): Promise<types.OptimizeGeometryOutput> {
    return this.call('optimize_geometry', input, options);
  }

  /** Refine a guess (the highest image of a path or scan) to a saddle point and count its imaginary modes. A transition state has exactly one. Then call run_irc on files.final_geometry_xyz to see what it connects; its Hessian is reused. */
  findTransitionState(input: types.FindTransitionStateInput, options?: CallOptions): Promise<types.FindTransitionStateOutput> {
    return this.call('find_transition_state', input, options);
  }

  /** Follow the intrinsic reaction coordinate downhill from a converged saddle, both ways. The ends, files.finished_first_xyz and finished_last_xyz, are in no chemical order and not yet minima: relax each with optimize_geometry. If a branch stops after a few frames, set step_size to 0.05. */
  runIrc(input: types.RunIrcInput, options?: CallOptions): Promise<types.RunIrcOutput> {
    return this.call('run_irc', input, options);
  }

  /** Harmonic frequencies and quasi-RRHO thermochemistry of a geometry optimised on the same potential. Imaginary modes are negative: a minimum has none, a transition state one. */
  computeFrequencies(input: types.ComputeFrequenciesInput, options?: CallOptions): Promise<types.ComputeFrequenciesOutput> {
    return this.call('compute_frequencies', input, options);
  }

  /** Energy (summary.energy_au, in hartree) and forces of a structure as it is, and its Hessian on request. */
  runSinglePoint(input: types.RunSinglePointInput, options?: CallOptions): Promise<types.RunSinglePointOutput> {
    return this.call('run_single_point', input, options);
  }

  /** Drive distances to targets step by step, relaxing the rest, to make a product or a saddle guess from a reactant. The tuples of one stage move together. The highest point is only a guess for find_transition_state. */
  scan1D(input: types.Scan1DInput, options?: CallOptions): Promise<types.Scan1DOutput> {
    return this.call('scan_1d', input, options);
  }

  /** Relaxed energy surface over two distances: one restrained optimisation for each grid point. The energies are in summary.grid_points and files.surface_csv. */
  scan2D(input: types.Scan2DInput, options?: CallOptions): Promise<types.Scan2DOutput> {
    return this.call('scan_2d', input, options);
  }

  /** Relaxed energy surface over three distances: one restrained optimisation for each grid point. The energies are in summary.grid_points and files.surface_csv. */
  scan3D(input: types.Scan3DInput, options?: CallOptions): Promise<types.Scan3DOutput> {
    return this.call('scan_3d', input, options);
  }

  /** Minimum-energy path of one step, between a reactant and a product with the same atoms in the same order. Its barrier is an estimate: refine the highest image, files.hei_xyz, with find_transition_state. */
  optimizePath(input: types.OptimizePathInput, options?: CallOptions): Promise<types.OptimizePathOutput> {
    return this.call('optimize_path', input, options);
  }

  /** Find a path from reactant to product and split it, recursively, into steps that each change bonds. Refine the highest image of each (files.hei_seg_01_xyz, ...) with find_transition_state. */
  searchPaths(input: types.SearchPathsInput, options?: CallOptions): Promise<types.SearchPathsOutput> {
    return this.call('search_paths', input, options);
  }

  /** Cut an active site (optional), find the path, and with do_tsopt refine the saddle, run the IRC and relax its ends. Give a reactant and a product, a reactant and scan_lists, or one saddle guess with do_tsopt. Without do_tsopt the barrier is only an estimate. Atom numbers refer to the uncut input. Takes minutes to hours: follow it with get_job. */
  runFullPipeline(input: types.RunFullPipelineInput, options?: CallOptions): Promise<types.RunFullPipelineOutput> {
    return this.call('run_full_pipeline', input, options);
  }

  /** DFT or Hartree-Fock energy (summary.energy_hartree) and atomic charges of a structure as it is, by PySCF: on the GPU if gpu4pyscf is installed, else on the CPU. */
  runSinglePointDft(input: types.RunSinglePointDftInput, options?: CallOptions): Promise<types.RunSinglePointDftOutput> {
    return this.call('run_single_point_dft', input, options);
  }

  /** Cut the residues around a ligand out of a complex with hydrogens, and cap the cut bonds. Returns the atoms, residues and total charge of the cluster. Cut a reactant and its product in one call: cut apart, they may differ in atoms. */
  extractActiveSite(input: types.ExtractActiveSiteInput, options?: CallOptions): Promise<types.ExtractActiveSiteOutput> {
    return this.call('extract_active_site', input, options);
  }

  /** Write a copy of a PDB file with its element columns filled in or corrected, judged by atom name, residue and distance to the nearest atom: CA in ALA is carbon, SOD is sodium. Other tools do this by themselves. */
  addElementInfo(input: types.AddElementInfoInput, options?: CallOptions): Promise<types.AddElementInfoOutput> {
    return this.call('add_element_info', input, options);
  }

  /** Write a copy of a PDB or mmCIF file with one conformer for each residue: the one with the highest occupancy. A file without alternate locations is copied as it is. */
  fixAltloc(input: types.FixAltlocInput, options?: CallOptions): Promise<types.FixAltlocOutput> {
    return this.call('fix_altloc', input, options);
  }

  /** Draw the energy of each frame of an XYZ trajectory (an optimisation, scan, path or IRC), and return the picture too. Energies are read from the comment lines, in hartree unless a unit is written there; nothing is computed, so no engine is needed. */
  plotTrajectory(input: types.PlotTrajectoryInput, options?: CallOptions): Promise<types.PlotTrajectoryOutput> {
    return this.call('plot_trajectory', input, options);
  }

  /** Draw the states of a reaction as levels at the energies given, joined in order, and return the picture too. The numbers are plotted as they are. Needs no engine. */
  plotEnergyDiagram(input: types.PlotEnergyDiagramInput, options?: CallOptions): Promise<types.PlotEnergyDiagramOutput> {
    return this.call('plot_energy_diagram', input, options);
  }

  /** The covalent bonds that form and break between two structures with the same atoms in the same order, with their lengths in both. */
  detectBondChanges(input: types.DetectBondChangesInput, options?: CallOptions): Promise<types.DetectBondChangesOutput> {
    return this.call('detect_bond_changes', input, options);
  }

  /** Wait for a job, and answer as the tool that started it would have: the result, or queued or running with progress. Works for jobs of earlier sessions too. Giving up on this call never ends the job. With log, it also returns one page of the engine's log. */
  getJob(input: types.GetJobInput, options?: CallOptions): Promise<types.GetJobOutput> {
    return this.call('get_job', input, options);
  }

  /** Recent jobs, newest first, from every session that shares this state directory. Use it to find a run_id after a call was cut off. */
  listJobs(input: types.ListJobsInput, options?: CallOptions): Promise<types.ListJobsOutput> {
    return this.call('list_jobs', input, options);
  }

  /** End a queued or running job and everything it started. The answer gives the last geometry, where there is one, and a call that goes on from it. A job that has already ended is left as it is, and its result is returned. */
  cancelJob(input: types.CancelJobInput, options?: CallOptions): Promise<types.CancelJobOutput> {
    return this.call('cancel_job', input, options);
  }
}
