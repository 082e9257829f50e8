import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { findLevelFiles, loadLevels } from '../../src/formats/index.ts';
import { writePage } from '../../src/formats/page/write.ts';
import { bytesOf, comparable, faultsOf, filesOf } from './fixtures.ts';

const ZIP = readFileSync('tests/stored/levels.zip');
const PAGE = writePage('A <b> game', ZIP, 'throw new Error("</script> was run")');
const load = async (files) =>
  (await loadLevels(Object.keys(files)[0], filesOf(files))).map(comparable);

test.each(
  Object.entries({
    'as it is written': { 'a.html': PAGE },
    'as release 0.1.0 wrote it': {
      'a.html': `<!doctype html>\n<script id="levels" type="application/zip">${ZIP.toString('base64url')}</script>\n<script>0</script>`,
    },
    'after a formatter': {
      'a.HTM': PAGE.replace(/(?<=zip">)[^<]+/, (data) => data.replace(/.{1,70}/g, '\r\n  $&')),
    },
    'after a minifier': {
      'a.html': PAGE.replace(
        'id="levels" type="application/zip"',
        'type=application/zip id=levels',
      ),
    },
    'in a zip for a host': { 'a.zip': zipSync({ 'index.html': bytesOf(PAGE) }) },
  }),
)('an exported page opens as its levels, %s', async (_, files) => {
  expect(await load(files)).toEqual(await load({ 'a.zip': ZIP }));
});

test('among other files, only an exported page counts as a level', () => {
  const notes = { 'notes.html': '<p>Have fun.' };
  expect(findLevelFiles(filesOf({ ...notes, 'game.html': PAGE }))).toEqual(['game.html']);
  expect(findLevelFiles(filesOf({ ...notes, 'broken.json': '{' }))).toEqual(['broken.json']);
  expect(findLevelFiles(filesOf({ ...notes, 'wall.png': '' }))).toEqual([]);
});

test('a zip with levels and a page gives only the levels', async () => {
  const zip = zipSync({ 'a.txt': bytesOf('E.X'), 'index.html': bytesOf(PAGE) });
  expect(await load({ 'a.zip': zip })).toMatchObject([{ name: 'a' }]);
});

test('any other page, or one that is cut short, is told so', async () => {
  expect(await faultsOf({ 'a.html': '<p>Have fun.' })).toEqual(['error no-level']);
  expect(await faultsOf({ 'a.html': PAGE.slice(0, 900) })).toEqual(['error bad-zip']);
});
