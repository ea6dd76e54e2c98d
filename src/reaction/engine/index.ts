export { type Engine, findEngine, xtbCalculatorFile } from './discovery.js';
export { EngineUnavailable } from './engine-unavailable.js';
export { type EngineProbe, type OptionalModule, probeEngine } from './probe.js';
