// The weapon in the player's hand is a sprite just in front of the eye. So it is lit by the room and
// by its own flash, and needs no drawing code of its own.

import type { Level, Sprite } from '../../engine/index.ts';
import type { View } from '../rules/index.ts';

/** Its distance from the eye in cells, which is less than that of any wall. */
const DEPTH = 0.12;
/** Its share of the picture's height, or less in a narrow one. It ends below the line of aim. */
const SIZE = 0.56;
/** How far it sways, as a share of its height. */
const SWAY = 0.035;

/** Adds the weapon to a view as `sprite`. `sway` is 1 for the usual bob of a walk, and 0 for none. */
export function showWeapon(
  view: View,
  level: Level,
  aspect: number,
  sway: number,
  sprite: Sprite,
): void {
  const { camera, weapon } = view;
  const texture = level.textures.get(weapon.texture);
  if (!texture || weapon.lowered >= 1) return;
  const halfWidth = DEPTH * Math.tan(camera.fov / 2);
  const halfHeight = halfWidth / aspect;
  const height = 2 * SIZE * Math.min(halfHeight, halfWidth * 1.2);
  const aside = weapon.swayX * sway * SWAY * height;
  // The 0.005 keeps rounding from leaving a row of the scene below the arm.
  const drop = (weapon.lowered + weapon.swayY * sway * SWAY + 0.005) * height;
  const dx = Math.cos(camera.angle);
  const dy = Math.sin(camera.angle);
  sprite.x = camera.x + dx * DEPTH - dy * aside;
  sprite.y = camera.y + dy * DEPTH + dx * aside;
  sprite.z = camera.z + DEPTH * Math.tan(camera.pitch) - halfHeight - drop;
  sprite.texture = weapon.texture;
  sprite.frame = weapon.frame;
  sprite.scale = height / texture.height;
  view.scene.sprites.push(sprite);
}
