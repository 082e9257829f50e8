// Adding one light to the light map.

import type { Light } from '../../level/level.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Heap } from '../heap.ts';
import { CHUNK_BITS, CHUNK_PITCH, FULL_LIGHT, POINTS_PER_CELL, STOREY_SIZE } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { Cone } from './cone.ts';
import { CHUNK_SIDE, firstChunk, type LightMap, NO_SHAPES, Patch } from './map.ts';
import { type ShadowCache, UNKNOWN } from './shadow-cache.ts';
import { CLEAR, DARK, EPSILON, isShut, Shadows } from './shadows.ts';
import { ShapedPoints } from './shaped-points.ts';
import { NO_SPLIT } from './storeys.ts';

/** Pass this in place of a frame's table of chunks, to bake a light into the map itself. */
export const BAKED = 0;
/** How far from the eye a light that the viewer carries may be: on the map, and in height. */
const CARRIED_ASIDE = 0.1;
const CARRIED_BELOW = 0.3;
/** Such a light adds less the brighter a place is, and nothing above this, or it would turn lit rooms white. */
const CARRIED_UP_TO = 1.3 * FULL_LIGHT;

/** Sets `patch` to the points that a light could reach. */
export function reachOf(light: Light, patch: Patch): Patch {
  const radius = Math.min(light.radius, LIMITS.lightRadius);
  return patch.set(
    Math.ceil((light.x - radius) * POINTS_PER_CELL),
    Math.ceil((light.y - radius) * POINTS_PER_CELL),
    Math.floor((light.x + radius) * POINTS_PER_CELL),
    Math.floor((light.y + radius) * POINTS_PER_CELL),
  );
}

export class LightPainter {
  private readonly patch = new Patch();
  private cache: ShadowCache | null = null;
  /** Where this frame is seen from. */
  eye!: { readonly x: number; readonly y: number; readonly z: number };
  private castsShadows = true;
  readonly shadows: Shadows;
  private readonly shaped: ShapedPoints;
  private readonly cone = new Cone();
  private readonly heap: Heap;
  private readonly grid: Grid;

  constructor(heap: Heap, grid: Grid) {
    this.heap = heap;
    this.grid = grid;
    this.shadows = new Shadows(grid);
    this.shaped = new ShapedPoints(grid, this.shadows);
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
    this.cone.set(light);
    this.castsShadows = table === BAKED || !this.isCarried(light);
    if (this.castsShadows) {
      // A point in a prism is traced to a place up to two points away.
      shadows.sweep(
        (patch.left - 2) >> 2,
        (patch.top - 2) >> 2,
        (patch.right + 2) >> 2,
        (patch.bottom + 2) >> 2,
      );
    }
    for (let row = firstChunk(patch.top); row <= patch.bottom >> CHUNK_BITS; row++) {
      for (let column = firstChunk(patch.left); column <= patch.right >> CHUNK_BITS; column++) {
        this.paintChunk(light, map, table, column, row);
      }
    }
  }

  /**
   * A spotlight at the eye reaches all that can be seen. Its shadows would show only as ragged edges
   * round the things that cast them, so it has none.
   */
  private isCarried({ x, y, z }: Light): boolean {
    const { eye } = this;
    const isAtEye = Math.abs(x - eye.x) + Math.abs(y - eye.y) < CARRIED_ASIDE;
    return this.cone.isNarrow && isAtEye && Math.abs(z - eye.z) < CARRIED_BELOW;
  }

