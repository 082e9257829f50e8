// Levels from rows of marks.

import { createLevel, createThing, createTile, setTile } from '../../../src/engine/level/index.ts';

export const TILES = {
  '#': { solid: true },
  X: { exit: true },
  Y: { exit: true, solid: true },
  R: { door: { texture: 'door', key: 'red' } },
  B: { door: { texture: 'door', key: 'blue' } },
  D: { door: { texture: 'door' } },
  G: { door: { texture: 'door', remote: true }, tag: 'gate' },
  g: { solid: true, switch: { target: 'gate', texture: 'switch-on' } },
  '|': { pane: { texture: 'bars' } },
  P: { push: { cells: 2 } },
  _: { floor: -1 },
  '^': { floor: 1 },
};
const THINGS = { r: { type: 'red-key' }, b: { type: 'blue-key' }, o: { solid: true } };

/** A level from rows of cells, 3 tall. A legend entry is a tile's fields, and maybe a `thing`. */
export function levelOf(rows, legend = {}) {
  const level = createLevel({ width: rows[0].length, height: rows.length, tiles: [createTile()] });
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const { thing = THINGS[mark], ...fields } = legend[mark] ?? TILES[mark] ?? {};
      setTile(level, x, y, createTile({ ceiling: 3, ...fields }));
      if (thing) level.things.push(createThing({ ...thing, x: x + 0.5, y: y + 0.5 }));
      if (mark === 'S') level.start = { x: x + 0.5, y: y + 0.5, angle: 0 };
    }
  }
  return level;
}
