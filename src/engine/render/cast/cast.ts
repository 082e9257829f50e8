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
  JOB_SHARP,
  MODE_BLEND,
  MODE_PLANE,
} from '../layout.ts';
import type { CastContext } from './context.ts';
import { Faces } from './faces.ts';
import { FLAT } from './facet.ts';
import type { Job } from './job.ts';
import { Layers } from './layers.ts';
import { Panes } from './panes.ts';
import { Planes } from './planes.ts';
import { Sprites } from './sprites.ts';
import { Surfaces } from './surfaces.ts';
import { Windows } from './windows.ts';

export class Caster {
  readonly context: CastContext;
  readonly windows: Windows;
  readonly faces: Faces;
  readonly planes: Planes;
  readonly panes = new Panes();
  private readonly layers = new Layers();
  private readonly surfaces: Surfaces;
  private readonly sprites: Sprites;

  constructor(context: CastContext) {
    this.context = context;
    this.windows = new Windows(context.view, this.layers);
    this.faces = new Faces(context);
    this.planes = new Planes(context);
    this.surfaces = new Surfaces(context, this);
    this.sprites = new Sprites(context, this.windows, this.layers, this.planes);
  }

  cast(job: Job, width: number, height: number, camera: Camera, scene: Scene): void {
    const { context } = this;
    const { view, atlas, movers, lighting, grid } = context;
    context.relight();
    atlas.seconds = scene.seconds ?? 0;
    // Movers come first, since a switch that is thrown may bring a new material.
    movers.place(scene);
    atlas.animate();
    // V8 may hold a caller's whole number as a double, and all columns and rows would follow it.
    view.width = width | 0;
    view.height = height | 0;
    view.set(camera, grid);
    job.begin(view.width, view.height, lighting.map.chunks.length);
    context.job = job;
    this.writeView(job);
    this.layers.begin();
    this.windows.begin();
    this.faces.begin();
    this.planes.begin();
    this.panes.begin();

    this.surfaces.cast();
    job.wallCount = job.slabs.count;
    this.clipPanes();
    this.sprites.clip(scene);
    // Light is brought up to date only where it will be read, which is known by now.
    lighting.prepare(scene, job.chunks.address, this.windows.seen, view);
    this.writeLight(job);
    this.sprites.list();
    job.end();
  }

  /** Adds the parts of panes that show to the layers, and gives each its face or its plane. */
  private clipPanes(): void {
    const { panes, layers } = this;
    for (let index = 0; index < panes.count; index++) {
      const pane = panes.listed[index];
      const first = layers.used;
      this.windows.clip(pane);
      for (let at = first; at < layers.used; at++) {
        const part = layers.parts[at];
        if (pane.shows === FLAT) {
          part.face = this.planes.indexOf(pane);
          part.mode = MODE_PLANE + MODE_BLEND;
        } else this.faces.addPane(part, pane);
      }
    }
  }

  private writeLight({ heap: { words }, address }: Job): void {
    const { even, sharp } = this.context.lighting;
    words[address + JOB_EVEN_LIGHT] = even ? 1 : 0;
    words[address + JOB_SHARP] = sharp.left;
    words[address + JOB_SHARP + 1] = sharp.top;
    words[address + JOB_SHARP + 2] = sharp.right;
    words[address + JOB_SHARP + 3] = sharp.bottom;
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
