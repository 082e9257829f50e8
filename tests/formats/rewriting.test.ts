// Writing a level back into the text that it was read from.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { setTile, tileAt } from '../../src/engine/level/cells.ts';
import { createLight, createThing } from '../../src/engine/level/level.ts';
import { createTile } from '../../src/engine/level/tile.ts';
import { resolveTexture, writeLevel, writeZip } from '../../src/formats/index.ts';
import { withoutSource } from '../../src/formats/json/source.ts';
import { comparable, jsonLevel, open, pngOf } from './fixtures.ts';

const TYPED = `// The cellar, by hand.
{
  "$schema": "../level.schema.json",
  "format": "bandcast-level", "version": 1,
  "name": "Cellar",
  "author": { "name": "me" }, // not a field of the format
  "ambient": "#80FFaa",
  "fog": { "distance": 2e1 },
  "start": { "x": 1.50, "y": 1.5 },
  "textures": {
    "poster": { "image": "./Art\\\\poster.png", "fps": 8 }, /* a photo */
    "spare": "brick",
  },
  "defaults": { "ceiling": 2 },
  "legend": {
    "#": { "solid": true, "walls": "poster" },
    ".": {},
    // Steps
    "a": { "floor": 0.25, "note": 1 },
    "t": { "like": "a", "thing": "torch", "light": { "color": "#FFB060" } },
    "?": { "like": "a", "damage": 5 } // for later
  },
  "map": [
    "######", // north
    "#..at#",
    "######"
  ],
  "things": [
    { "x": 1.5, "y": 1.5, "type": "imp", "texture": "imp" }, // first
    { "x": 2.5, "y": 1.5, "type": "medikit", "scale": 1 } // second
  ]
}
`;

const ART = { 'art/poster.png': pngOf([1, 2]) };
const openTyped = (text = TYPED) => open({ 'a.json': text, ...ART });
const jsonIn = (zip) => Buffer.from(Object.values(unzipSync(zip))[0]).toString();

/** The lines that an edit takes out of the typed file, and those that it puts in. */
async function linesChangedBy(edit) {
  const level = await openTyped();
  edit(level);
  const [before, after] = [TYPED, writeLevel(level)].map((text) => text.split('\n'));
  const only = (lines, others, sign) =>
    lines.filter((line) => !others.includes(line)).map((line) => sign + line.trim());
  return [...only(before, after, '-'), ...only(after, before, '+')];
}

/** What a level means, whatever the order of its things and the built-in textures that it has ready. */
function meaningOf(level) {
  const sorted = (markers) =>
    markers.map((one) => JSON.stringify(Object.entries(one).sort())).sort();
  const { textures, things, lights, ...fields } = comparable(level);
  const own = ['poster', 'spare'].map((name) => textures.get(name));
  return { ...fields, own, things: sorted(things), lights: sorted(lights) };
}

test('a level that is not changed is written exactly as it was typed, and so is a copy of it', async () => {
  const level = await openTyped();
  expect([writeLevel(level), writeLevel({ ...level })]).toEqual([TYPED, TYPED]);
});

test.each(['showcase', 'keep', 'foundry', 'abyss'])('%s is written as it is', async (name) => {
  const text = readFileSync(`public/levels/${name}.json`, 'utf8');
  expect(writeLevel(await open({ 'a.json': text }))).toBe(text);
});

describe('an edit changes only its own values', () => {
  test.each([
    [
      'a name, and a new setting after it',
      (level) => Object.assign(level, { name: 'Crypt', message: 'Hello' }),
      ['-"name": "Cellar",', '+"name": "Crypt",', '+"message": "Hello",'],
    ],
    [
      'a part of the fog',
      (level) => Object.assign(level.fog, { limit: 0.5 }),
      ['-"fog": { "distance": 2e1 },', '+"fog": { "distance": 2e1, "limit": 0.5 },'],
    ],
    [
      'a cell that becomes an unused kind',
      (level) => setTile(level, 2, 1, createTile({ ceiling: 2, floor: 0.25, damage: 5 })),
      ['-"#..at#",', '+"#.?at#",'],
    ],
    [
      'a cell that becomes a new kind',
      (level) => setTile(level, 0, 0, createTile({ ceiling: 2, solid: true })),
      [
        '-"?": { "like": "a", "damage": 5 } // for later',
        '-"######", // north',
        '+"?": { "like": "a", "damage": 5 }, // for later',
        '+"%": { "solid": true }',
        '+"%#####", // north',
      ],
    ],
    [
      'a thing of another type, which keeps its picture',
      (level) => Object.assign(level.things[0], { type: 'zombie', x: 2 }),
      [
        '-{ "x": 1.5, "y": 1.5, "type": "imp", "texture": "imp" }, // first',
        '+{ "x": 2, "y": 1.5, "type": "zombie", "texture": "imp" }, // first',
      ],
    ],
    [
      'a thing that is removed, which leaves its comment',
      (level) => level.things.shift(),
      ['-{ "x": 1.5, "y": 1.5, "type": "imp", "texture": "imp" }, // first', '+// first'],
    ],
    [
      'a new thing, beside one that the legend places',
      (level) => level.things.push(createThing({ type: 'urn', x: 3.5, y: 1.5 })),
      [
        '-{ "x": 2.5, "y": 1.5, "type": "medikit", "scale": 1 } // second',
        '+{ "x": 2.5, "y": 1.5, "type": "medikit", "scale": 1 }, // second',
        '+{ "type": "urn", "x": 3.5, "y": 1.5 }',
      ],
    ],
    [
      'a thing and light of the legend that are removed',
      (level) => [level.things.pop(), level.lights.pop()],
      ['-"#..at#",', '+"#..aa#",'],
    ],
    [
      'the size of a picture',
      ({ textures }) => textures.set('spare', { ...textures.get('spare'), width: 3 }),
      ['-"spare": "brick",', '+"spare": { "image": "brick", "width": 3 },'],
    ],
  ])('%s', async (_, edit, lines) => {
    expect(await linesChangedBy(edit)).toEqual(lines);
  });
});

