export { type Engine, findEngine, xtbCalculatorFile } from './discovery.js';
export { type EngineProbe, type OptionalModule, probeEngine } from './probe.js';
