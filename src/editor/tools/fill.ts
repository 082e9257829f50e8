import type { Level, Tile } from '../../engine/index.ts';
import { indexOf, isClosed } from '../../engine/level/cells.ts';
import { type Point, patchAt } from '../document/areas.ts';
import { kindOf, type Surface } from '../document/tiles.ts';
import { painter } from './paint.ts';
import type { Tool } from './tool.ts';

/** Paints a patch of like cells. */
export const fill: Tool = {
  name: 'Fill',
  key: 'F',
  hint: 'Click to repaint all the wall, floor or ceiling that looks the same and touches.',
  palette: 'paints',
  press(editor, start) {
    painter(editor, start)(likeCells(editor.level, start, editor.choices.value.surface));
    return undefined;
  },
};

/** The patch that looks like the cell under a point. A door ends it, so a fill keeps to its room. */
function likeCells(level: Level, seed: Point, surface: Surface): number[] {
  const look = (tile: Tile): string => {
    if (isClosed(tile)) return `wall ${tile.walls.north}`;
    const ceiling = tile.sky ? '' : tile.ceilingTexture;
    return `${kindOf(tile)} ${surface === 'ceiling' ? ceiling : tile.floorTexture}`;
  };
  const wanted = look(level.tiles[level.cells[indexOf(level, seed)]]);
  const alike = level.tiles.map((tile) => look(tile) === wanted);
  return patchAt(level, seed, (index) => alike[level.cells[index]]);
}
