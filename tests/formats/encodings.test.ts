// Files as editors, shells and archivers save them.
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { findLevelFiles, loadLevels } from '../../src/formats/index.ts';
import { bytesOf, comparable, diagnosticsOf, filesOf, jsonLevel, open, pngOf } from './fixtures.ts';
import { properties, room } from './tiled/maps.ts';

const MAP = '1111\n1N01\n1111\n';
const SCENE = `NO é.png\nSO é.png\nWE é.png\nEA é.png\nF 1,2,3\nC 4,5,6\n\n${MAP}`;
const LEVELS = { 'a.txt': MAP, 'a.cub': SCENE, 'a.json': jsonLevel({ name: 'Château 城' }) };
const ART = { 'é.png': pngOf([7]) };
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-16', (text) => utf16(text.replaceAll('\n', '\r\n'))],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['two CRs to a line', (text) => text.replaceAll('\n', '\r\r\n')],
])('a level saved with %s is found among others, and is as a clean one', async (_, save) => {
  for (const [path, text] of Object.entries(LEVELS)) {
    const files = { [path]: save(text), ...ART, 'notes.txt': 'Have fun.' };
    expect(findLevelFiles(filesOf(files))).toEqual([path]);
    const [level, clean] = [await open(files), await open({ [path]: text, ...ART })];
    expect([comparable(level), level.warnings]).toEqual([comparable(clean), []]);
  }
});

const ansi = (text) => Buffer.from(text, 'latin1');

test.each([
  ['a comment', { 'a.json': ansi(`// L'été\n${jsonLevel()}`) }],
  ['an XML comment', { ...room(), 'map.tmx': ansi(room('<!-- été -->')['map.tmx']) }],
  ['a comment in code', { 'a.txt': ansi('// été\n{1,1,1},\n{1,N,1},\n{1,1,1}') }],
])('bytes that are not Unicode do not matter in %s', async (_, files) => {
  expect(await diagnosticsOf(files)).toEqual([]);
});

test.each([
  ['a name', { 'a.json': ansi(`// é\n${jsonLevel({ name: 'Un été' })}`) }, 'not-utf8', 18, 14],
  ['a path', { 'a.cub': ansi(SCENE), ...ART }, 'missing-image', 1, 4],
  ['a cell', { 'a.txt': ansi('####\n#Né#\n####') }, 'unknown-cell', 2, 3],
  [
    'a Tiled property',
    { ...room(), 'map.tmx': ansi(room(properties({ message: 'été' }))['map.tmx']) },
    'not-utf8',
    5,
    45,
  ],
])(
  'bytes that are not Unicode in %s are pointed at, with the fix',
  async (_, files, code, line, column) => {
    const [warning] = (await open(files)).warnings;
    expect(warning).toMatchObject({
      code,
      line,
      column,
      message: expect.stringContaining('as UTF-8'),
    });
  },
);

test('line breaks are the same in a file of any length', async () => {
  const rows = Array(2000)
    .fill(`#${'.'.repeat(40)}#`)
    .with(0, 'N');
  for (const end of ['\r\n', '\r\r\n', '\r']) {
    expect((await open({ 'a.txt': rows.join(end) })).height).toBe(2000);
  }
});

test('a scene that Notepad has given a .txt is still a scene', async () => {
  const level = await open({ 'a.cub.txt': SCENE, ...ART });
  const clean = await open({ 'a.cub': SCENE, ...ART });
  expect([comparable(level), level.warnings]).toEqual([
    comparable({ ...clean, name: 'a.cub' }),
    [],
  ]);
});

test('a JSON level that Notepad has given a .txt is still that level', async () => {
  const text = `// Mine\n${LEVELS['a.json']}`;
  const level = await open({ 'a.json.txt': text });
  expect([comparable(level), level.warnings]).toEqual([
    comparable(await open({ 'a.json': text })),
    [],
  ]);
  const files = filesOf({ 'a.json.txt': text, 'notes.txt': 'Add "format": "bandcast-level".' });
  expect(findLevelFiles(files)).toEqual(['a.json.txt']);
});

test('a grid is found among other files however its rows are quoted or bracketed', () => {
  const files = filesOf({
    'a.txt': '"1";"1";"1"\n"1";"0";"1"\n"1";"1";"1"',
    'b.txt': '(1, 1, 1),\n(1, 0, 1),\n(1, 1, 1),',
    'c.txt': "['#', '#', '#'],\n['#', 'N', '#'],\n['#', '#', '#'],",
  });
  expect(findLevelFiles(files)).toEqual([...files.keys()]);
});

/** A zip in which each `Q` and `Z` of a name is another byte. */
function zipWithBytes(entries, [q, z]) {
  const text = Buffer.from(zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) }));
  return Buffer.from(
    text.toString('latin1').replaceAll('Q.', `${q}.`).replaceAll('Z.', `${z}.`),
    'latin1',
  );
}

test("names in the DOS letters of Windows' zips are read, and never taken for one another", async () => {
  const entries = { 'Q.cub': bytesOf(SCENE), 'Z.cub': bytesOf(SCENE), 'Q.png': pngOf([7]) };
  const levels = await loadLevels('a.zip', filesOf({ 'a.zip': zipWithBytes(entries, '\x82\x81') }));
  expect(levels.map(({ name, warnings }) => [name, warnings])).toEqual([
    ['é', []],
    ['ü', []],
  ]);
});

test('the Unicode name that an archiver adds to an entry is the one used', async () => {
  const extra = { 28789: Uint8Array.of(1, 0, 0, 0, 0, ...bytesOf('лес.txt')) };
  const zip = zipWithBytes({ 'Q.txt': [bytesOf(MAP), { extra }] }, '\xab');
  expect((await open({ 'a.zip': zip })).name).toBe('лес');
});

test('a zip that holds only a zip says to unpack it', async () => {
  const zip = zipSync({ 'inner.zip': zipSync({ 'a.txt': bytesOf(MAP) }) });
  expect((await diagnosticsOf({ 'a.zip': zip }))[0].message).toContain('open "inner.zip"');
});
