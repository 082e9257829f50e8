// Keeps the light map true to the level and the scene, baking again only what a change can reach.

import type { Area, Level, Light, PlacedLight } from '../../level/level.ts';
import type { Cell, Scene } from '../../level/scene.ts';
import { hypot } from '../../math/trigonometry.ts';
import type { Heap } from '../heap.ts';
import { CHUNK_BITS, FULL_LIGHT, POINTS_PER_CELL } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { isSpotlight } from './cone.ts';
import { CHUNK_SIDE, firstChunk, LightMap, Patch } from './map.ts';
import { BAKED, LightPainter, reachOf } from './painter.ts';
import { ShadowCache } from './shadow-cache.ts';
import { StalePatches } from './stale.ts';

/** A copy of one of the level's lights, as it was baked. */
interface BakedLight extends PlacedLight {
  lit: boolean;
  /** Only lights that may be baked again, or have been, have one. */
  cache: ShadowCache | null;
}

const FIELDS = [
  'x',
  'y',
  'z',
  'color',
  'radius',
  'intensity',
  'angle',
  'cone',
  'on',
  'tag',
] as const;
/** In points: how far from a light its traces start, and how far from a point in a prism they end. */
const SOFTNESS = 0.7;
const BORROWED = 2;
/** Shadows are kept at load for about so many points, or else the first door to open would stall a frame. */
const CACHED_AT_LOAD = 2_000_000;
const ROWS_PER_STEP = 16;
const NO_TAGS: readonly string[] = [];

export class Lighting {
  map: LightMap;
  /** Whether this frame has the same light everywhere. */
  even = true;
  /** The points round all that its spotlights reach. */
  readonly sharp = new Patch();
  private spotlights: BakedLight[] = [];
  private lights: BakedLight[] = [];
  private tagged: BakedLight[] = [];
  private stale = new StalePatches();
  private ambient: number;
  /** Working space. */
  private readonly patch = new Patch();
  private readonly reach = new Patch();
  private readonly cells = new Patch();
  private readonly painter: LightPainter;
  private readonly heap: Heap;
  private readonly grid: Grid;
  private readonly level: Level;
  private readonly enabled: boolean;

  constructor(heap: Heap, grid: Grid, enabled: boolean) {
    this.heap = heap;
    this.grid = grid;
    this.level = grid.level;
    this.enabled = enabled;
    this.painter = new LightPainter(heap, grid);
    this.ambient = grid.level.ambient;
    this.lights = enabled ? grid.level.lights.map(bakedLightOf) : [];
    this.sortLights();
    this.map = this.createMap();
  }

  /** Bakes the level's lights into the new map, a few rows of a light a step, and yields the share that is done. */
  *bakeAll(scene: Scene): Generator<number> {
    const { map, patch, reach } = this;
    this.flip(scene);
    this.stale = new StalePatches();
    let room = this.grid.shapes.some(({ moves }) => moves) ? CACHED_AT_LOAD : 0;
    for (const [index, light] of this.lights.entries()) {
      if (!light.lit || !reachOf(light, reach).clip(map.whole)) continue;
      if (room > 0) {
        light.cache = new ShadowCache(reach);
        room -= light.cache.points;
      }
      for (let top = reach.top; top <= reach.bottom; top += ROWS_PER_STEP) {
        yield index / this.lights.length;
        patch.set(reach.left, top, reach.right, Math.min(top + ROWS_PER_STEP - 1, reach.bottom));
        this.painter.paint(light, map, patch, BAKED, light.cache);
      }
    }
  }

  /** In place of `bakeAll`: takes what another has baked, if its level is lit alike. Returns whether it is. */
  takeFrom(other: Lighting): boolean {
    const { lights, map, stale } = other;
    const isAlike =
      this.ambient === other.ambient &&
      this.lights.length === lights.length &&
      this.lights.every((light, index) => isSame(light, lights[index])) &&
      this.grid.equals(other.grid);
    if (!isAlike) return false;
    other.map = this.map;
    map.grid = this.grid;
    this.lights = lights;
    this.map = map;
    this.stale = stale;
    this.sortLights();
    return true;
  }

  /** Finds what has changed among the level's lights and its ambient light. */
  refresh(): void {
    if (!this.enabled) return;
    const old = this.lights;
    const { lights } = this.level;
    let head = 0;
    let tail = 0;
    const shared = Math.min(old.length, lights.length);
    while (head < shared && isSame(old[head], lights[head])) head++;
    while (
      head + tail < shared &&
      isSame(old[old.length - 1 - tail], lights[lights.length - 1 - tail])
    )
      tail++;
    const added = lights.slice(head, lights.length - tail).map(bakedLightOf);
    const changed = [...old.slice(head, old.length - tail), ...added];
    this.lights = [...old.slice(0, head), ...added, ...old.slice(old.length - tail)];
    this.sortLights();

    for (const light of changed) this.stale.add(reachOf(light, this.reach));
    if (this.ambient === this.level.ambient) return;
    this.ambient = this.level.ambient;
    const map = this.createMap();
    this.map.dispose();
    this.map = map;
    this.stale.add(map.whole);
  }

