// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Registry } from '../src/handlers/handler.js';
import { once } from '../src/once.js';

export const tools: Registry['tools'] = {
    get_capabilities: once(async () => ({
      contract: (await import('./contracts/tools/get-capabilities.js')).contract,
      toolset: (await import('../src/handlers/mass/toolset.js')).toolset,
      handler: (await import('../src/handlers/mass/get-capabilities.js')).getCapabilities,
    })),
  };
export const resources: Registry['resources'] = {
    capabilities: once(async () => ({
      handler: (await import('../src/handlers/mass/resources/capabilities.js')).capabilities,
    })),
  };
export const prompts: Registry['prompts'] = {
    analyze_fragment: once(async () => ({
      validate: (await import('./contracts/validators/analyze-fragment-prompt.js')).validateAnalyzeFragmentPrompt,
      handler: (await import('../src/handlers/mass/prompts/analyze-fragment.js')).analyzeFragment,
    })),
  };