test('a zip keeps the text but for the paths of its art, and no path from the top of a disk', async () => {
  const packed = TYPED.replace('./Art\\\\poster.png', 'art/poster.png');
  expect(jsonIn(await writeZip([await openTyped()]))).toBe(packed);
  for (const folder of ['/home/me/', 'C:\\\\Users\\\\me\\\\', 'file:///home/me/']) {
    const level = await openTyped(TYPED.replace('../', folder));
    expect(jsonIn(await writeZip([level]))).toBe(packed.replace('../', ''));
  }
});

test('an unused kind of cell goes with the picture that it names, so the file opens cleanly', async () => {
  const legend = { '#': { solid: true }, '.': {}, p: { walls: 'poster' } };
  const level = await openTyped(jsonLevel({ legend, textures: { poster: 'art/poster.png' } }));
  level.textures.delete('poster');
  expect((await open({ 'a.json': writeLevel(level) })).warnings).toEqual([]);
});

test('without its source, a level reads back with its things in the same order', async () => {
  const level = await openTyped();
  level.things.push(createThing({ type: 'urn', x: 3.5, y: 1.5 }));
  const text = writeLevel(withoutSource(level));
  expect(text).not.toContain('//');
  expect((await openTyped(text)).things).toEqual(level.things);
});

test.each([
  [600, true],
  [22_000, false],
])('with %i new kinds of cell, it is %s that the typed keys still serve', async (count, kept) => {
  const map = Array(count / 100).fill('.'.repeat(100));
  const level = await open({ 'a.json': `// mine\n${jsonLevel({ map })}` });
  for (const cell of level.cells.keys()) {
    level.cells[cell] = level.tiles.push(createTile({ floor: -cell / 512 })) - 1;
  }
  const text = writeLevel(level);
  expect(text.startsWith('// mine')).toBe(kept);
  expect(meaningOf(await open({ 'a.json': text }))).toEqual(meaningOf(level));
});

const cell = fc.record({ x: fc.nat(5), y: fc.nat(2) });
const edit = fc.record({
  kind: fc.nat(9),
  cell,
  other: cell,
  at: fc.nat(3),
  value: fc.constantFrom(0.25, 1, 2),
});

function apply(level, { kind, cell: { x, y }, other, at, value }) {
  const middle = { x: x + 0.5, y: y + 0.5 };
  const { things, lights, textures, width } = level;
  if (kind === 0) setTile(level, x, y, tileAt(level, other.x, other.y));
  if (kind === 1) setTile(level, x, y, createTile({ floor: value, walls: 'moss' }));
  if (kind === 2) things.splice(at, 0, createThing({ type: at ? 'torch' : 'imp', ...middle }));
  if (kind === 3) (value > 1 ? lights : things).splice(at % 2, 1 + (at >> 1));
  if (kind === 4 && things[at]) things[at] = { ...things[at], ...middle, scale: value };
  if (kind === 5) lights.push(createLight({ ...middle, color: 0xffb060, ...(at && { tag: 'a' }) }));
  if (kind === 6) Object.assign(level, { message: at ? `${at}` : undefined, ambient: at });
  if (kind === 7) level.start = { ...middle, angle: (at * Math.PI) / 2 };
  if (kind === 8 && at) textures.set('spare', { ...resolveTexture('lava'), height: value });
  if (kind === 8 && !at) textures.delete('spare');
  if (kind === 9) {
    level.cells = Uint32Array.from([...level.cells.subarray(0, width), ...level.cells]);
    level.height++;
  }
}

test('whatever the layout and the edits, the file means the edited level and keeps its comments', async () => {
  const tokens = TYPED.replace(/\/\/ .*|\/\*.*\*\//g, '').match(/"(\\.|[^"])*"|[\w.]+|\S/g);
  const gap = fc.constantFrom('', '', '', ' ', '\n', '\n\n\t', ' // a, ]\n', '/* b, } */');
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  const property = fc.asyncProperty(gaps, fc.array(edit), async (spaces, edits) => {
    const text = tokens.map((token, at) => spaces[at] + token).join('');
    const level = await openTyped(text);
    for (const one of edits) apply(level, one);
    const written = writeLevel(level);
    const again = await openTyped(written);
    expect(meaningOf(again)).toEqual(meaningOf(level));
    expect(writeLevel(again)).toBe(written);
    // A comment goes only with a value that it is inside of.
    if (edits.some(({ kind }) => [2, 3, 4, 8].includes(kind))) return;
    expect(written.match(/\/\/ a|\/\* b/g)).toEqual(text.match(/\/\/ a|\/\* b/g));
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});
