import type { Level, Tile } from '../../engine/index.ts';
import { indexOf, isClosed } from '../../engine/level/cells.ts';
import { FACES } from '../../engine/level/tile.ts';
import { type Point, patchAt } from '../document/areas.ts';
import { kindOf, type Surface, soleWallOf } from '../document/tiles.ts';
import type { Editor } from '../editor.ts';
import { painter } from './paint.ts';
import type { Tool } from './tool.ts';

/** Paints a patch of like cells. */
export const fill: Tool = {
  name: 'Fill',
  key: 'F',
  hint: 'Click to repaint all the wall, floor or ceiling that looks the same and touches.',
  palette: 'paints',
  press(editor, start) {
    const { level } = editor;
    const { surface } = editor.choices.value;
    const seed = level.tiles[level.cells[indexOf(level, start)]];
    const old = surface === 'wall' && seed.solid ? soleWallOf(seed) : undefined;
    if (old === undefined) painter(editor, start)(likeCells(level, start, surface));
    else replaceFaces(editor, start, old);
    return undefined;
  },
};

/** Repaints a run of wall face by face, so that the far side of a shared wall keeps its look. */
function replaceFaces({ document, level, choices }: Editor, seed: Point, old: string): void {
  const shows = level.tiles.map(
    (tile) => tile.solid && FACES.some((face) => tile.walls[face] === old),
  );
  document.editCells(
    patchAt(level, seed, (index) => shows[level.cells[index]]),
    (tile) => {
      const walls = { ...tile.walls };
      for (const face of FACES) if (walls[face] === old) walls[face] = choices.value.wall;
      return { ...tile, walls };
    },
  );
}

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
