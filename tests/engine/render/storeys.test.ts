import { describe, expect, test } from 'vitest';
import {
  canSee,
  createLight,
  createTile,
  createWorld,
  setTile,
} from '../../../src/engine/index.ts';
import { Heap } from '../../../src/engine/render/heap.ts';
import { lightAt, lightHeight } from '../../../src/engine/render/kernels/light.ts';
import {
  JOB_CHUNK_COLUMNS,
  JOB_CHUNKS,
  JOB_MAP,
  JOB_SIZE,
} from '../../../src/engine/render/layout.ts';
import { Lighting } from '../../../src/engine/render/light/lighting.ts';
import { Patch } from '../../../src/engine/render/light/map.ts';
import { Atlas } from '../../../src/engine/render/world/atlas.ts';
import { Grid } from '../../../src/engine/render/world/grid.ts';
import { dice, room, sketch } from './worlds.ts';

const lamp = (x, y, z, fields) => createLight({ x, y, z, radius: 32, ...fields });
const slab = { bottom: 1, top: 1.25 };
const steps = (from, to, count = 40) =>
  Array.from({ length: count + 1 }, (_, at) => from + ((to - from) * at) / count);

/** A level's light map. `at` gives the red light at a place, where 128 is full. */
function mapOf(level, scene = {}, eye = { x: -9, y: 0, z: 0 }) {
  const heap = new Heap((pages) => ({ buffer: new ArrayBuffer(pages * 65536) }));
  const grid = new Grid(level, new Atlas(heap, level, false));
  Array.from(grid.load());
  const lighting = new Lighting(heap, grid, true);
  for (const _ of lighting.bakeAll({}));
  const [job, table] = [heap.allocate(JOB_SIZE), heap.allocate(lighting.map.chunks.length)];
  heap.words[job + JOB_CHUNKS] = table;
  heap.words[job + JOB_CHUNK_COLUMNS] = lighting.map.columns;
  heap.doubles.set([level.width, level.height], job / 2 + JOB_MAP);
  const prepare = () => lighting.prepare(scene, table, new Patch().set(0, 0, 9999, 9999), eye);
  prepare();
  const at = (x, y, z) => lightAt(heap, job, x, y, lightHeight(z)) & 255;
  const over = (z, [left, right] = [0, level.width]) =>
    steps(left, right).flatMap((x) => steps(0, level.height).map((y) => at(x, y, z)));
  function change(x, y, tile) {
    setTile(level, x, y, tile);
    const area = grid.clip({ x, y, width: 1, height: 1 }, 1);
    grid.read(area);
    lighting.invalidate([area]);
    prepare();
  }
  return { at, over, change };
}

