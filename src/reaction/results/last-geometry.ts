import { readFile, writeFile } from 'node:fs/promises';

import type { Trail } from '../../../generated/contracts/types.js';
import { lastGeometryPath } from '../job-paths.js';
import { filesWrittenBy } from './files.js';
import type { Run } from './run.js';

export interface LastGeometry {
  /** One XYZ frame, in the job's folder. */
  path: string;
  trail: Trail;
  /** The trajectory that it came from. */
  source: string;
}

/** Saves the last whole frame of the trajectory that the run was writing when it stopped. */
export async function saveLastGeometry({ job, details }: Run): Promise<LastGeometry | undefined> {
  const trails = await Promise.all(
    (details.command.trails ?? []).map(async (trail) => {
      const files = await filesWrittenBy(job, details, [trail.glob]);
      return files.map((file) => ({ ...file, trail }));
    }),
  );
  for (const { path: source, trail } of trails
    .flat()
    .toSorted((a, b) => b.modifiedMs - a.modifiedMs)) {
    const frame = lastWholeFrame(await readFile(source, 'utf8'));
    if (frame === undefined) continue;
    const path = lastGeometryPath(job);
    await writeFile(path, frame);
    return { path, trail, source };
  }
  return undefined;
}

/** A killed engine may have written part of a frame, or part of its last number. */
export function lastWholeFrame(trajectory: string): string | undefined {
  const lines = trajectory.split('\n');
  const frameLines = Number(lines[0]) + 2;
  const isLastLineWhole = /\.\d{8}\s*$/.test(lines.at(-1) ?? '');
  const wholeLines = isLastLineWhole ? lines.length : lines.length - 1;
  const start = lines.findLastIndex(
    (line, index) => index + frameLines <= wholeLines && line === lines[0],
  );
  return start < 0 || !(frameLines > 2)
    ? undefined
    : `${lines.slice(start, start + frameLines).join('\n')}\n`;
}
