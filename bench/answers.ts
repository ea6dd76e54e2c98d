import { isJsonObject } from '../src/json.js';

/** The values at a path such as `data.records.*.mz`, where `*` is every item. All must be there. */
export function pick(json: unknown, path: string): unknown[] {
  const values = path.split('.').reduce((nodes, key) => nodes.flatMap(childrenAt(key)), [json]);
  if (values.length > 0 && values.every((value) => value !== undefined && value !== null)) {
    return values;
  }
  throw new Error(`No ${path} in ${JSON.stringify(json).slice(0, 3000)}`);
}

function childrenAt(key: string): (node: unknown) => unknown[] {
  return (node) => {
    if (!Array.isArray(node)) return [isJsonObject(node) ? node[key] : undefined];
    const items: unknown[] = node;
    return key === '*' ? items : [items.at(Number(key))];
  };
}

/** For answers whose order is each program's own. */
export function sorted(values: unknown[]): string[] {
  return values.map(String).toSorted();
}

export function requireAgreement(ours: unknown[], peer: unknown[], tolerance: number): void {
  if (ours.length === 0) throw new Error('There is no answer to compare.');
  for (let index = 0; index < Math.max(ours.length, peer.length); index++) {
    const [our, their] = [ours[index], peer[index]];
    const areNumbers = typeof our === 'number' && typeof their === 'number';
    if (areNumbers ? Math.abs(our - their) <= tolerance : our === their) continue;
    throw new Error(
      `Value ${index + 1} is ${JSON.stringify(our)} here and ${JSON.stringify(their)} in the ` +
        `peer's answer. They have ${ours.length} and ${peer.length} values.`,
    );
  }
}
