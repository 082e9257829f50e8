// Keeps the light map true to the level and the scene, baking again only what a change can reach.

import type { Area, Level, PlacedLight } from '../../level/level.ts';
import type { Cell, Scene } from '../../level/scene.ts';
import type { Heap } from '../heap.ts';
import { FULL_LIGHT } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { LightMap, Patch, SAMPLES } from './map.ts';
import { BAKED, reachOf, Shiner } from './shine.ts';

/** A copy of one of the level's lights, as it was baked. */
interface Lamp extends PlacedLight {
  lit: boolean;
  /** The samples that it must be baked into again. */
  readonly stale: Patch;
}

const FIELDS = ['x', 'y', 'z', 'color', 'radius', 'intensity', 'on', 'tag'] as const;
/** Each patch looks through all lamps, so past this share of them the whole map is cheaper. */
const MOST_PATCHED = 1 / 8;
const FEW = 8;
const NO_TAGS: readonly string[] = [];

export class Lighting {
  map: LightMap;
  /** Whether this frame has the same light everywhere. */
  even = true;
  private lamps: Lamp[] = [];
  private tagged: Lamp[] = [];
  private anyStale = false;
  private ambient: number;
  private readonly patch = new Patch();
  private readonly shiner: Shiner;
  private readonly heap: Heap;
  private readonly level: Level;
  private readonly enabled: boolean;

  constructor(heap: Heap, grid: Grid, enabled: boolean) {
    this.heap = heap;
    this.level = grid.level;
    this.enabled = enabled;
    this.shiner = new Shiner(heap, grid);
    this.ambient = grid.level.ambient;
    this.lamps = enabled ? grid.level.lights.map(lampOf) : [];
    this.tagged = this.lamps.filter(({ tag }) => tag !== undefined);
    this.map = this.createMap();
    this.bake(this.map.whole);
  }

  /** Finds what has changed among the level's lights and its ambient light. */
  refresh(): void {
    if (!this.enabled) return;
    const old = this.lamps;
    const { lights } = this.level;
    let head = 0;
    let tail = 0;
    const shared = Math.min(old.length, lights.length);
    const same = (a: PlacedLight, b: PlacedLight): boolean =>
      FIELDS.every((key) => a[key] === b[key]);
    while (head < shared && same(old[head], lights[head])) head++;
    while (
      head + tail < shared &&
      same(old[old.length - 1 - tail], lights[lights.length - 1 - tail])
    )
      tail++;
    const added = lights.slice(head, lights.length - tail).map(lampOf);
    const changed = [...old.slice(head, old.length - tail), ...added];
    this.lamps = [...old.slice(0, head), ...added, ...old.slice(old.length - tail)];
    this.tagged = this.lamps.filter(({ tag }) => tag !== undefined);

    if (this.ambient !== this.level.ambient || this.isMany(changed.length)) {
      this.ambient = this.level.ambient;
      const map = this.createMap();
      this.map.dispose();
      this.map = map;
      this.bake(map.whole);
      return;
    }
    for (const lamp of changed) {
      if (reachOf(lamp, this.patch).clip(this.map.whole)) this.bake(this.patch);
    }
  }

  /** Call when the cells of an area may cast other shadows than they did. */
  disturb(area: Area): void {
    if (area.width === 0 || area.height === 0) return;
    this.disturbCells(area.x, area.y, area.x + area.width, area.y + area.height);
  }

  readonly disturbCell = ({ x, y }: Cell): void => this.disturbCells(x, y, x + 1, y + 1);

  /** Bakes what is stale, and writes a frame's `table` of chunks with the scene's moving lights. */
  prepare({ flipped, lights }: Scene, table: number): void {
    for (let index = 0; index < this.tagged.length; index++) {
      const lamp = this.tagged[index];
      const lit = !lamp.on === (flipped ?? NO_TAGS).includes(lamp.tag as string);
      if (lit === lamp.lit) continue;
      lamp.lit = lit;
      reachOf(lamp, lamp.stale);
      this.anyStale = true;
    }
    if (this.anyStale) this.bakeStale();
    this.map.publish(table);
    const moving = this.enabled && lights ? lights.length : 0;
    for (let index = 0; lights && index < moving; index++) {
      this.shiner.shine(lights[index], this.map, this.map.whole, table);
    }
    this.even = this.lamps.length + moving === 0;
  }

  /** A shadow lies behind what casts it, so each lamp is stale only from the cells outward. */
  private disturbCells(left: number, top: number, right: number, bottom: number): void {
    for (let index = 0; index < this.lamps.length; index++) {
      const lamp = this.lamps[index];
      const reach = reachOf(lamp, this.patch);
      if (!lamp.lit || reach.left > right * SAMPLES || reach.right < left * SAMPLES) continue;
      if (reach.top > bottom * SAMPLES || reach.bottom < top * SAMPLES) continue;
      if (lamp.x < left - 0.01) reach.left = left * SAMPLES;
      if (lamp.y < top - 0.01) reach.top = top * SAMPLES;
      if (lamp.x > right + 0.01) reach.right = right * SAMPLES;
      if (lamp.y > bottom + 0.01) reach.bottom = bottom * SAMPLES;
      lamp.stale.include(reach);
      this.anyStale = true;
    }
  }

  private bakeStale(): void {
    const { lamps } = this;
    let count = 0;
    for (let index = 0; index < lamps.length; index++) {
      if (lamps[index].stale.clip(this.map.whole)) count++;
    }
    // Then the first patch takes in all the others, wherever they are.
    const asOne = this.isMany(count);
    for (let index = 0; index < lamps.length; index++) {
      const { stale } = lamps[index];
      if (!stale.clip(this.map.whole)) continue;
      // Patches that overlap are baked as one, so that no sample is baked for each of its lamps.
      for (let other = index + 1; other < lamps.length; other++) {
        if (asOne ? lamps[other].stale.empty : !stale.overlaps(lamps[other].stale)) continue;
        stale.include(lamps[other].stale);
        lamps[other].stale.clear();
      }
      stale.clip(this.map.whole);
      this.bake(stale);
      stale.clear();
    }
    this.anyStale = false;
  }

  private isMany(patches: number): boolean {
    return patches > FEW + MOST_PATCHED * this.lamps.length;
  }

  private bake(patch: Patch): void {
    this.map.darken(patch);
    for (let index = 0; index < this.lamps.length; index++) {
      if (this.lamps[index].lit) this.shiner.shine(this.lamps[index], this.map, patch, BAKED);
    }
  }

  private createMap(): LightMap {
    const color = this.enabled ? this.ambient : 0xffffff;
    const channel = (shift: number): number =>
      Math.round((((color >> shift) & 255) * FULL_LIGHT) / 255);
    const ambient = channel(16) | (channel(8) << 8) | (channel(0) << 16);
    return new LightMap(this.heap, this.level.width, this.level.height, ambient);
  }
}

function lampOf(light: PlacedLight): Lamp {
  const { x, y, z, color, radius, intensity, on, tag } = light;
  return { x, y, z, color, radius, intensity, on, tag, lit: on, stale: new Patch() };
}