describe.each([
  ['a baked light', (rows, legend, lights) => mapOf(sketch(rows, legend, { ambient: 0, lights }))],
  [
    'a moving light',
    (rows, legend, lights) => mapOf(sketch(rows, legend, { ambient: 0 }), { lights }),
  ],
])('%s', (_, light) => {
  test.each([0, 1, 2])('on storey %i of three lights that storey alone', (storey) => {
    const house = { '.': { ceiling: 3.5, prisms: [slab, { bottom: 2.25, top: 2.5 }] } };
    const { over } = light(room(11, 10), house, [lamp(7.6, 7.3, 0.5 + 1.25 * storey)]);
    for (const other of [0, 1, 2]) {
      const lights = [0.02, 0.5, 0.98].flatMap((z) => over(z + 1.25 * other));
      if (other === storey) expect(Math.min(...lights)).toBeGreaterThan(90);
      else expect(Math.max(...lights)).toBe(0);
    }
  });

  test.each([
    ['on top of', 1.25, 1.3, 0.9],
    ['on the underside of', 1, 0.9, 1.3],
  ])('that lies %s a floor lights that side of it', (_, z, lit, unlit) => {
    const { at } = light(room(4, 4), { '.': { ceiling: 3, prisms: [slab] } }, [lamp(2, 2, z)]);
    expect([at(3, 3, lit) > 100, at(3, 3, unlit)]).toEqual([true, 0]);
  });

  test('under a bridge lights the path and not the top of the bridge', () => {
    const legend = {
      '.': { sky: true, ceiling: 3 },
      '=': { sky: true, ceiling: 3, prisms: [slab] },
    };
    const { over } = light(Array(3).fill('..=..'), legend, [lamp(2.5, 1.5, 0.5)]);
    expect(Math.min(...over(0.02))).toBeGreaterThan(100);
    expect(Math.max(...over(1.27, [2, 3]))).toBe(0);
  });

  test('in an attic does not light the pitched roof from outside', () => {
    const roof = (rise) => ({
      sky: true,
      ceiling: 4,
      prisms: [{ bottom: 1.4, top: 1.5, bottomSlope: [rise, 0], topSlope: [rise, 0] }],
    });
    const { at } = light(['/V', '/V'], { '/': roof(0.8), V: roof(-0.8) }, [lamp(1, 1, 1.4)]);
    for (const x of steps(0, 2)) {
      const top = 1.9 - 0.8 * Math.abs(x - 1);
      expect([at(x, 1, top + 0.22), at(x, 1, top - 0.32) > 100]).toEqual([0, true]);
    }
  });

  test('is stopped by a pillar, but not by a see-through one or one below it', () => {
    const behind = (fields) =>
      light(['..o..'], { o: { prisms: [{ radius: 0.3, ...fields }] } }, [lamp(0.5, 0.5, 0.5)]).at(
        4,
        0.5,
        0.02,
      );
    expect(behind({})).toBe(0);
    expect(behind({ seeThrough: true })).toBeGreaterThan(100);
    expect(behind({ top: 0.3 })).toBeGreaterThan(100);
  });

  test('is stopped by a ridge of sloped floors, and lights the slope that faces it', () => {
    const ridge = (rise) => ({ ceiling: 3, floor: 0.5, floorSlope: [rise, 0] });
    const legend = { '.': { ceiling: 3 }, '/': ridge(1), V: ridge(-1) };
    const { at } = light(['../V..'], legend, [lamp(0.5, 0.5, 0.5)]);
    expect([at(2.25, 0.5, 0.5) > 100, at(2.75, 0.5, 1) > 100, at(5, 0.5, 0.02)]).toEqual([
      true,
      true,
      0,
    ]);
  });

  test('is even along the foot of a diagonal wall', () => {
    const wedge = {
      prisms: [
        {
          outline: [
            [0, 1],
            [1, 0],
            [1, 1],
          ],
        },
      ],
    };
    const { at } = light(['.../', '../#', './##', '/###'], { '/': wedge }, [lamp(0.5, 1.5, 0.5)]);
    expect(Math.min(...steps(0.3, 3.7, 200).map((x) => at(x, 4 - x, 0.02)))).toBeGreaterThan(110);
  });

  test.each([
    [0, 0],
    [0, 0.1],
    [0.3, 0.3],
    [0.45, 0.55],
    [0.5, 0.5],
    [0.9, 1],
  ])('hardly shows behind a wall from %f to %f of a cell', (west, east) => {
    const outline = [
      [west, 0],
      [west, 1],
      ...(east > west
        ? [
            [east, 1],
            [east, 0],
          ]
        : []),
    ];
    const { over } = light(Array(3).fill('.|.'), { '|': { prisms: [{ outline }] } }, [
      lamp(0.4, 1.2, 0.5),
    ]);
    expect(Math.max(...over(0.02, [1 + east, 3]))).toBeLessThan(128 / 4);
    expect(Math.max(...over(0.5, [1.25 + east, 3]))).toBe(0);
    expect(Math.min(...over(0.5, [0, 0.75 + west]))).toBeGreaterThan(128 * 0.7);
  });

  test('with a cone lights only that, and fades toward its edges', () => {
    const { at } = light(room(17, 17), {}, [lamp(8.5, 8.5, 0.5, { angle: 2, cone: 1 })]);
    const round = (turn) => at(8.5 + 6 * Math.cos(2 + turn), 8.5 + 6 * Math.sin(2 + turn), 0.5);
    for (const side of [-1, 1]) {
      expect(round(0.15 * side)).toBeGreaterThan(110);
      const edge = [0.15, 0.3, 0.38, 0.45, 0.56].map((turn) => round(turn * side));
      expect(edge.every((value, index) => index === 0 || value < edge[index - 1])).toBe(true);
      expect(Math.max(...steps(0.56, Math.PI).map((turn) => round(turn * side)))).toBe(0);
    }
  });

  test('with a narrow cone does not flicker on a wall that it moves along', () => {
    const spots = steps(1, 1.25, 10).map((y) =>
      light(room(3, 3), {}, [lamp(2.7, y, 0.5, { cone: 0.6 })]).at(3, y, 0.5),
    );
    expect(Math.min(...spots)).toBeGreaterThan(0.75 * Math.max(...spots, 100));
  });

  test('with a cone at the eye lights a dark room fully, and does not turn a lit one white', () => {
    const eye = { x: 0.5, y: 1.5, z: 0.5 };
    const scene = { lights: [lamp(eye.x, eye.y, eye.z, { angle: 0, cone: 1 })] };
    const [dark, dim, lit] = [0x000000, 0x808080, 0xffffff].map((ambient) =>
      mapOf({ ...sketch(room(5, 3)), ambient }, scene, eye).at(3, 1.5, 0.5),
    );
    expect(dark).toBeGreaterThan(120);
    expect(dim).toBeGreaterThan(dark);
    expect(lit).toBeGreaterThan(dim);
    expect(lit).toBeLessThan(128 * 1.3);
  });
});

