// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Registry } from '../src/handlers/handler.js';
import { once } from '../src/once.js';

export const tools: Registry['tools'] = {
    get_capabilities: once(async () => ({
      contract: (await import('./contracts/tools/get-capabilities.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/get-capabilities.js')).getCapabilities,
    })),
    parse_annotations: once(async () => ({
      contract: (await import('./contracts/tools/parse-annotations.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/parse-annotations.js')).parseAnnotations,
    })),
    resolve_annotation: once(async () => ({
      contract: (await import('./contracts/tools/resolve-annotation.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/resolve-annotation.js')).resolveAnnotation,
    })),
    serialize_annotation: once(async () => ({
      contract: (await import('./contracts/tools/serialize-annotation.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/serialize-annotation.js')).serializeAnnotation,
    })),
    build_annotation: once(async () => ({
      contract: (await import('./contracts/tools/build-annotation.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/build-annotation.js')).buildAnnotation,
    })),
    calculate_ion: once(async () => ({
      contract: (await import('./contracts/tools/calculate-ion.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/calculate-ion.js')).calculateIon,
    })),
    calculate_ions: once(async () => ({
      contract: (await import('./contracts/tools/calculate-ions.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/calculate-ions.js')).calculateIons,
    })),
    generate_fragments: once(async () => ({
      contract: (await import('./contracts/tools/generate-fragments.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/generate-fragments.js')).generateFragments,
    })),
    match_mz: once(async () => ({
      contract: (await import('./contracts/tools/match-mz.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/match-mz.js')).matchMz,
    })),
    inspect_peptides: once(async () => ({
      contract: (await import('./contracts/tools/inspect-peptides.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/inspect-peptides.js')).inspectPeptides,
    })),
    find_modifications: once(async () => ({
      contract: (await import('./contracts/tools/find-modifications.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/find-modifications.js')).findModifications,
    })),
    digest_protein: once(async () => ({
      contract: (await import('./contracts/tools/digest-protein.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/digest-protein.js')).digestProtein,
    })),
    inspect_structure: once(async () => ({
      contract: (await import('./contracts/tools/inspect-structure.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/inspect-structure.js')).inspectStructure,
    })),
    optimize_geometry: once(async () => ({
      contract: (await import('./contracts/tools/optimize-geometry.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/optimize-geometry.js')).optimizeGeometry,
    })),
    find_transition_state: once(async () => ({
      contract: (await import('./contracts/tools/find-transition-state.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/find-transition-state.js')).findTransitionState,
    })),
    run_irc: once(async () => ({
      contract: (await import('./contracts/tools/run-irc.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/run-irc.js')).runIrc,
    })),
    compute_frequencies: once(async () => ({
      contract: (await import('./contracts/tools/compute-frequencies.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/compute-frequencies.js')).computeFrequencies,
    })),
    run_single_point: once(async () => ({
      contract: (await import('./contracts/tools/run-single-point.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/run-single-point.js')).runSinglePoint,
    })),
    scan_1d: once(async () => ({
      contract: (await import('./contracts/tools/scan-1d.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/scan-1d.js')).scan1D,
    })),
    scan_2d: once(async () => ({
      contract: (await import('./contracts/tools/scan-2d.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/scan-2d.js')).scan2D,
    })),
    scan_3d: once(async () => ({
      contract: (await import('./contracts/tools/scan-3d.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/scan-3d.js')).scan3D,
    })),
    optimize_path: once(async () => ({
      contract: (await import('./contracts/tools/optimize-path.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/optimize-path.js')).optimizePath,
    })),
    search_paths: once(async () => ({
      contract: (await import('./contracts/tools/search-paths.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/search-paths.js')).searchPaths,
    })),
    run_full_pipeline: once(async () => ({
      contract: (await import('./contracts/tools/run-full-pipeline.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/run-full-pipeline.js')).runFullPipeline,
    })),
    run_single_point_dft: once(async () => ({
      contract: (await import('./contracts/tools/run-single-point-dft.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/run-single-point-dft.js')).runSinglePointDft,
    })),
    extract_active_site: once(async () => ({
      contract: (await import('./contracts/tools/extract-active-site.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/extract-active-site.js')).extractActiveSite,
    })),
    add_element_info: once(async () => ({
      contract: (await import('./contracts/tools/add-element-info.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/add-element-info.js')).addElementInfo,
    })),
    fix_altloc: once(async () => ({
      contract: (await import('./contracts/tools/fix-altloc.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/fix-altloc.js')).fixAltloc,
    })),
    plot_trajectory: once(async () => ({
      contract: (await import('./contracts/tools/plot-trajectory.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/plot-trajectory.js')).plotTrajectory,
    })),
    plot_energy_diagram: once(async () => ({
      contract: (await import('./contracts/tools/plot-energy-diagram.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/plot-energy-diagram.js')).plotEnergyDiagram,
    })),
    detect_bond_changes: once(async () => ({
      contract: (await import('./contracts/tools/detect-bond-changes.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/detect-bond-changes.js')).detectBondChanges,
    })),
    get_job: once(async () => ({
      contract: (await import('./contracts/tools/get-job.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/get-job.js')).getJob,
    })),
    list_jobs: once(async () => ({
      contract: (await import('./contracts/tools/list-jobs.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/list-jobs.js')).listJobs,
    })),
    cancel_job: once(async () => ({
      contract: (await import('./contracts/tools/cancel-job.js')).contract,
      toolset: (await import('../src/handlers/reaction/toolset.js')).toolset,
      handler: (await import('../src/handlers/reaction/cancel-job.js')).cancelJob,
    })),
  };
export const resources: Registry['resources'] = {
    guide: once(async () => ({
      handler: (await import('../src/handlers/mass/resources/guide.js')).guide,
    })),
    conventions: once(async () => ({
      handler: (await import('../src/handlers/mass/resources/conventions.js')).conventions,
    })),
    examples: once(async () => ({
      handler: (await import('../src/handlers/mass/resources/examples.js')).examples,
    })),
    capabilities: once(async () => ({
      handler: (await import('../src/handlers/mass/resources/capabilities.js')).capabilities,
    })),
  };
export const prompts: Registry['prompts'] = {
    analyze_fragment: once(async () => ({
      validate: (await import('./contracts/validators/analyze-fragment-prompt.js')).validateAnalyzeFragmentPrompt,
      handler: (await import('../src/handlers/mass/prompts/analyze-fragment.js')).analyzeFragment,
    })),
    review_annotations: once(async () => ({
      validate: (await import('./contracts/validators/review-annotations-prompt.js')).validateReviewAnnotationsPrompt,
      handler: (await import('../src/handlers/mass/prompts/review-annotations.js')).reviewAnnotations,
    })),
  };
