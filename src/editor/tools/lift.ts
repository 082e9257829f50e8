import { hasRoom } from '../../engine/level/body.ts';
import { cellsIn, tilesAround } from '../document/areas.ts';
import {
  bare,
  floorNear,
  freshFloor,
  HEADROOM,
  wallTextureFor,
  withFloor,
  withHeights,
} from '../document/tiles.ts';
import { wallInBedrock } from '../shapes/digging.ts';
import { outlineOf } from '../shapes/outlines.ts';
import { levelPlane } from '../shapes/planes.ts';
import { openRailings } from '../shapes/railings.ts';
import { isDeck } from '../shapes/storeys.ts';
import { spanning, type Tool } from './tool.ts';

/** Builds a lift between the floors that it touches. */
export const lift: Tool = {
  name: 'Lift',
  key: 'J',
  hint: 'Drag out a platform beside a ledge or a balcony. It travels between the lowest and highest floor it touches.',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { document, level } = editor;
    const ground = floorNear(level, start) ?? freshFloor(editor.choices.value);
    return spanning(editor, start, (area) => {
      const floors = [ground, ...tilesAround(level, area)]
        .filter(hasRoom)
        .flatMap(({ floor, prisms = [] }) => [
          floor,
          ...prisms.filter(isDeck).map(({ top }) => top),
        ]);
      const [low, high] = [Math.min(...floors), Math.max(...floors)];
      const to = high > low ? high : low + 1;
      const platform = { ...withFloor(bare(ground), 'lift'), lift: { to } };
      const tile = withHeights(platform, low, Math.max(ground.ceiling, to + HEADROOM));
      wallInBedrock(document, cellsIn(level, area), wallTextureFor(ground));
      document.editCells(cellsIn(level, area), () => tile);
      openRailings(document, [{ polygon: outlineOf('box', area), top: levelPlane(to) }]);
      editor.selection.value = { kind: 'cells', area };
    });
  },
};
