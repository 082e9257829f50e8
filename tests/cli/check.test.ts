import { truncateSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesOf, jsonLevel } from '../formats/fixtures.ts';
import { folderWith, OWN_ART } from './harness.ts';

const FILES = {
  'good.txt': '#####\n#E.X#\n#####\n',
  'locked.txt': '######\n#ERrX#\n######\n',
  'odd.txt': '###\n#.#\n###\n',
  'broken.json': '{\n  "map": [1 2]\n}',
};

test('a good level is one line and exit code 0', async () => {
  expect(await folderWith(FILES).bandcast('check good.txt')).toEqual({
    code: 0,
    out: 'good.txt: ok, 5×3 cells\n',
    err: '',
  });
});

test('a diagnostic is file:line:column, the line and a caret', async () => {
  const { code, out } = await folderWith(FILES).bandcast('check ./broken.json good.txt');
  expect(code).toBe(1);
  expect(out.split('\n')).toEqual([
    './broken.json:2:13: error: A comma is missing before this. [syntax]',
    '    "map": [1 2]',
    '              ^',
    './broken.json: failed, 1 error',
    'good.txt: ok, 5×3 cells',
    '',
  ]);
});

test('an exit that cannot be reached is an error at its cell', async () => {
  const { code, out } = await folderWith(FILES).bandcast('check locked.txt');
  expect(code).toBe(1);
  expect(out).toMatch(/^locked\.txt:2:5: error: Cell 4,1: .*red key.*\n {2}#ERrX#\n {6}\^\n/);
});

test('a warning fails only with --strict', async () => {
  const { bandcast } = folderWith(FILES);
  expect((await bandcast('check odd.txt')).code).toBe(0);
  expect((await bandcast('check --strict odd.txt')).code).toBe(1);
  expect((await bandcast('check --strict good.txt')).code).toBe(0);
});

test('--json prints one JSON value and nothing else, whatever the files', async () => {
  const { code, out, err } = await folderWith(FILES).bandcast(
    'check --json good.txt locked.txt gone.cub',
  );
  expect([code, err]).toEqual([2, '']);
  const unreachable = { code: 'unreachable-exit', line: 2, column: 5, cell: { x: 4, y: 1 } };
  expect(JSON.parse(out)).toMatchObject({
    ok: false,
    files: [
      { file: 'good.txt', ok: true, levels: [{ width: 5, height: 3 }], diagnostics: [] },
      { ok: false, diagnostics: [unreachable, { severity: 'warning', file: 'locked.txt' }] },
      { ok: false, levels: [], diagnostics: [{ code: 'missing-file' }] },
    ],
  });
});

test('every level of a zip is checked, and named within it', async () => {
  const zip = zipSync({
    '1.txt': bytesOf(FILES['good.txt']),
    '2.txt': bytesOf(FILES['locked.txt']),
  });
  const { out } = await folderWith({ 'all.zip': zip }).bandcast('check all.zip');
  expect(out).toMatch(/^all\.zip\/2\.txt:2:5: error.*all\.zip: failed, 2 levels/s);
});

test('images are found in the folders above, even above the working folder', async () => {
  const walls = ['NO', 'SO', 'WE', 'EA'].map((key) => `${key} art\\WALL.png\n`).join('');
  const scene = `${walls}F 0,0,0\nC 0,0,0\n111\n1N1\n111\n`;
  const { bandcast, pathOf } = folderWith({ ...OWN_ART, 'maps/a.cub': scene });
  expect((await bandcast('check --strict a.cub', { folder: pathOf('maps') })).code).toBe(0);
});

test('no folder is searched that the level does not name', async () => {
  const level = jsonLevel({ textures: { stone: 'deep-wall.png' } });
  const { bandcast } = folderWith({ 'a.json': level, 'b/deep-wall.png': OWN_ART['art/wall.png'] });
  expect((await bandcast('check a.json')).out).toContain('[missing-image]');
});

test('a file past the limit is refused by its size', async () => {
  const { bandcast, pathOf } = folderWith({ 'huge.cub': '' });
  // Node cannot read a file of this size whole, and the disk keeps it as a hole.
  truncateSync(pathOf('huge.cub'), 2 ** 32);
  const { code, out } = await bandcast('check huge.cub');
  expect([code, out]).toEqual([1, expect.stringMatching(/4096 MB.*limit.*64 MB/)]);
});
