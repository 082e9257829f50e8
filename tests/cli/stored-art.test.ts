import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeArchive } from '../../src/art/archive.ts';
import { builtinTexture } from '../../src/art/index.ts';
import { storedArt } from '../../src/cli/stored-art.ts';
import { folderWith } from './harness.ts';

test('the command takes the art that it needs from the built site, if there is one', async () => {
  const archive = gzipSync(Buffer.concat(writeArchive([['stone', builtinTexture('stone')]])));
  const { pathOf } = folderWith({
    'site/assets/art-wall-1a2b.bin': archive,
    'site/assets/art-monster-3c4d.bin': 'not read',
  });
  const suppliedBy = async (site) => {
    const supplied = [];
    await storedArt(pathOf(site))(['stone'], (...entry) => supplied.push(entry));
    return supplied;
  };
  expect(await suppliedBy('site')).toEqual([['stone', builtinTexture('stone')]]);
  expect(await suppliedBy('none')).toEqual([]);
});
