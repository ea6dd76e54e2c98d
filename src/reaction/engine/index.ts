export { type Engine, findEngine, findXtbProgram, xtbCalculatorFile } from './discovery.js';
export { type EngineProbe, type OptionalModule, probeEngine } from './probe.js';
export { installCommand, moduleCommand } from './remedies.js';
