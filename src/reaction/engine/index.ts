export {
  type Engine,
  findEngine,
  findXtbProgram,
  withXtbPreloaded,
  xtbCalculatorFile,
} from './discovery.js';
export { type EngineProbe, type OptionalModule, probeEngine } from './probe.js';
export { installCommand, moduleCommand } from './remedies.js';