  /** Call when the cells of some areas have been replaced. */
  invalidate(areas: readonly Area[]): void {
    const { map, patch } = this;
    const patches = areas
      .filter(({ width, height }) => width > 0 && height > 0)
      .map(({ x, y, width, height }) => new Patch().setToCells(x, y, width, height));
    // Each light takes the cells within its reach as one, since their shadows mostly overlap.
    for (const light of this.lights) {
      const reach = reachOf(light, this.reach);
      patch.clear();
      for (const cells of patches) if (cells.overlaps(reach)) patch.include(cells);
      if (patch.empty) continue;
      const shadow = this.invalidateShadow(light, patch);
      light.cache?.forget(shadow);
    }
    const chunks = new Set<number>();
    for (const cells of patches) {
      for (let row = firstChunk(cells.top); row <= cells.bottom >> CHUNK_BITS; row++) {
        for (let column = firstChunk(cells.left); column <= cells.right >> CHUNK_BITS; column++) {
          chunks.add(row * map.columns + column);
        }
      }
    }
    for (const chunk of [...chunks].filter((each) => map.reshape(each))) {
      const left = (chunk % map.columns) * CHUNK_SIDE;
      const top = Math.floor(chunk / map.columns) * CHUNK_SIDE;
      this.stale.add(patch.set(left, top, left + CHUNK_SIDE, top + CHUNK_SIDE));
    }
  }

  /** Call when a cell's shadow has moved. `wasExpected` if its shape was known to be one that moves. */
  readonly invalidateCell = ({ x, y }: Cell, wasExpected: boolean): void => {
    const cell = this.cells.setToCells(x, y, 1, 1);
    for (let index = 0; index < this.lights.length; index++) {
      const light = this.lights[index];
      if (!cell.overlaps(reachOf(light, this.reach))) continue;
      if (!wasExpected) light.cache = null;
      if (this.painter.shadows.reaches(light, x, y)) this.invalidateShadow(light, cell);
    }
  };

  /** Writes a frame's `table` of chunks. Only the points within `seen` are sure to be right. */
  prepare(scene: Scene, table: number, seen: Patch, eye: LightPainter['eye']): void {
    const { lights } = scene;
    this.painter.eye = eye;
    seen.clip(this.map.whole);
    this.flip(scene);
    for (let patch = this.stale.take(seen); patch; patch = this.stale.take(seen)) {
      if (patch.clip(this.map.whole)) this.bake(patch);
    }
    this.map.publish(table);
    const moving = this.enabled && lights ? lights.length : 0;
    for (let index = 0; lights && index < moving; index++) {
      this.painter.paint(lights[index], this.map, seen, table, null);
    }
    this.even = this.lights.length + moving === 0;
    this.sharp.clear();
    this.sharpen(this.spotlights, seen);
    if (lights) this.sharpen(lights, seen);
  }

  private flip({ flipped }: Scene): void {
    for (let index = 0; index < this.tagged.length; index++) {
      const light = this.tagged[index];
      const lit = !light.on === (flipped ?? NO_TAGS).includes(light.tag as string);
      if (lit === light.lit) continue;
      light.lit = lit;
      this.stale.add(reachOf(light, this.reach));
    }
  }

  private sharpen(lights: readonly Light[], seen: Patch): void {
    for (let index = 0; index < lights.length; index++) {
      const light = lights[index];
      if (isSpotlight(light) && reachOf(light, this.reach).clip(seen))
        this.sharp.include(this.reach);
    }
  }

  private sortLights(): void {
    this.tagged = this.lights.filter(({ tag }) => tag !== undefined);
    this.spotlights = this.lights.filter(isSpotlight);
  }

  /** Makes a light stale where some cells can shadow it, which is only behind them. Returns those points. */
  private invalidateShadow(light: BakedLight, cells: Patch): Patch {
    const reach = reachOf(light, this.reach);
    const x = light.x * POINTS_PER_CELL;
    const y = light.y * POINTS_PER_CELL;
    const left = cells.left - SOFTNESS - x;
    const top = cells.top - SOFTNESS - y;
    const right = cells.right + SOFTNESS - x;
    const bottom = cells.bottom + SOFTNESS - y;
    // Their shadow lies between them and a copy that is magnified about the light, to beyond its radius.
    const apart = hypot(Math.max(left, -right, 0), Math.max(top, -bottom, 0));
    const times = Math.max(1, (reach.right - x + 2 * BORROWED) / apart);
    if (apart > 0) {
      reach.left = Math.max(reach.left, x + Math.min(left, left * times) - BORROWED) | 0;
      reach.top = Math.max(reach.top, y + Math.min(top, top * times) - BORROWED) | 0;
      reach.right = Math.min(reach.right, x + Math.max(right, right * times) + BORROWED) | 0;
      reach.bottom = Math.min(reach.bottom, y + Math.max(bottom, bottom * times) + BORROWED) | 0;
    }
    if (reach.clip(this.map.whole) && light.lit) this.stale.add(reach);
    return reach;
  }

  private bake(patch: Patch): void {
    this.map.darken(patch);
    for (let index = 0; index < this.lights.length; index++) {
      const light = this.lights[index];
      if (!light.lit || !patch.overlaps(reachOf(light, this.reach))) continue;
      if (this.reach.clip(this.map.whole)) light.cache ??= new ShadowCache(this.reach);
      this.painter.paint(light, this.map, patch, BAKED, light.cache);
    }
  }

  private createMap(): LightMap {
    const color = this.enabled ? this.ambient : 0xffffff;
    const channel = (shift: number): number =>
      Math.round((((color >> shift) & 255) * FULL_LIGHT) / 255);
    const ambient = channel(16) | (channel(8) << 8) | (channel(0) << 16);
    return new LightMap(this.heap, this.grid, ambient);
  }
}

function isSame(first: PlacedLight, second: PlacedLight): boolean {
  return FIELDS.every((key) => first[key] === second[key]);
}

function bakedLightOf(light: PlacedLight): BakedLight {
  const { x, y, z, color, radius, intensity, angle, cone, on, tag } = light;
  return { x, y, z, color, radius, intensity, angle, cone, on, tag, lit: on, cache: null };
}
