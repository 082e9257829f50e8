// The cast: from a camera and a scene to a draw list.

import type { Camera, Scene } from '../../level/scene.ts';
import type { Heap } from '../heap.ts';
import {
  JOB_CHUNK_COLUMNS,
  JOB_CHUNKS,
  JOB_FRAME,
  JOB_HEIGHT,
  JOB_SPARE,
  JOB_SPRITES,
  JOB_WALLS,
  JOB_WIDTH,
} from '../layout.ts';
import type { CastContext } from './context.ts';
import type { Job } from './job.ts';
import { Panes } from './panes.ts';
import { Sprites } from './sprites.ts';
import { Surfaces } from './surfaces.ts';
import { Windows } from './windows.ts';

export class Caster {
  readonly context: CastContext;
  readonly windows: Windows;
  private readonly panes = new Panes();
  private readonly surfaces: Surfaces;
  private readonly sprites: Sprites;
  private readonly heap: Heap;

  constructor(context: CastContext, heap: Heap) {
    this.context = context;
    this.heap = heap;
    this.windows = new Windows(context.view);
    this.surfaces = new Surfaces(context, this.windows, this.panes);
    this.sprites = new Sprites(context, this.windows, this.panes);
  }

  cast(job: Job, width: number, height: number, camera: Camera, scene: Scene): void {
    const { view, atlas, movers, lighting, grid } = this.context;
    atlas.seconds = scene.seconds ?? 0;
    // A switch that is thrown may bring a material that is new.
    movers.place(scene);
    atlas.animate();
    job.chunks.fit(lighting.map.chunks.length);
    lighting.prepare(scene, job.chunks.address);
    view.width = width;
    view.height = height;
    view.set(camera, grid);
    // Casting again, in the rare frame that outgrows a list or the heap, spares a check on each write.
    do job.reserve(width, height);
    while (!this.write(job, scene));
  }

  /** Returns whether the whole list was written. */
  private write(job: Job, scene: Scene): boolean {
    const { context, heap } = this;
    const { view } = context;
    const { words } = heap;
    const at = job.record.address;
    context.words = words;
    context.job = at;
    words[at + JOB_WIDTH] = view.width;
    words[at + JOB_HEIGHT] = view.height;
    words[at + JOB_FRAME] = job.pixels;
    words[at + JOB_SPARE] = job.pixels + view.width * view.height;
    words[at + JOB_CHUNKS] = job.chunks.address;
    words[at + JOB_CHUNK_COLUMNS] = context.lighting.map.columns;
    job.flats.begin(context);
    job.walls.begin();
    job.slabs.begin(view.height);
    job.sprites.begin();
    job.runs.begin(view.height);
    context.cover.begin();
    this.windows.begin(context.cover);
    this.panes.begin(view.width);

    this.surfaces.cast(job.slabs, job.runs);
    job.runs.end(view.width);
    this.sprites.cast(job.sprites, scene);

    const fitted =
      job.flats.end() && job.walls.end(at + JOB_WALLS) && job.sprites.end(at + JOB_SPRITES);
    return fitted && heap.words === words;
  }
}
