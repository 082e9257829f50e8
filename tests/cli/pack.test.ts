import { symlinkSync } from 'node:fs';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadPack } from '../../src/formats/index.ts';
import { filesOf, jsonLevel } from '../formats/fixtures.ts';
import { cellarFiles, WAV } from '../formats/packs.ts';
import { folderWith } from './harness.ts';

const cellar = (changes?) => folderWith(cellarFiles(changes, 'game/'));

test('check takes a pack.json, its folder or its zip, and knows the keys of its items', async () => {
  const { bandcast } = cellar();
  expect((await bandcast('export game -o game.zip')).out).toContain('  game/audio/slam.wav\n');
  for (const path of ['game/pack.json', 'game', 'game/', 'game.zip'])
    expect(await bandcast(`check --strict ${path}`)).toEqual({
      code: 0,
      out: `${path}: ok, 8×1 cells\n`,
      err: '',
    });
});

test.each(['pack.json.txt', 'Pack.json.json'])(
  'a pack.json that Windows has saved as %s is found by name and in its folder',
  async (name) => {
    const { 'game/pack.json': text, ...others } = cellarFiles({}, 'game/');
    const { bandcast } = folderWith({ ...others, [`game/${name}`]: text });
    for (const path of [`game/${name}`, 'game'])
      expect((await bandcast(`check --strict ${path}`)).out).toBe(`${path}: ok, 8×1 cells\n`);
  },
);

test('check carries the variables of a pack from level to level', async () => {
  const levelWith = (trigger) => jsonLevel({ version: 2, triggers: [{ on: 'start', ...trigger }] });
  const { bandcast } = cellar({
    'pack.json': ['"cellar.json"', '"a.json", "b.json"'],
    'a.json': levelWith({ do: [{ set: { told: 1 } }, { finish: true }] }),
    'b.json': levelWith({ if: { told: 1 }, do: [{ finish: true }] }),
  });
  expect((await bandcast('check --strict game')).out).toBe('game: ok, 2 levels\n');
});

test('a fault in a pack is told in the file that has it', async () => {
  const { bandcast } = cellar({ 'cellar.json': ['"ghost"', '"gost"'] });
  const { code, out } = await bandcast('check game/');
  expect([code, out]).toEqual([
    1,
    expect.stringMatching(/^game\/cellar.json:\d+:\d+: error: .+"ghost"\?/),
  ]);
});

test('a level that is named without its pack gets a hint to name the pack', async () => {
  const { bandcast, write } = cellar();
  const hint = 'If game/cellar.json is a level of the pack in "game", name that folder instead.';
  expect((await bandcast('check game/cellar.json')).out).toContain(hint);
  expect((await bandcast('export game/cellar.json -o a.zip')).err).toContain(hint);
  expect(JSON.parse((await bandcast('check --json game/cellar.json')).out).ok).toBeDefined();
  write('game/plain.txt', '####\n#EX#\n####\n');
  expect((await bandcast('check game/plain.txt')).out).not.toContain('pack');
});

test('a symbolic link does not lead out of a pack', async () => {
  const { bandcast, pathOf, write } = cellar({ 'pack.json': ['audio/slam.wav', 'link.wav'] });
  write('private.wav', WAV);
  symlinkSync(pathOf('private.wav'), pathOf('game/link.wav'));
  symlinkSync(pathOf('game'), pathOf('shortcut'));
  const { code, out, err } = await bandcast('export shortcut -o a.zip');
  expect([code, err]).toEqual([0, expect.stringContaining('[missing-sound]')]);
  expect(out).not.toContain('.wav');
});

test('a pack is exported alone', async () => {
  const { bandcast } = cellar();
  expect(await bandcast('export game/cellar.json game -o a.zip')).toMatchObject({ code: 2 });
});

test('the zip for itch.io has only index.html, whose title is text, and opens as the pack', async () => {
  const title = '</title><script>alert(1)</script>';
  const { bandcast, read } = cellar({ 'pack.json': ['The cellar', title] });
  expect(await bandcast('export game --itch -o a.html')).toMatchObject({ code: 2 });
  expect(await bandcast('export game --itch -o a.zip')).toMatchObject({ code: 0, err: '' });
  const files = unzipSync(read('a.zip'));
  expect(Object.keys(files)).toEqual(['index.html']);
  expect(new TextDecoder().decode(files['index.html'])).not.toContain('<script>alert');
  const pack = await loadPack('a.zip', filesOf({ 'a.zip': read('a.zip') }));
  expect([pack.title, pack.sounds.get('slam').bytes]).toEqual([title, WAV]);
});

test('render draws the level and from the height that are asked for', async () => {
  const step = { floor: 1, walls: '#ff0000' };
  const tower = jsonLevel({
    version: 2,
    name: 'Tower',
    fog: { limit: 0 },
    defaults: { ceiling: 3, walls: '#0000ff' },
    legend: { '.': {}, s: step, '#': { solid: true } },
    map: ['..s#'],
  });
  const { bandcast, read } = cellar({
    'pack.json': ['"cellar.json"', '"cellar.json", "t.json"'],
    't.json': tower,
  });
  const middleOf = async (options) => {
    expect(await bandcast(`render game -o a.png --size 3x3 ${options}`)).toMatchObject({
      code: 0,
      err: '',
    });
    return [...decode(read('a.png')).data.subarray(16, 19)].map(Math.sign);
  };
  expect(await middleOf('--level 2')).toEqual([1, 0, 0]);
  expect(await middleOf('--level tower --eye 1.5')).toEqual([0, 0, 1]);
  expect(await bandcast('render game -o a.png --level towre')).toMatchObject({
    code: 2,
    err: expect.stringContaining('"Tower"?'),
  });
});

test('check warns of a row that a level with no pack names and the game lacks', async () => {
  const triggers = [{ on: 'start', do: [{ give: 'medkit' }] }];
  const { bandcast } = folderWith({ 'a.json': jsonLevel({ version: 2, triggers }) });
  expect(await bandcast('check a.json')).toMatchObject({
    code: 0,
    out: expect.stringContaining('"medikit"? [unknown-row]'),
  });
});

test('render shows a thing as its row has it', async () => {
  const row = [
    '"texture": "red-key"',
    '"texture": "#ffffff", "tint": "#00ff00", "fullbright": true',
  ];
  const { bandcast, read } = cellar({ 'pack.json': row });
  await bandcast('render game -o a.png --size 3x3');
  expect([...decode(read('a.png')).data.subarray(16, 19)].map(Math.sign)).toEqual([0, 1, 0]);
});
