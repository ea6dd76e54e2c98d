import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Which active jobs have a claim on something, such as an output folder, across all servers.
 * A claim is an empty file named for the thing and the job. It lapses when the job ends.
 */
export class Claims {
  constructor(
    private readonly folder: string,
    private readonly isJobActive: (runId: string) => Promise<boolean>,
  ) {}

  add(thing: string, runId: string): void {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, prefixOf(thing) + runId), '');
  }

  /**
   * The claims are listed before the first `await`. So when two jobs each add a claim and then
   * look for a rival, at least one finds the other, and within one server exactly one does.
   */
  async holder(thing: string, exceptRunId: string): Promise<string | undefined> {
    const prefix = prefixOf(thing);
    for (const name of this.names()) {
      const isRival = name.startsWith(prefix) && runIdOf(name) !== exceptRunId;
      if (isRival && (await this.isJobActive(runIdOf(name)))) {
        return runIdOf(name);
      }
    }
    return undefined;
  }

  async release(runId: string): Promise<void> {
    const own = this.names().filter((name) => runIdOf(name) === runId);
    await Promise.all(own.map((name) => rm(join(this.folder, name), { force: true })));
  }

  private names(): string[] {
    mkdirSync(this.folder, { recursive: true });
    return readdirSync(this.folder);
  }
}

function prefixOf(thing: string): string {
  return `${createHash('sha256').update(thing).digest('hex')}.`;
}

function runIdOf(name: string): string {
  return name.slice(name.indexOf('.') + 1);
}
