import { pick } from '../answers.js';
import type { Rig } from '../rig.js';
import type { Sample } from '../row.js';

/** Work for `python/peer_libraries.py`, which keeps the time itself: its start does not count. */
export async function inPeerLibraries(rig: Rig, method: string, params: object) {
  const python = await rig.server('peer libraries');
  return async (): Promise<Sample> => {
    const result = await python.request(method, params);
    return { cost: Number(pick(result, 'cost')[0]), answer: pick(result, 'answer.*') };
  };
}
