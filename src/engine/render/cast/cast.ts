// The cast: from a camera and a scene to a draw list.

import type { Camera, Scene } from '../../level/scene.ts';
import {
  FULL_LIGHT,
  JOB_CHUNK_COLUMNS,
  JOB_EVEN_LIGHT,
  JOB_EYE,
  JOB_FOCAL,
  JOB_FOG_COLOR,
  JOB_FOG_DENSITY,
  JOB_FOG_LIMIT,
  JOB_FULLBRIGHT,
  JOB_HORIZON,
  JOB_MAP,
  JOB_RAY,
  JOB_RAY_STEP,
} from '../layout.ts';
import type { CastContext } from './context.ts';
import type { Job } from './job.ts';
import { Layers } from './layers.ts';
import { Sprites } from './sprites.ts';
import { Surfaces } from './surfaces.ts';
import { Windows } from './windows.ts';

export class Caster {
  readonly context: CastContext;
  readonly windows: Windows;
  private readonly layers = new Layers();
  private readonly surfaces: Surfaces;
  private readonly sprites: Sprites;

  constructor(context: CastContext) {
    this.context = context;
    this.windows = new Windows(context.view);
    this.surfaces = new Surfaces(context, this.windows, this.layers);
    this.sprites = new Sprites(context, this.windows, this.layers);
  }

  cast(job: Job, width: number, height: number, camera: Camera, scene: Scene): void {
    const { context } = this;
    const { view, atlas, movers, lighting, grid } = context;
    atlas.seconds = scene.seconds ?? 0;
    // Movers come first, since a switch that is thrown may bring a new material.
    movers.place(scene);
    atlas.animate();
    view.width = width;
    view.height = height;
    view.set(camera, grid);
    job.begin(width, height, lighting.map.chunks.length);
    context.job = job;
    this.writeView(job);
    this.layers.begin();

    this.surfaces.cast();
    job.wallCount = job.slabs.count;
    this.sprites.clip(scene);
    // Light is brought up to date only where it will be read, which is known by now.
    lighting.prepare(scene, job.chunks.address, this.windows.seen);
    job.heap.words[job.address + JOB_EVEN_LIGHT] = lighting.even ? 1 : 0;
    this.sprites.list();
    job.end();
  }

  private writeView({ heap, address }: Job): void {
    const { view, grid, fog, lighting } = this.context;
    const { words, doubles } = heap;
    const at = address >> 1;
    doubles[at + JOB_EYE] = view.x;
    doubles[at + JOB_EYE + 1] = view.y;
    doubles[at + JOB_RAY] = view.rayX;
    doubles[at + JOB_RAY + 1] = view.rayY;
    doubles[at + JOB_RAY_STEP] = view.rayXStep;
    doubles[at + JOB_RAY_STEP + 1] = view.rayYStep;
    doubles[at + JOB_MAP] = grid.width;
    doubles[at + JOB_MAP + 1] = grid.height;
    doubles[at + JOB_HORIZON] = view.horizon;
    doubles[at + JOB_FOCAL] = view.focal;
    doubles[at + JOB_FOG_DENSITY] = FULL_LIGHT / fog.distance;
    words[address + JOB_FOG_LIMIT] = Math.round(fog.limit * FULL_LIGHT);
    words[address + JOB_FOG_COLOR] = fog.color;
    words[address + JOB_CHUNK_COLUMNS] = lighting.map.columns;
    words[address + JOB_FULLBRIGHT] = lighting.map.fullbright;
  }
}
