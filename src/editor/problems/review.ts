// What the editor asks about a level after each pause in drawing.

import { cellAt, cellsWhere, tilesInUse } from '../../engine/level/cells.ts';
import { findProblems, type Level, type Problem, type Tile } from '../../engine/level/index.ts';
import type { Cell } from '../../engine/level/scene.ts';

/** A cell that is a switch, or that switches work. */
export interface Wired extends Cell {
  tag: string;
}

/** What takes a pass over the whole map to find out. */
export interface Review {
  problems: Problem[];
  switches: Wired[];
  targets: Wired[];
  has: Record<'floor' | 'door' | 'exit', boolean>;
}

/** Switches, and targets, that the map joins with lines. More would hide it. */
const MOST_WIRED = 500;

/** Looks a level over. It needs none of the level's textures. */
export function review(level: Level): Review {
  const tiles = [...tilesInUse(level).values()];
  const wired = (tagOf: (tile: Tile) => string | undefined): Wired[] =>
    cellsWhere(level, tagOf)
      .slice(0, MOST_WIRED)
      .map((cell) => ({
        ...cellAt(level, cell),
        tag: tagOf(level.tiles[level.cells[cell]]) ?? '',
      }));
  const lights = level.lights.flatMap(({ x, y, tag }) =>
    tag ? { x: Math.floor(x), y: Math.floor(y), tag } : [],
  );
  const floor = tiles.some((tile) => !tile.solid);
  return {
    // A map with nothing dug yet is not at fault for having its start in a wall.
    problems: floor ? findProblems(level) : [],
    switches: wired((tile) => tile.switch?.target),
    targets: [...wired((tile) => tile.tag), ...lights.slice(0, MOST_WIRED)],
    has: { floor, door: tiles.some((tile) => tile.door), exit: tiles.some((tile) => tile.exit) },
  };
}
