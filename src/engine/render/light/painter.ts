// Adding one light to the light map.

import type { Light } from '../../level/level.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Heap } from '../heap.ts';
import { CHUNK_BITS, CHUNK_PITCH, FULL_LIGHT, POINTS_PER_CELL } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { CHUNK_SIDE, firstChunk, type LightMap, Patch } from './map.ts';
import { type ShadowCache, UNKNOWN } from './shadow-cache.ts';
import { CLEAR, DARK, EPSILON, isShut, Shadows } from './shadows.ts';

/** Pass this in place of a frame's table of chunks, to bake a light into the map itself. */
export const BAKED = 0;

/** Sets `patch` to the points that a light could reach. */
export function reachOf(light: Light, patch: Patch): Patch {
  const radius = Math.min(light.radius, LIMITS.lightRadius);
  return patch.set(
    Math.ceil((light.x - radius) * POINTS_PER_CELL) | 0,
    Math.ceil((light.y - radius) * POINTS_PER_CELL) | 0,
    Math.floor((light.x + radius) * POINTS_PER_CELL) | 0,
    Math.floor((light.y + radius) * POINTS_PER_CELL) | 0,
  );
}

export class LightPainter {
  private readonly patch = new Patch();
  private cache: ShadowCache | null = null;
  readonly shadows: Shadows;
  private readonly heap: Heap;
  private readonly grid: Grid;

  constructor(heap: Heap, grid: Grid) {
    this.heap = heap;
    this.grid = grid;
    this.shadows = new Shadows(grid);
  }

  /** Adds the part of `light` that falls `within` a patch to the baked map, or to one frame's `table`. */
  paint(
    light: Light,
    map: LightMap,
    within: Patch,
    table: number,
    cache: ShadowCache | null,
  ): void {
    this.cache = cache;
    const { patch, shadows } = this;
    if (!reachOf(light, patch).clip(within)) return;
    if (!(light.radius > 0 && light.intensity > 0) || !shadows.setLight(light)) return;
    shadows.sweep((patch.left - 1) >> 2, (patch.top - 1) >> 2, patch.right >> 2, patch.bottom >> 2);
    for (let row = firstChunk(patch.top); row <= patch.bottom >> CHUNK_BITS; row++) {
      for (let column = firstChunk(patch.left); column <= patch.right >> CHUNK_BITS; column++) {
        this.paintChunk(light, map, table, column, row);
      }
    }
  }

  /** Light falls off as (1 − d² / r²)², which has no slope at either end and needs no square root. */
  private paintChunk(
    light: Light,
    map: LightMap,
    table: number,
    across: number,
    down: number,
  ): void {
    const { patch, shadows } = this;
    const radius = Math.min(light.radius, LIMITS.lightRadius) * POINTS_PER_CELL;
    const falloff = 1 / (radius * radius);
    const gain = (light.intensity * FULL_LIGHT) / (255 * 4);
    const red = ((light.color >> 16) & 255) * gain;
    const green = ((light.color >> 8) & 255) * gain;
    const blue = (light.color & 255) * gain;
    const centerX = shadows.x * POINTS_PER_CELL;
    const centerY = shadows.y * POINTS_PER_CELL;
    const firstX = across * CHUNK_SIDE;
    const firstY = down * CHUNK_SIDE;
    const right = Math.min(patch.right, firstX + CHUNK_SIDE);
    const bottom = Math.min(patch.bottom, firstY + CHUNK_SIDE);
    let { words } = this.heap;
    let chunk = 0;
    for (let y = Math.max(patch.top, firstY); y <= bottom; y++) {
      // A point on a cell's edge counts as part of the cell that is nearer the light.
      const row = (y > centerY ? y - 1 : y) >> 2;
      const rowShare = 1 - (y - centerY) * (y - centerY) * falloff;
      for (let x = Math.max(patch.left, firstX); x <= right; x++) {
        const share = rowShare - (x - centerX) * (x - centerX) * falloff;
        if (share <= 0) continue;
        const column = (x > centerX ? x - 1 : x) >> 2;
        const state = shadows.stateOf(column, row);
        if (state === DARK || (((x | y) & 3) === 0 && this.isSharedCorner(x >> 2, y >> 2)))
          continue;
        const quarters = state === CLEAR ? 4 : this.quartersAt(x, y, table === BAKED);
        if (quarters === 0) continue;
        if (chunk === 0) {
          const index = down * map.columns + across;
          chunk = table === BAKED ? map.baked(index) : map.temporary(table, index);
          words = this.heap.words;
        }
        const at = chunk + (y - firstY) * CHUNK_PITCH + x - firstX;
        const old = words[at];
        const strength = share * share * quarters;
        words[at] =
          Math.min(255, (old & 255) + ((red * strength + 0.5) | 0)) |
          (Math.min(255, ((old >> 8) & 255) + ((green * strength + 0.5) | 0)) << 8) |
          (Math.min(255, (old >> 16) + ((blue * strength + 0.5) | 0)) << 16);
      }
    }
  }

  /** How many quarters of the light reach a point that may be in shadow. */
  private quartersAt(x: number, y: number, soft: boolean): number {
    const { shadows, cache } = this;
    const known = cache ? cache.get(x, y) : UNKNOWN;
    if (known !== UNKNOWN) return known;
    shadows.toX = x / POINTS_PER_CELL + (x > shadows.x * POINTS_PER_CELL ? -EPSILON : EPSILON);
    shadows.toY = y / POINTS_PER_CELL + (y > shadows.y * POINTS_PER_CELL ? -EPSILON : EPSILON);
    const quarters = shadows.quartersAt(soft);
    if (!shadows.metMover) cache?.set(x, y, quarters);
    return quarters;
  }

  /** Where two walls touch at a corner, the rooms on both sides share its point. It stays dark. */
  private isSharedCorner(x: number, y: number): boolean {
    const { grid } = this;
    const northWest = isShut(grid.shapeAt(x - 1, y - 1));
    if (northWest === isShut(grid.shapeAt(x, y - 1))) return false;
    return northWest === isShut(grid.shapeAt(x, y)) && northWest !== isShut(grid.shapeAt(x - 1, y));
  }
}
