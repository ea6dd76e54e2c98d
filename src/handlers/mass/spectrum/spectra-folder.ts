import { readdir, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isWithin } from '../../../file-paths.js';
import { invalidInput, quote } from '../../../mass/errors.js';

const LISTED_NAMES = 10;

/**
 * The real path of a regular file inside the one folder that mass tools may read. A file outside it
 * gets the same answer as a missing one, so that no call shows what exists elsewhere.
 */
export async function fileInFolder(folder: string | undefined, file: string): Promise<string> {
  if (folder === undefined) {
    throw invalidInput(
      'This server reads no files: it was started without --spectra-dir. ' +
        'Give the peaks as mz and intensity, or as peak_list.',
    );
  }
  const root = await realpath(folder).catch(() => {
    throw invalidInput(`The server's --spectra-dir, ${folder}, cannot be opened.`);
  });
  const path = await realpath(resolve(root, file)).catch(() => undefined);
  if (path !== undefined && isWithin(path, root) && (await stat(path)).isFile()) return path;
  const names = await readdir(root).catch(() => []);
  const listed =
    names.slice(0, LISTED_NAMES).join(', ') + (names.length > LISTED_NAMES ? ', ...' : '');
  throw invalidInput(
    `${quote(file)} is not a file inside --spectra-dir, and nothing outside it is read, ` +
      `by ".." or by a link. Names start from that folder, which holds: ${listed || 'nothing'}.`,
  );
}