  /** Light falls off as (1 − d² / r²)², which has no slope at either end and needs no square root. */
  private paintChunk(
    light: Light,
    map: LightMap,
    table: number,
    across: number,
    down: number,
  ): void {
    const { patch, shadows, shaped, cone, castsShadows } = this;
    const radius = Math.min(light.radius, LIMITS.lightRadius) * POINTS_PER_CELL;
    const falloff = 1 / (radius * radius);
    const gain = (light.intensity * FULL_LIGHT) / (255 * 4);
    const red = ((light.color >> 16) & 255) * gain;
    const green = ((light.color >> 8) & 255) * gain;
    const blue = (light.color & 255) * gain;
    // A smaller share rounds to no light at all.
    const leastShare = Math.sqrt(0.49 / (4 * Math.max(red, green, blue)));
    const centerX = shadows.x * POINTS_PER_CELL;
    const centerY = shadows.y * POINTS_PER_CELL;
    const firstX = across * CHUNK_SIDE;
    const firstY = down * CHUNK_SIDE;
    const right = Math.min(patch.right, firstX + CHUNK_SIDE);
    const bottom = Math.min(patch.bottom, firstY + CHUNK_SIDE);
    const index = down * map.columns + across;
    const splits = map.splitsOf(index);
    const hasShapes = splits !== NO_SHAPES;
    const { isNarrow } = cone;
    let { words } = this.heap;
    let chunk = 0;
    for (let y = Math.max(patch.top, firstY); y <= bottom; y++) {
      // A point on a cell's edge counts as part of the cell that is nearer the light.
      const row = (y > centerY ? y - 1 : y) >> 2;
      const rowShare = 1 - (y - centerY) * (y - centerY) * falloff;
      for (let x = Math.max(patch.left, firstX); x <= right; x++) {
        const share = rowShare - (x - centerX) * (x - centerX) * falloff;
        if (share <= leastShare) continue;
        const column = (x > centerX ? x - 1 : x) >> 2;
        const state = castsShadows ? shadows.stateOf(column, row) : CLEAR;
        if ((state === DARK && !hasShapes) || (isNarrow && !cone.reaches(x, y))) continue;
        const isShaped = hasShapes && castsShadows && shaped.start(x, y);
        if (isShaped ? shaped.isDark : state === DARK) continue;
        if (((x | y) & 3) === 0 && castsShadows && this.isSharedCorner(x >> 2, y >> 2)) continue;
        let at = (y - firstY) * CHUNK_PITCH + x - firstX;
        for (let storey = 0, high = -NO_SPLIT; high !== NO_SPLIT; storey++, at += STOREY_SIZE) {
          const low = high;
          high = hasShapes ? words[splits + at] : NO_SPLIT;
          const isLit = isShaped ? shaped.startStorey(low, high) : state === CLEAR;
          const quarters = isLit ? 4 : this.quartersAt(x, y, storey, isShaped, table === BAKED);
          if (quarters === 0) continue;
          if (chunk === 0) {
            chunk = table === BAKED ? map.baked(index) : map.temporary(table, index);
            words = this.heap.words;
          }
          const old = words[chunk + at];
          const room = castsShadows ? 1 : Math.max(0, 1 - ((old >> 8) & 255) / CARRIED_UP_TO);
          const strength = share * share * quarters * cone.share * room;
          words[chunk + at] =
            Math.min(255, (old & 255) + ((red * strength + 0.5) | 0)) |
            (Math.min(255, ((old >> 8) & 255) + ((green * strength + 0.5) | 0)) << 8) |
            (Math.min(255, (old >> 16) + ((blue * strength + 0.5) | 0)) << 16);
        }
      }
    }
  }

  /** How many quarters of the light reach a storey of a point that may be in shadow. */
  private quartersAt(
    x: number,
    y: number,
    storey: number,
    isShaped: boolean,
    soft: boolean,
  ): number {
    const { shadows, cache } = this;
    const known = cache ? cache.get(x, y, storey) : UNKNOWN;
    if (known !== UNKNOWN) return known;
    const quarters = isShaped ? this.shaped.quarters(soft) : this.quartersInCell(x, y, soft);
    if (!shadows.metMover) cache?.set(x, y, storey, quarters);
    return quarters;
  }

  private quartersInCell(x: number, y: number, soft: boolean): number {
    const { shadows } = this;
    shadows.toX = x / POINTS_PER_CELL + (x > shadows.x * POINTS_PER_CELL ? -EPSILON : EPSILON);
    shadows.toY = y / POINTS_PER_CELL + (y > shadows.y * POINTS_PER_CELL ? -EPSILON : EPSILON);
    const goal = this.grid.shapeAt(Math.floor(shadows.toX) | 0, Math.floor(shadows.toY) | 0);
    shadows.toFloor = goal.floor;
    shadows.toCeiling = goal.ceilingPlane ? goal.ceiling : Infinity;
    return shadows.quartersAt(soft);
  }

  /** Where two walls touch at a corner, the rooms on both sides share its point. It stays dark. */
  private isSharedCorner(x: number, y: number): boolean {
    const { grid } = this;
    const northWest = isShut(grid.shapeAt(x - 1, y - 1));
    if (northWest === isShut(grid.shapeAt(x, y - 1))) return false;
    return northWest === isShut(grid.shapeAt(x, y)) && northWest !== isShut(grid.shapeAt(x - 1, y));
  }
}
