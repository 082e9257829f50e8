// What every part of the cast reads: the level's world, and the frame that is being cast.

import type { Area, Level } from '../../level/level.ts';
import type { Heap } from '../heap.ts';
import { Lighting } from '../light/lighting.ts';
import { Atlas, type Material } from '../world/atlas.ts';
import { Grid } from '../world/grid.ts';
import { Movers } from '../world/movers.ts';
import { Cover } from './cover.ts';
import { SurfacePoint } from './point.ts';
import { FogTable } from './shading.ts';
import { View } from './view.ts';

/** The options that decide how a level looks. */
export interface RenderSettings {
  readonly lighting: boolean;
  readonly mipmaps: boolean;
}

export class CastContext {
  readonly view = new View();
  readonly cover = new Cover(this.view);
  readonly point: SurfacePoint = new SurfacePoint(this);
  readonly grid: Grid;
  readonly movers: Movers;
  readonly lighting: Lighting;
  readonly fog: FogTable;
  readonly atlas: Atlas;
  readonly level: Level;
  sky: Material | null = null;
  /** The heap's words as the cast began, and the job that it writes. */
  words: Int32Array;
  job = 0;

  constructor(level: Level, heap: Heap, { lighting, mipmaps }: RenderSettings) {
    this.level = level;
    this.atlas = new Atlas(heap, level, mipmaps);
    this.words = heap.words;
    this.fog = new FogTable(lighting);
    try {
      this.grid = new Grid(level, this.atlas);
      this.readFogAndSky();
      this.atlas.loadSprites();
      this.lighting = new Lighting(heap, this.grid, lighting);
    } catch (error) {
      this.atlas.dispose();
      throw error;
    }
    this.movers = new Movers(this.grid, this.lighting.invalidateCell);
  }

  refresh(area?: Area): void {
    const { level, grid } = this;
    if (level.width !== grid.width || level.height !== grid.height) {
      throw new RangeError('The size of the map has changed, which needs setLevel, not refresh.');
    }
    this.atlas.refresh();
    this.readFogAndSky();
    for (const changed of area ? [area] : grid.findChanges()) {
      // The cells beside a door decide its axis.
      const around = grid.clip(changed, 1);
      this.grid.read(around);
      this.movers.refresh(around);
      this.lighting.invalidate(around);
    }
    this.lighting.refresh();
  }

  dispose(): void {
    this.atlas.dispose();
    this.lighting.map.dispose();
  }

  private readFogAndSky(): void {
    const { fog, sky } = this.level;
    this.fog.set(fog);
    this.sky = sky ? this.atlas.material(sky) : null;
  }
}
