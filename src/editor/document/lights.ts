// The height of a light above the floor that it stands over.

import type { PlacedLight, Thing, Tile } from '../../engine/index.ts';

/** The height for a new light: above a player's head, or halfway up a low cell. */
export function usualLightHeight({ floor, ceiling }: Tile): number {
  return Math.min(floor + 0.75, (floor + ceiling) / 2);
}

/**
 * The height of a light when the tile under it changes. A light at the very place of one of `things`,
 * such as a torch, stays as far above the floor. Any other moves only if it would be buried.
 */
export function heightAfterMove(
  { x, y, z }: PlacedLight,
  from: Tile | undefined,
  to: Tile | undefined,
  things: readonly Thing[],
): number {
  if (!from || !to || to.solid || (from.floor === to.floor && from.ceiling === to.ceiling))
    return z;
  const fits = (height: number): boolean => height > to.floor && (to.sky || height < to.ceiling);
  const raised = Math.round((z + to.floor - from.floor) * 1e6) / 1e6;
  const isCarried = things.some((thing) => thing.x === x && thing.y === y);
  return (isCarried ? [raised] : [z, raised]).find(fits) ?? usualLightHeight(to);
}
