import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isUnpainted } from '../../src/art/catalogue.ts';
import { LevelError } from '../../src/engine/level/diagnostics.ts';
import {
  addressSource,
  filesOfPack,
  findLevelFiles,
  loadGame,
  loadLevels,
  loadPack,
  writeZip,
} from '../../src/formats/index.ts';
import { findNameFaults } from '../../src/formats/pack/names.ts';
import { PACK_LIMITS } from '../../src/formats/pack/schema.ts';
import { soundFileOf } from '../../src/formats/pack/sounds.ts';
import { writePage } from '../../src/formats/page/write.ts';
import { completeTextures } from '../../src/formats/shared/textures/textures.ts';
import { bytesOf, comparable, filesOf, jsonLevel, pngOf, redsOf } from './fixtures.ts';
import { CELLAR, cellarFiles, OGG, PACK, WAV } from './packs.ts';

const openPack = (changes?, options?) =>
  loadPack('pack.json', filesOf(cellarFiles(changes)), options);
const zipOf = (contents) => zipSync(Object.fromEntries(filesOf(contents)));
const warningsOf = (pack) => [pack, ...pack.levels].flatMap(({ warnings }) => warnings);
const saidOf = (loading) =>
  loading.then(warningsOf, (error) =>
    error instanceof LevelError ? error.diagnostics : Promise.reject(error),
  );

/** All that a pack means. */
const meaningOf = ({ levels, textures, warnings, ...fields }) => ({
  ...fields,
  levels: levels.map(comparable),
  textures: comparable({ tiles: [], cells: [], textures, warnings }).textures,
});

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

test('a thing has the picture of its row, and is written without it', async () => {
  const pack = await openPack();
  expect(pack.levels[0].things).toMatchObject([{ type: 'cellar-key', texture: 'red-key' }]);
  expect(new TextDecoder().decode((await filesOfPack(pack)).get('01-cellar.json'))).not.toContain(
    'red-key',
  );
});

