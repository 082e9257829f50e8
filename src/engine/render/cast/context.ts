// What every part of the cast reads: the level's world, and the frame that is being cast.

import type { Area, Fog, Level } from '../../level/level.ts';
import type { Heap } from '../heap.ts';
import { wordOf } from '../kernels/shade.ts';
import { Lighting } from '../light/lighting.ts';
import type { LevelOptions } from '../renderer.ts';
import { Atlas, type Material } from '../world/atlas.ts';
import { Grid } from '../world/grid.ts';
import { Movers } from '../world/movers.ts';
import { Job } from './job.ts';
import { View } from './view.ts';

/** The options that decide how a level looks. */
export interface RenderSettings {
  readonly lighting: boolean;
  readonly mipmaps: boolean;
}

export class CastContext {
  readonly view = new View();
  readonly grid: Grid;
  readonly movers: Movers;
  readonly lighting: Lighting;
  readonly atlas: Atlas;
  readonly level: Level;
  readonly heap: Heap;
  readonly settings: RenderSettings;
  /** The level's fog, with its colour as the kernels hold one. */
  readonly fog: Fog = { color: 0, distance: 1, limit: 0 };
  sky: Material | null = null;
  /** The job that is being written. */
  job: Job;
  /** The areas whose light is out of date, if there has been a refresh since the last frame. */
  private unlit: Area[] | null = null;

  /** Nothing can be cast until `load` has run to its end. It keeps the pictures of a `previous` one that it needs. */
  constructor(level: Level, heap: Heap, settings: RenderSettings, previous?: CastContext) {
    this.level = level;
    this.heap = heap;
    this.settings = settings;
    this.job = new Job(heap);
    this.atlas = new Atlas(heap, level, settings.mipmaps, previous?.atlas);
    this.grid = new Grid(level, this.atlas);
    this.lighting = new Lighting(heap, this.grid, settings.lighting);
    this.movers = new Movers(this.grid, this.lighting.invalidateCell);
  }

  /** Reads the cells, loads pictures and bakes a scene's light, in short steps. It leaves `spare` words free in the heap. */
  *load(
    spare: number,
    { scene = {}, onProgress }: LevelOptions,
    previous?: CastContext,
  ): Generator<void> {
    yield* this.grid.load();
    this.readFogAndSky();
    this.atlas.addSprites();
    for (const share of this.atlas.loadPictures(spare)) yield onProgress?.(share / 2);
    this.movers.place(scene);
    // A game that restarts, or loads a save, gives a copy of the level that it had.
    previous?.relight();
    previous?.movers.place(scene);
    if (previous && this.lighting.takeFrom(previous.lighting)) return;
    for (const share of this.lighting.bakeAll(scene)) yield onProgress?.((1 + share) / 2);
  }

  refresh(area?: Area): void {
    const { level, grid } = this;
    if (level.width !== grid.width || level.height !== grid.height) {
      throw new RangeError('The size of the map has changed, which needs setLevel, not refresh.');
    }
    this.atlas.refresh();
    this.readFogAndSky();
    this.unlit ??= [];
    for (const changed of area ? [area] : grid.findChanges()) {
      // The cells beside a door decide its axis.
      const around = grid.clip(changed, 1);
      grid.read(around);
      this.movers.refresh(around);
      this.unlit.push(around);
    }
  }

  /** Bakes the light of what was refreshed. That waits for a frame, so that many changes share one bake. */
  relight(): void {
    if (!this.unlit) return;
    this.lighting.invalidate(this.unlit);
    this.unlit = null;
    this.lighting.refresh();
  }

  dispose(survivor?: CastContext): void {
    this.atlas.dispose(survivor?.atlas);
    this.lighting.map.dispose();
  }

  private readFogAndSky(): void {
    const { fog, sky } = this.level;
    this.fog.color = wordOf(fog.color);
    this.fog.distance = fog.distance;
    this.fog.limit = this.settings.lighting ? fog.limit : 0;
    this.sky = sky ? this.atlas.material(sky) : null;
  }
}
