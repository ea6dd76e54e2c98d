import { InvalidArgumentError } from 'commander';

export function parseAtLeast(least: number, kind: 'whole number' | 'number' = 'whole number') {
  const isOfKind = kind === 'number' ? Number.isFinite : Number.isInteger;
  return (text: string): number => {
    const value = text.trim() ? Number(text) : Number.NaN;
    if (!isOfKind(value) || value < least) {
      throw new InvalidArgumentError(`Give a ${kind}, ${least} or more.`);
    }
    return value;
  };
}
