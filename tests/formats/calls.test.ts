// What a program gives the loaders, rightly or by a slip.
import { expect, test } from 'vitest';
import {
  createLevel,
  createTile,
  decodeImage,
  loadLevel,
  loadLevels,
  parseLevel,
  writeZip,
} from '../../src/index.ts';
import { bytesOf, jsonLevel, pngOf } from './fixtures.ts';

const TMX =
  '<map width="2" height="1" tilewidth="8" tileheight="8"><layer name="walls"><data encoding="csv">0,0</data></layer></map>';

test.each([
  ['JSON', jsonLevel({ map: ['....', '....'] }), 4],
  ['Tiled', TMX, 2],
  ['numbers in braces', '{{1,1,1},{1,0,1}}', 3],
  ['strings in braces', '{\n"#####",\n"#E..#"\n}', 5],
])('a text with no name is read as what it is: %s', async (_, text, width) => {
  expect((await parseLevel(text)).width).toBe(width);
});

test.each([
  ['no files', () => loadLevel('a.txt'), /a Map of Uint8Arrays/],
  ['an object of files', () => loadLevel('a.txt', { 'a.txt': bytesOf('E.') }), /a Map of/],
  ['a string as a file', () => loadLevel('a.txt', new Map([['a.txt', 'E.']])), /a Uint8Array/],
  ['an ArrayBuffer as an image', () => decodeImage(pngOf([1]).buffer), /new Uint8Array\(buffer\)/],
  ['an object as a text', () => parseLevel({}, 'a.json'), /as a string/],
  ['no tiles', async () => createLevel({ width: 2, height: 2 }), /needs `tiles`/],
  [
    'too few cells',
    async () => createLevel({ width: 2, height: 2, tiles: [createTile()], cells: [0] }),
    /has 4 cells, not 1/,
  ],
])('a call with %s is told what to give', async (_, call, told) => {
  await expect(call()).rejects.toThrow(told);
});

test('one level is zipped as a list of one', async () => {
  const zip = await writeZip(await parseLevel('E.X'));
  expect(await loadLevels('a.zip', new Map([['a.zip', zip]]))).toMatchObject([{ width: 3 }]);
});

test('an empty file is told to be empty, and a null is no number', async () => {
  await expect(parseLevel('\n', 'a.json')).rejects.toThrow(/is empty/);
  await expect(decodeImage(new Uint8Array())).rejects.toThrow(/is empty/);
  const layers = [{ type: 'objectgroup', objects: [{ type: 'start', x: 4, y: null }] }];
  const map = { width: 1, height: 1, tilewidth: 8, tileheight: 8, layers };
  await expect(parseLevel(JSON.stringify(map))).rejects.toThrow(/"y" must be a number/);
});
