import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findLevelFiles, loadGame, loadLevels, loadPack } from '../../../src/formats/index.ts';
import { PACK_LIMITS } from '../../../src/formats/pack/schema.ts';
import { soundFileOf } from '../../../src/formats/pack/sounds.ts';
import { writePage } from '../../../src/formats/page/write.ts';
import { filesOf, jsonLevel, redsOf } from '../fixtures.ts';
import { cellarFiles, OGG, PACK, WAV } from '../packs.ts';
import { meaningOf, openPack, warningsOf } from './opening.ts';

const zipOf = (contents) => zipSync(Object.fromEntries(filesOf(contents)));

test('a pack is read with its levels, pictures, sounds and rows', async () => {
  const pack = await openPack();
  expect(pack).toMatchObject({
    title: 'The cellar',
    ending: 'You got out.',
    player: { weapons: [] },
  });
  expect(pack.rules.monsters).toEqual({ ghost: { like: 'imp', health: 10 } });
  expect([...pack.sounds]).toEqual([
    ['slam', { kind: 'wav', bytes: WAV }],
    ['theme', { kind: 'ogg', bytes: OGG }],
  ]);
  expect(pack.levels[0].textures.get('ghost').images.map(redsOf)).toEqual([[1, 2]]);
  expect(warningsOf(pack)).toEqual([]);
});

describe('the manual', () => {
  const manual = readFileSync('docs/pack-format.md', 'utf8');

  test('its example opens cleanly', async () => {
    const [, example] = /```json\n(.*?)```/s.exec(manual);
    expect(warningsOf(await openPack({ 'pack.json': example }))).toEqual([]);
  });

  test('it has every field, choice and limit', () => {
    const { properties } = JSON.parse(readFileSync('public/pack.schema.json', 'utf8'));
    const { player, colors, hud, tally } = properties;
    const fields = [properties, player.properties, colors.properties].flatMap(Object.keys);
    const words = [...fields, ...hud.items.enum, ...tally.items.enum].map((word) => `\`${word}\``);
    const limits = Object.values(PACK_LIMITS).map((limit) => limit.toLocaleString('en'));
    expect([...words, ...limits].filter((text) => !manual.includes(text))).toEqual([]);
  });
});

test.each([
  ['its folder', 'game', () => cellarFiles({}, 'game/')],
  ['the top folder', '.', () => cellarFiles()],
  ['a zip', 'a.zip', () => ({ 'a.zip': zipOf(cellarFiles()) })],
  ['a zip of its folder', 'a.zip', () => ({ 'a.zip': zipOf(cellarFiles({}, 'game/')) })],
  ['a page', 'a.html', () => ({ 'a.html': writePage('', zipOf(cellarFiles()), '') })],
  [
    'a page in a zip',
    'a.zip',
    () => ({ 'a.zip': zipOf({ 'index.html': writePage('', zipOf(cellarFiles()), '') }) }),
  ],
  ['a file with another name', 'game.json', () => ({ ...cellarFiles(), 'game.json': PACK })],
])('a pack opens from %s', async (_, path, contents) => {
  expect(meaningOf(await loadPack(path, filesOf(contents())))).toEqual(meaningOf(await openPack()));
});

test('a zip with no pack is levels, also if one is named pack.json or another program has one', async () => {
  for (const text of [jsonLevel(), '{ "frames": {} }']) {
    const files = filesOf({ 'a.zip': zipOf({ 'a.json': jsonLevel(), 'pack.json': text }) });
    expect(await loadGame('a.zip', files)).toBeInstanceOf(Array);
    expect(await loadPack('a.zip', files)).toMatchObject({ title: '', rules: {} });
  }
});

test('where levels are asked for, a pack gives its own', async () => {
  expect(await loadLevels('pack.json', filesOf(cellarFiles()))).toMatchObject([{ name: 'cellar' }]);
});

test('among dropped files, a pack stands for the levels in its folder', () => {
  const files = filesOf({ 'a.json': jsonLevel(), ...cellarFiles({}, 'game/') });
  expect(findLevelFiles(files)).toEqual(['game/pack.json', 'a.json']);
});

test.each([
  ['wav', 'RIFF\n\0\0\0WAVE'],
  ['ogg', 'OggS'],
  ['mp3', 'ID3\x04'],
  ['mp3', '\0\0\xff\xfb\x90'],
  [undefined, 'RIFF\0\0\0\0WEBP'],
  [undefined, '\xff\xf1\x50'],
  [undefined, '\xff\xfeh\0'],
  [undefined, ''],
])('a sound is known by its bytes: %s', (kind, start) => {
  expect(soundFileOf(Buffer.from(start, 'latin1'))?.kind).toBe(kind);
});
