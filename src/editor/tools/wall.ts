import { toDegrees } from '../../engine/index.ts';
import { lengthOf } from '../shapes/pieces.ts';
import { levelPlane } from '../shapes/planes.ts';
import { buildWall } from '../shapes/walls.ts';
import { cornering, lineOn, rounded } from './sketching.ts';
import { floorUnderPointer, storeyOf, type Tool } from './tool.ts';

/** Builds a wall at any angle. */
export const wall: Tool = {
  name: 'Wall',
  key: 'Shift+W',
  hint: 'Drag a wall at any angle, or click its corners one by one. Shift places them more finely.',
  palette: 'walls',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { wall: texture, thickness, wallHeight: height } = editor.choices.value;
    const storey = storeyOf(editor, start);
    const floor = levelPlane(floorUnderPointer(editor, start));
    return cornering(
      editor,
      start,
      (points) => {
        const [from, to = from] = points.slice(-2);
        const degrees = toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
        return {
          lines: [lineOn(floor, points)],
          label: `${rounded(lengthOf(from, to))} long · ${Math.round(degrees + 360) % 180}°`,
          build() {
            if (points.length > 1)
              buildWall(editor.document, { points, thickness, texture, height, storey });
          },
        };
      },
      true,
    );
  },
};
