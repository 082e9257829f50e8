// A lattice keeps its nodes and links from search to search. They must be those that a new one would make.
import { expect, test } from 'vitest';
import {
  changeCell,
  createThing,
  createTile,
  placeBody,
  removeBody,
  setTile,
  stepWorld,
  tileAt,
  useCell,
} from '../../../src/engine/index.ts';
import { startRun } from '../../../src/game/rules/index.ts';
import { hubOf, linksOf } from '../../../src/game/rules/path-links.ts';
import { Lattice } from '../../../src/game/rules/path-nodes.ts';
import { DIVISIONS } from '../../../src/game/rules/path-rooms.ts';
import { NOISE } from '../../../src/game/rules/paths.ts';
import { diceOf, randomShapedLevel } from '../../engine/sim/shaped-worlds.ts';
import { levelOf } from '../../engine/sim/sketch.ts';

const SIDE = 7;
const TRAVELLERS = [
  { way: 'walks', radius: 0.3, height: 0.7 },
  { way: 'flies', radius: 0.45, height: 0.5 },
  NOISE,
];
const MOVERS = [
  { push: { cells: 2 } },
  { door: { texture: 'door', key: 'red' } },
  { door: { texture: 'door' } },
  { lift: { to: 1 } },
];
const STILL = [{}, { solid: true }, { damage: 20 }, { floor: -1 }, { pane: { texture: 'bars' } }];

/** A line for each node, with its hub and that hub's links. */
function graphOf(lattice) {
  const nameOf = ({ x, y, floor }) => `${x},${y},${floor}`;
  const lines = [];
  for (let row = 0; row < SIDE * DIVISIONS; row++) {
    for (let column = 0; column < SIDE * DIVISIONS; column++) {
      for (const node of lattice.nodesAt(column, row)) {
        const hub = hubOf(lattice, node);
        const links = (hub === node ? [true, false] : []).map((leaves) =>
          linksOf(lattice, hub, leaves).map(({ to, cost }) => `${nameOf(to)} ${cost}`),
        );
        lines.push([nameOf(node), node.ceiling, node.avoided, nameOf(hub), ...links].join(' | '));
      }
    }
  }
  return lines;
}

test('a pushed wall leaves the lattice when the cell that it came from is changed', () => {
  const run = startRun(levelOf(['SP...']));
  const { world, level } = run;
  useCell(world, { x: 1, y: 0, dx: 1, dy: 0, tile: tileAt(level, 1, 0) });
  for (let tick = 0; tick < 600; tick++) stepWorld(world);
  const lattice = new Lattice(run, NOISE);
  expect(lattice.patchAt(3, 0).kind).toBe('wall');
  changeCell(world, 1, 0, createTile());
  lattice.refresh();
  expect(lattice.patchAt(3, 0).kind).toBe('bare');
});

test.each(TRAVELLERS)(
  'the lattice of what $way follows doors, lifts, push walls, barrels and new tiles',
  (traveller) => {
    for (let seed = 0; seed < Number(process.env.SEEDS ?? 3); seed++) {
      const { between, pick } = diceOf(seed);
      const anywhere = () => ({ x: between(0, SIDE), y: between(0, SIDE) });
      const anyCell = () => ({ x: Math.floor(between(0, SIDE)), y: Math.floor(between(0, SIDE)) });
      const anyTile = () => createTile({ ceiling: 3, ...pick({}, {}, ...STILL, ...MOVERS) });
      const level = randomShapedLevel(seed, { side: SIDE });
      for (const { x, y } of Array.from({ length: 60 }, anyCell)) setTile(level, x, y, anyTile());
      for (const { x, y } of Array.from({ length: 6 }, anywhere)) {
        setTile(level, x, y, createTile());
        level.things.push(createThing({ type: 'barrel', x, y }));
      }
      const run = startRun(level);
      const { world } = run;
      const barrels = world.state.bodies.filter(({ role }) => role === 'barrel');
      const kept = new Lattice(run, traveller);
      for (let turn = 0; turn < 12; turn++) {
        for (const { x, y } of Array.from({ length: 10 }, anyCell)) {
          const [dx, dy] = pick([1, 0], [-1, 0], [0, 1], [0, -1]);
          useCell(world, { x, y, dx, dy, tile: tileAt(level, x, y) }, ['red']);
        }
        const [cell, place] = [anyCell(), anywhere()];
        changeCell(world, cell.x, cell.y, anyTile());
        if (turn % 3 === 2) removeBody(world, barrels.pop());
        else placeBody(world, pick(...barrels), place.x, place.y, 0);
        for (let ticks = between(0, 60); ticks > 0; ticks--) stepWorld(world);
        kept.refresh();
        expect(graphOf(kept), `seed ${seed}`).toEqual(graphOf(new Lattice(run, traveller)));
      }
    }
  },
);
