import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readStructureFile } from '../../src/structures/structure-file.js';
import { MAX_FILE_BYTES } from '../../src/structures/text-file.js';
import { scratchFolder } from '../support/scratch.js';
import { atomsOf, expectSameAtoms, fixtureText, read, save } from './samples.js';

const CHLOROMETHANE = {
  xyz: fixtureText('ref-ch3cl.xyz'),
  gjf: fixtureText('ref-ch3cl.gjf'),
  pdb: fixtureText('pdb-extension.ent'),
  mmcif: fixtureText('cif-bom.cif').slice(1),
};

describe.each(Object.entries(CHLOROMETHANE))('a file in %s format', (format, text) => {
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each([
    ['little-endian UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['gzip around a byte order mark', gzipSync(`\ufeff${text}`)],
    ['Unicode minus signs', text.replaceAll(/-(?=\d\.)/g, '−')],
  ])('is read from %s, whatever its name', async (_, contents) => {
    const file = await read('saved.txt', contents);
    expect(file.format).toBe(format);
    expect(file.irregularities).not.toEqual([]);
    expectSameAtoms(file.frames[0].atoms, await atomsOf('ref-ch3cl.xyz'));
  });
});

describe('a file is refused', () => {
  it('past the size limit, before it is read', async () => {
    const path = save('big.pdb', '');
    truncateSync(path, MAX_FILE_BYTES + 1);
    await expect(readStructureFile(path)).rejects.toMatchObject({ code: 'structure_too_large' });
  });

  it('when it unpacks past the limit', async () => {
    const megabyte = gzipSync(Buffer.alloc(2 ** 20, ' '));
    const packed = Buffer.concat(Array.from({ length: 65 }, () => megabyte));
    await expect(read('big.pdb.gz', packed)).rejects.toThrow(/64 MiB unpacked/);
  });

  it.each([
    ['a.pdb.gz', gzipSync(CHLOROMETHANE.pdb).subarray(0, 40), /damaged or cut short/],
    ['a.xyz', Buffer.from(CHLOROMETHANE.xyz, 'utf16le'), /not plain text/],
    ['a.mol2', '@<TRIPOS>MOLECULE\nwater\n', /not an XYZ, Gaussian input, PDB or mmCIF/],
    ['a.xyz', '\n'.repeat(1_500_001), /1,500,000 lines/],
  ])('as %s that cannot be read', async (name, contents, message) => {
    await expect(read(name, contents)).rejects.toThrow(message);
  });

  it('when it is a folder', async () => {
    await expect(readStructureFile(scratchFolder())).rejects.toThrow(/not a regular file/);
  });
});