function randomShapes(seed) {
  const { between, pick, chance, some } = dice(seed);
  const corner = () => [between(0, 1), between(0, 1)];
  const prism = () => {
    const bottom = between(0.3, 2);
    const slope = pick([undefined, [between(-0.3, 0.3), between(-0.3, 0.3)]]);
    return {
      ...pick([
        {},
        { radius: between(0.1, 0.5) },
        { outline: [corner(), corner()] },
        { outline: [corner(), corner(), corner()] },
      ]),
      ...pick([
        {},
        { top: bottom },
        { bottom, top: bottom + 0.3, bottomSlope: slope, topSlope: slope },
      ]),
      seeThrough: chance(0.15),
    };
  };
  const tile = () => ({
    ceiling: 3,
    floorSlope: pick([undefined, undefined, [between(-0.5, 0.5), between(-0.5, 0.5)]]),
    prisms: some(2, prism),
  });
  const legend = { '.': { ceiling: 3 }, a: tile(), b: tile(), c: tile(), d: tile() };
  const rows = room(10, 10).map((row) => row.replace(/./g, () => pick([...'.......abcd'])));
  const lights = [lamp(between(0, 10), between(0, 10), between(0.6, 2.8))];
  return { rows, legend, lights, pick };
}

test('among random prisms, a light reaches the points at its height that sight does', () => {
  const counts = { lit: 0, unlit: 0, shaped: 0 };
  for (let seed = 1; seed <= 30; seed++) {
    const { rows, legend, lights } = randomShapes(seed);
    const level = sketch(rows, legend, { ambient: 0 });
    const [world, { at }, [from]] = [createWorld(level), mapOf(level, { lights }), lights];
    for (const x of steps(0.25, 9.75, 19)) {
      for (const y of steps(0.25, 9.75, 19)) {
        // Close to a prism a point stands for the places round it, so those must agree.
        const near = steps(0, 2 * Math.PI, 12).map((turn) => [
          0.36 * Math.cos(turn),
          0.36 * Math.sin(turn),
        ]);
        const seen = [[0, 0], ...near].map(([dx, dy]) =>
          canSee(world, from, { x: x + dx, y: y + dy, z: from.z }),
        );
        if (new Set(seen).size > 1) continue;
        const isOpen = rows[Math.floor(y)][Math.floor(x)] === '.';
        if (!seen[0] && !isOpen) continue;
        expect(at(x, y, from.z) > 0, `seed ${seed} at ${x},${y}`).toBe(seen[0]);
        counts[seen[0] ? (isOpen ? 'lit' : 'shaped') : 'unlit']++;
      }
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(500);
});

test('after prisms are added and removed, the light is that of a new bake', () => {
  for (let seed = 1; seed <= 6; seed++) {
    const { rows, legend, lights, pick } = randomShapes(seed);
    const level = sketch(rows, legend, { ambient: 0x101010, lights });
    const map = mapOf(level);
    const tiles = [...level.tiles, createTile({ ...level.tiles[0], prisms: [slab] })];
    for (let count = 0; count < 8; count++)
      map.change(pick([0, 3, 7, 8]), pick([1, 7, 8]), pick(tiles));
    for (const z of [0.1, 1, 1.5, 2.5]) expect(map.over(z)).toEqual(mapOf(level).over(z));
  }
});
