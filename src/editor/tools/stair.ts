import { type Area, type Level, type Tile, tileAt } from '../../engine/index.ts';
import { STEP_HEIGHT } from '../../engine/level/body.ts';
import { isClosed } from '../../engine/level/cells.ts';
import { cellOf, cellsIn, type Point } from '../document/areas.ts';
import {
  floorNear,
  freshFloor,
  HEADROOM,
  kindOf,
  RISE,
  wallTextureFor,
  withHeights,
  withWalls,
} from '../document/tiles.ts';
import { wallInBedrock } from '../shapes/digging.ts';
import { outlineOf } from '../shapes/outlines.ts';
import { levelPlane } from '../shapes/planes.ts';
import { openRailings } from '../shapes/railings.ts';
import { isDeck } from '../shapes/storeys.ts';
import { spanning, type Tool } from './tool.ts';

/** Builds steps that can always be walked. */
export const stair: Tool = {
  name: 'Stair',
  key: 'S',
  hint: 'Drag from the first step to the last. It climbs, or meets the floor beyond; Shift goes down.',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { document, level } = editor;
    const ground = floorNear(level, start) ?? freshFloor(editor.choices.value);
    return spanning(editor, start, (area, end) => {
      const steps = stepsOf(area, start, end);
      const rise = riseToMeet(level, ground, steps, end) ?? (end.shift ? -RISE : RISE);
      wallInBedrock(document, cellsIn(level, area), wallTextureFor(ground));
      steps.forEach((step, count) => {
        const floor = ground.floor + rise * (count + 1);
        document.editCells(cellsIn(level, step), (old) => {
          const tile = isClosed(old) ? ground : old;
          if (kindOf(tile) !== 'floor') return tile;
          const risers = {
            ...withWalls(tile, tile.floorTexture),
            upper: tile.upper ?? tile.walls.north,
            floorSlope: undefined,
          };
          // Where it is dug through a wall, its ceiling slopes with it.
          const ceiling = tile.ceiling + (isClosed(old) && !tile.sky ? floor - ground.floor : 0);
          return withHeights(risers, floor, Math.max(ceiling, floor + HEADROOM));
        });
      });
      const top = levelPlane(ground.floor + rise * steps.length);
      openRailings(document, [{ polygon: outlineOf('box', steps[steps.length - 1]), top }]);
    });
  },
};

/** The rows of an area across its longer side, from the one where the drag began. */
function stepsOf(area: Area, start: Point, end: Point): Area[] {
  const across = area.width >= area.height;
  const steps = Array.from({ length: across ? area.width : area.height }, (_, count) =>
    across ? { ...area, x: area.x + count, width: 1 } : { ...area, y: area.y + count, height: 1 },
  );
  return (across ? end.x < start.x : end.y < start.y) ? steps.reverse() : steps;
}

/** The even rise that ends at a balcony, or a higher or lower floor, just past the last step, if it can be walked. */
function riseToMeet(level: Level, ground: Tile, steps: Area[], end: Point): number | undefined {
  if (steps.length < 2) return undefined;
  const { x, y } = cellOf(end);
  const beyond = tileAt(level, x + steps[1].x - steps[0].x, y + steps[1].y - steps[0].y);
  if (!beyond || isClosed(beyond)) return undefined;
  const floors = [beyond.floor, ...(beyond.prisms ?? []).filter(isDeck).map(({ top }) => top)];
  const floor = floors.find((one) => one !== ground.floor);
  if (floor === undefined) return undefined;
  const rise = (floor - ground.floor) / (steps.length + 1);
  return Math.abs(rise) < STEP_HEIGHT ? rise : Math.sign(rise) * RISE;
}