test('a declared texture with the name of a row comes before the row’s own', async () => {
  const own = ['"music"', '"textures": { "cellar-key": "#ff0000" }, "music"'];
  expect((await openPack({ 'cellar.json': own })).levels[0].things[0].texture).toBe('cellar-key');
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

describe('written', () => {
  const more = `"ending": "</script>", "subtitle": "", "logo": "ghost", "music": "dirge", "hud": [],
    "tally": ["time"], "colors": { "accent": "#ff0000", "text": "#000000" }`;
  const whole = () => openPack({ 'pack.json': ['"ending": "You got out."', more] });

  test('a pack reads back as the same, and gives the same bytes again', async () => {
    const pack = await whole();
    const zip = await writeZip(pack);
    const again = await loadPack('a.zip', filesOf({ 'a.zip': zip }));
    expect([meaningOf(again), warningsOf(again)]).toEqual([meaningOf(pack), []]);
    expect(await writeZip(again)).toEqual(zip);
    expect(Object.keys(unzipSync(zip)).sort()).toEqual([
      '01-cellar.json',
      'art/ghost.png',
      'audio/slam.wav',
      'audio/theme.ogg',
      'pack.json',
    ]);
  });

  test('a sound with two names is one file, also after it is read back', async () => {
    const pack = await openPack({ 'pack.json': ['"slam":', '"exit": "audio/slam.wav", "slam":'] });
    const again = await loadPack('a.zip', filesOf({ 'a.zip': await writeZip(pack) }));
    const paths = Object.keys(unzipSync(await writeZip(again)));
    expect(paths.filter((path) => path.endsWith('.wav'))).toEqual(['audio/exit.wav']);
    expect(again.sounds).toEqual(pack.sounds);
  });

  test('any text is a name', async () => {
    const pack = await openPack();
    for (const name of ['__proto__', '../A', 'a'])
      pack.sounds.set(name, { kind: 'wav', bytes: WAV });
    pack.rules = JSON.parse(
      '{ "monsters": { "__proto__": { "like": "imp" }, "ghost": { "like": "__proto__" } } }',
    );
    const again = await loadPack('pack.json', await filesOfPack(pack));
    expect([again.sounds, JSON.stringify(again.rules)]).toEqual([
      pack.sounds,
      JSON.stringify(pack.rules),
    ]);
  });

  test('a value that could not be read back is refused', async () => {
    await expect(writeZip({ ...(await openPack()), player: { speed: -1 } })).rejects.toThrow(
      /player.speed/,
    );
  });
});

describe('textures', () => {
  const levels = {
    'pack.json': PACK.replace('"cellar.json"', '"a.json", "b.json", "c.json"').replace(
      '"ghost": "art/ghost.png"',
      '"ghost-walk": "art/ghost.png", "poster": "art/ghost.png"',
    ),
    'a.json': jsonLevel({ defaults: { walls: 'poster' } }),
    'b.json': jsonLevel({ defaults: { walls: 'poster' }, textures: { poster: 'own.png' } }),
    'c.json': jsonLevel({ sky: 'sky-dusk' }),
    'own.png': pngOf([7, 8]),
  };

  test('none that is built in is painted until it is wanted, and the zip is the same', async () => {
    const pack = await openPack(levels, { paintsBuiltins: false });
    const zip = await writeZip(pack);
    expect([isUnpainted('sky-dusk'), warningsOf(pack)]).toEqual([true, []]);
    expect(pack.levels.flatMap(completeTextures)).toEqual([]);
    expect(await writeZip(pack)).toEqual(zip);
  });

  test('a level has those that a run may show, but not the scenery of others', async () => {
    const pack = await openPack(levels);
    const [a, b, c] = pack.levels.map(({ textures }) => textures);
    expect(a.get('poster')).toBe(pack.textures.get('poster'));
    expect(b.get('poster').images.map(redsOf)).toEqual([[7, 8]]);
    expect(c.has('poster')).toBe(false);
    expect(c.get('ghost-walk').images[0]).toBe(a.get('poster').images[0]);
  });

  test('it has a pose, and a decoration that it spawns, though another has them as scenery', async () => {
    const triggers = [{ on: 'start', do: [{ spawn: { type: 'poster', x: 0.5, y: 0.5 } }] }];
    const pack = await openPack({
      ...levels,
      'b.json': jsonLevel({ defaults: { walls: 'ghost-walk' } }),
      'c.json': jsonLevel({ version: 2, triggers }),
    });
    expect(warningsOf(pack)).toEqual([]);
    for (const name of ['poster', 'ghost-walk'])
      expect(pack.levels[2].textures.get(name)).toBe(pack.textures.get(name));
  });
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

test.each([
  ['cellar.json', '"say"', '"sya"', 'error unknown-action', '"say"'],
  ['cellar.json', '"ghost"', '"gohst"', 'error unknown-row', '"ghost"'],
  ['cellar.json', '"say": "Cold."', '"give": "celar-key"', 'error unknown-row', '"cellar-key"'],
  ['cellar.json', '"say": "Cold."', '"goTo": "celar"', 'error unknown-level', '"cellar"'],
  ['cellar.json', '"say": "Cold."', '"say": "", "open": "gaet"', 'warning unknown-tag', '"gate"'],
  [
    'cellar.json',
    '"say": "Cold."',
    '"order": { "tag": "hall", "state": "folow"',
    'error unknown-row',
    '"follow"',
    ' }',
  ],
  ['cellar.json', '"slam"', '"slma"', 'warning unknown-sound', '"slam"'],
  ['cellar.json', '"theme"', '"thme"', 'warning unknown-sound', '"theme"'],
  ['cellar.json', '"cellar"', '"celar"', 'warning unknown-door-key', '"cellar"'],
  ['cellar.json', '"cellar-key"', '"celar-key"', 'warning missing-image', '"cellar-key"'],
  ['pack.json', '"imp"', '"ipm"', 'error unknown-row', '"imp"'],
  ['pack.json', '"health": 10', '"drop": "medkit"', 'error unknown-row', '"medikit"'],
  [
    'pack.json',
    '"health": 10',
    '"sounds": { "pain": "slma"',
    'warning unknown-sound',
    '"slam"',
    ' }',
  ],
  ['pack.json', '"weapons": []', '"weapons": ["knif"', 'error unknown-row', '"knife"', ']'],
  ['pack.json', '"ending": "You got out."', '"logo": "gost"', 'warning missing-image', '"ghost"'],
  ['pack.json', '"ending"', '"endng"', 'warning unknown-key', '"ending"'],
  ['pack.json', '"cellar.json"', '"celar.json"', 'error missing-file', '"cellar.json"'],
  ['pack.json', '"audio/slam.wav"', '"audio/slam"', 'warning missing-sound', '"slam.wav"'],
])(
  'in %s, %s as %s is told with its place and the nearest name',
  async (file, from, to, kind, nearest, end = '') => {
    const files = cellarFiles({ [file]: [from, to + end] });
    const said = await saidOf(loadPack('pack.json', filesOf(files)));
    expect(said.map((each) => `${each.file} ${each.severity} ${each.code}`)).toEqual([
      `${file} ${kind}`,
    ]);
    const [{ message, line, column }] = said;
    expect(message).toContain(`Did you mean ${nearest}?`);
    const [wrong] = /"[^"]*"$/.exec(to);
    expect(files[file].split('\n')[line - 1].slice(column - 1, column - 1 + wrong.length)).toBe(
      wrong,
    );
  },
);

test('an empty pack.json is told as such', async () => {
  await expect(openPack({ 'pack.json': '\r\n' })).rejects.toThrow(/The file is empty/);
});

test('a file that is no sound is told by name, and the pack opens without it', async () => {
  const pack = await openPack({ 'audio/theme.ogg': 'fLaC' });
  expect([...pack.sounds.keys()]).toEqual(['slam']);
  expect(warningsOf(pack)).toMatchObject([
    { code: 'bad-sound', line: 7, message: expect.stringContaining('audio/theme.ogg') },
  ]);
});

test('the names of a pack in memory are checked too, and it can be stored with their faults', async () => {
  const pack = await openPack();
  expect(findNameFaults(pack)).toEqual([]);
  pack.rules = { monsters: { spectre: { like: 'imp' } } };
  pack.levels[0].things[0].texture = 'red-kye';
  for (const { textures } of [pack, ...pack.levels]) textures.delete('ghost');
  expect(
    findNameFaults(pack).map(({ code, level, path }) => `${code} ${level} ${path.join('.')}`),
  ).toEqual([
    'unknown-door-key 0 tiles.3.door.key',
    'unknown-row 0 triggers.0.do.2.spawn.type',
    'missing-image 0 things.0.texture',
  ]);
  pack.rules = { monsters: { ghost: { like: 'gone' } } };
  const again = await loadPack('pack.json', await filesOfPack(pack), { checksNames: false });
  expect(again.rules).toEqual(pack.rules);
});

test.each(['../secret', '/secret', 'art/../../secret', '..\\\\secret', 'file:///secret'])(
  'a pack does not read %s',
  async (path) => {
    const outside = { 'secret.png': pngOf([9]), 'secret.wav': WAV, 'secret.json': CELLAR };
    const text = PACK.replace('art/ghost', path)
      .replace('audio/slam', path)
      .replace('cellar.json', `${path}.json`);
    const files = filesOf({ ...outside, ...cellarFiles({ 'pack.json': text }, 'game/') });
    const asked = [];
    const source = { read: (each) => asked.push(each) && files.get(each), list: () => [] };
    for (const given of [files, source]) {
      const said = await saidOf(loadPack('game/pack.json', given));
      expect(said.map(({ message }) => message)).toEqual(
        Array(3).fill(expect.stringContaining('only its own folder')),
      );
    }
    expect(asked.filter((each) => !each.startsWith('game/'))).toEqual([]);
  },
);

test.each(['levels', 'textures', 'sounds'])(
  'too many %s are refused before any is read',
  async (kind) => {
    const paths = Array(PACK_LIMITS[kind] + 1).fill('a');
    const text = JSON.stringify({
      ...JSON.parse(PACK),
      [kind]: kind === 'levels' ? paths : { ...paths },
    });
    const asked = [];
    const source = { read: (path) => asked.push(path) && bytesOf(text), list: () => [] };
    await expect(loadPack('pack.json', source)).rejects.toThrow(`more ${kind} than the limit`);
    expect(asked).toEqual(['pack.json']);
  },
);

describe('at an address', () => {
  const serve = (contents, asked = []) => {
    const files = filesOf(contents);
    return addressSource('https://games.test/a?b', async (url) => {
      asked.push(url.href);
      const bytes = files.get(decodeURIComponent(url.pathname));
      return new Response(bytes ?? 'No', { status: bytes ? 200 : 404 });
    });
  };

  test('each file of a pack is fetched once', async () => {
    const asked = [];
    const changes = { 'pack.json': ['art/ghost', 'art/#1 ?'], 'art/#1 ?.png': pngOf([1, 2]) };
    const pack = await loadPack('pack.json', serve(cellarFiles(changes, '/a/'), asked));
    expect([meaningOf(pack), asked.length]).toEqual([meaningOf(await openPack()), 5]);
  });

  test('no path leads out of the folder', async () => {
    const asked = [];
    for (const path of ['../b', '/b', '//other.test/b', 'https://other.test/b', '%2e%2e/b'])
      expect(await serve({ '/b': 'secret' }, asked).read(path)).toBeUndefined();
    expect(asked.filter((href) => !href.startsWith('https://games.test/a/'))).toEqual([]);
  });

  test.each([
    ['pack.json', { status: 500 }, 'This file cannot be fetched: the server says 500.'],
    ['a/pack.json', { status: 500 }, 'This file cannot be fetched: the server says 500.'],
    ['pack.json', { headers: { 'Content-Length': `${2 ** 30}` } }, 'This file is 1024 MB'],
  ])('an error that is placed at %s does not name it again', async (path, answer, words) => {
    const files = addressSource('https://games.test/', async () => new Response('', answer));
    await expect(loadPack(path, files)).rejects.toThrow(`${path}: ${words}`);
  });

  test('a server’s error and a file with no end are told', async () => {
    const from = (response) =>
      loadPack(
        'pack.json',
        addressSource('https://games.test/', async () => response),
      );
    await expect(from(new Response('', { status: 500 }))).rejects.toThrow('the server says 500');
    const chunk = new Uint8Array(2 ** 24);
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
    await expect(from(new Response(endless))).rejects.toThrow('the limit for one file');
  });
});

test.each([
  ['monsters', '"health": 10 } }', '"health": 0 } }'],
  ['barrels', '"items":', '"barrels": { "keg": { "like": "barrel", "health": 0 } }, "items":'],
])('a row of %s with no health is a warning at that value', async (_, from, to) => {
  const said = warningsOf(await openPack({ 'pack.json': [from, to] }));
  expect(said).toMatchObject([{ severity: 'warning', code: 'no-health', file: 'pack.json' }]);
  const [{ line, column }] = said;
  expect(
    PACK.replace(from, to)
      .split('\n')
      [line - 1].slice(column - 1),
  ).toMatch(/^0 /);
});

test('a level with the name of an earlier one is a warning in its own file', async () => {
  const pack = await openPack({
    'pack.json': ['"cellar.json"', '"cellar.json", "attic.json"'],
    'attic.json': jsonLevel({ name: 'cellar', legend: { '.': {} }, map: ['.'] }),
  });
  expect(pack.levels.map(({ warnings }) => warnings)).toMatchObject([
    [],
    [{ code: 'duplicate-name', file: 'attic.json', message: expect.stringContaining('Level 1') }],
  ]);
  for (const level of pack.levels) level.name = '';
  expect(findNameFaults(pack)).toEqual([]);
});

test("a host's own page in place of a file means that the file is missing", async () => {
  const files = filesOf(cellarFiles());
  files.delete('audio/slam.wav');
  const source = addressSource('http://localhost/', async ({ pathname }) => {
    const body = files.get(pathname.slice(1)) ?? '\n<!DOCTYPE html><title>Home</title>';
    return new Response(body, { headers: { 'Content-Type': 'text/html' } });
  });
  expect(warningsOf(await loadPack('pack.json', source))).toMatchObject([
    { code: 'missing-sound' },
  ]);
  await expect(loadLevels('attic.json', source)).rejects.toThrow('There is no such file');
  expect(await source.read('game.html')).toBeDefined();
});
