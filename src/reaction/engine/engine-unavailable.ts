/** There is no usable engine. The message says how to get one. */
export class EngineUnavailable extends Error {}

export const HOW_TO_GET_ONE =
  'Run `massaction setup` to install one, or set MASSACTION_PYTHON to the interpreter of an ' +
  'environment that has pdb2reaction 0.5 or 0.6.';

export function requireSupportedPlatform(): void {
  if (process.platform === 'win32') {
    throw new EngineUnavailable(
      'pdb2reaction runs on Linux and macOS only. On Windows, install massaction inside WSL and ' +
        'let the host start it with "command": "wsl".',
    );
  }
}
