import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as bandcast from '../src/index.ts';

const read = (path) => readFileSync(path, 'utf8');
const values = { ...bandcast };
const reference = read('docs/api.md');

/** Each name in src/index.ts, types too, with the file that it comes from. */
const exported = [
  ...read('src/index.ts').matchAll(/export (?:type )?{([^}]+)} from '(.+)'/g),
].flatMap(([, names, file]) =>
  names.match(/\b(?!type\b)\w+/g).map((name) => ({ name, file: join('src', file) })),
);

test('every public name is exported by name', () => {
  expect(read('src/index.ts')).not.toMatch(/export (type )?\*/);
  expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(bandcast)));
});

test('the reference has a row for every export, and for nothing else', () => {
  const rows = [...reference.matchAll(/^\| `(\w+)[(`]/gm)].map(([, name]) => name);
  expect(rows.sort()).toEqual(exported.map(({ name }) => name).sort());
});

test('every export has a doc comment', () => {
  const bare = exported.filter(({ name, file }) => {
    const declared = `export (async )?(function|const|class|interface|type) ${name}\\b`;
    return !new RegExp(`\\*/\\n${declared}`).test(read(file));
  });
  expect(bare).toEqual([]);
});

test.each([
  ['Renderer', 'renderer'],
  ['GameOptions', 'options'],
])('the reference has every member of %s', (type, prefix) => {
  const { file } = exported.find(({ name }) => name === type);
  const [body] = new RegExp(`interface ${type} {.*?\\n}`, 's').exec(read(file));
  const members = [...body.matchAll(/^ {2}(?:readonly )?(\w+)/gm)].map(([, name]) => name);
  const listed = [...reference.matchAll(new RegExp(`\`${prefix}\\.(\\w+)`, 'g'))];
  expect(listed.map(([, name]) => name).sort()).toEqual(members.sort());
});

test.each([
  ['createTile', {}],
  ['createThing', { x: 1, y: 2 }],
  ['createLight', { x: 1, y: 2 }],
  ['createBody', { x: 1, y: 2 }],
  ['createLevel', { width: 1, height: 1, tiles: [bandcast.createTile()] }],
  ['createPack', { levels: [] }],
  ['createCommand', {}],
  ['createTexture', {}, { width: 1, height: 1, pixels: new Uint8Array(4) }],
])('%s takes a field that is undefined as left out', (name, needed, ...before) => {
  const usual = values[name](...before, needed);
  const unset = Object.fromEntries(Object.keys(usual).map((field) => [field, undefined]));
  expect(values[name](...before, { ...unset, ...needed })).toEqual(usual);
});

test('createTexture refuses a list with no image', () => {
  expect(() => bandcast.createTexture([])).toThrow('createTexture needs at least one image');
});

test('findProblems says what it takes, in place of a list or a promise', async () => {
  const level = bandcast.parseLevel('E.X');
  for (const given of [[await level], level, undefined])
    expect(() => bandcast.findProblems(given)).toThrow('findProblems takes a level or a pack');
});

test('findProblems warns of a row with no health and of a repeated name, in a pack made in code', async () => {
  const levels = await Promise.all(['E.X', 'E.z.X'].map((text) => bandcast.parseLevel(text)));
  for (const level of levels) level.name = 'Hall';
  const rules = { monsters: { zombie: { health: 0 } } };
  expect(bandcast.findProblems(bandcast.createPack({ levels, rules }))).toMatchObject([
    { severity: 'warning', code: 'no-health', level: 1, x: Math.floor(levels[1].things[0].x) },
    { severity: 'warning', code: 'duplicate-name', level: 1 },
  ]);
  expect(bandcast.findProblems(levels[1], rules)).toMatchObject([{ code: 'no-health' }]);
  const mended = { monsters: { zombie: { health: 5 } } };
  const pack = bandcast.createPack({ levels: [levels[1]], rules });
  expect(bandcast.findProblems(pack, mended)).toEqual([]);
});

test('useCell says what it takes, when findUsable has found nothing', async () => {
  const world = bandcast.createWorld(await bandcast.parseLevel('E..X'));
  const nothing = bandcast.findUsable(world, world.level.start);
  expect(() => bandcast.useCell(world, nothing)).toThrow('useCell takes what findUsable has found');
});

test.each(['readSave', 'playReplay', 'decodeImage'])(
  '%s says how to mend bytes that are not a Uint8Array',
  async (name) => {
    for (const given of [new ArrayBuffer(32), 'BANDSAVE', undefined])
      await expect(values[name](given)).rejects.toThrow('must be given as a Uint8Array');
  },
);
