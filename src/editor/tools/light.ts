import { clamp, createLight, type Hit, type Level, LIMITS, toRadians } from '../../engine/index.ts';
import type { Point } from '../document/areas.ts';
import { usualLightHeight } from '../document/lights.ts';
import { tidy } from '../shapes/planes.ts';
import { footingAt, type Storey } from '../shapes/storeys.ts';
import { isOnWall, wallNear } from './hanging.ts';
import { needFloor } from './thing.ts';
import { bearing, placeFor, storeyOf, type Tool } from './tool.ts';

/** A new spotlight. One that is put on a wall stands so many cells in front of that place and above it, if there is room. */
export const SPOTLIGHT = {
  cone: toRadians(50),
  intensity: 1.2,
  distances: [2, 1.5, 1],
  above: 0.5,
};

/** Cells under a ceiling at which a light that is put on it hangs. */
const DROP = 0.25;

/** Places a light. */
export const light: Tool = {
  name: 'Light',
  key: 'L',
  hint: 'Click a floor to place a light. Drag to set its reach and aim it. A spotlight that is put on a wall shines at it.',
  viewHint:
    'Click a floor, a wall or a ceiling to place a light. A spotlight that is put on a wall shines at it.',
  palette: 'lights',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { document } = editor;
    const { lightColor: color, spotlight } = editor.choices.value;
    const storey = storeyOf(editor, start);
    const hit = start.aim?.hit ?? (spotlight ? wallNear(editor.level, start, storey) : undefined);
    const wall = hit && isOnWall(hit) ? hit : undefined;
    const place = (spotlight && wall && placeBefore(editor.level, wall, storey)) || placeFor(start);
    const footing = needFloor(editor, start, place);
    const above = spotlight ? SPOTLIGHT.above : 0;
    const hung = wall
      ? Math.min(Math.round(wall.z * 8) / 8 + above, footing.ceiling - DROP)
      : hit?.kind === 'ceiling' && hit.z - DROP;
    const z = tidy(hung || usualLightHeight(footing));
    const { cone, intensity } = SPOTLIGHT;
    const angle = wall ? bearing(place, wall, 360) : bearing(start.aim?.ray ?? place, place, 24);
    const spot = spotlight && { cone, intensity, angle };
    const index = document.add('lights', createLight({ ...place, z, color, ...spot }));
    editor.selection.value = { kind: 'lights', index };
    if (wall) return undefined;
    return {
      hint: spotlight ? 'Drag to aim it.' : 'Drag to set how far it reaches.',
      drag(pointer) {
        const reach = Math.round(Math.hypot(pointer.x - place.x, pointer.y - place.y) * 2) / 2;
        if (reach <= 1) return;
        // A light has faded to nothing at its radius, so a spotlight must reach past what it is aimed at.
        const radius = clamp(spotlight ? 2 * reach : reach, 1, LIMITS.lightRadius);
        document.update('lights', index, {
          radius,
          ...(spotlight && { angle: bearing(place, pointer, 72) }),
        });
      },
    };
  },
};

function placeBefore(level: Level, wall: Hit, storey: Storey): Point | undefined {
  const near = (at: number): number => Math.round(at * 8) / 8;
  return SPOTLIGHT.distances
    .map((far) => ({ x: near(wall.x + wall.normalX * far), y: near(wall.y + wall.normalY * far) }))
    .find((place) => footingAt(level, place, storey));
}
