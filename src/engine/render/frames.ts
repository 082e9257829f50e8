// The renderer: casts each frame into a job, and has the rasterizer draw it.

import type { Area, Level } from '../level/level.ts';
import { LongTask } from '../level/long-task.ts';
import type { Camera, Scene } from '../level/scene.ts';
import type { Image } from '../level/texture.ts';
import { Caster } from './cast/cast.ts';
import { CastContext, type RenderSettings } from './cast/context.ts';
import { Job } from './cast/job.ts';
import {
  checkArea,
  checkCamera,
  checkLevel,
  checkOptions,
  checkScene,
  checkSize,
} from './checks.ts';
import { Rasterizer } from './draw/rasterizer.ts';
import type { Threads } from './draw/threads.ts';
import { planTiers } from './draw/tiers.ts';
import { Block } from './heap.ts';
import type {
  FrameTimes,
  LevelOptions,
  Renderer,
  RendererInfo,
  RendererOptions,
  Screen,
} from './renderer.ts';
import { type Frame, SHOWN, Slot } from './slot.ts';

const EMPTY_SCENE: Scene = {};
const DISPOSED = 'The renderer was disposed.';
/** Room to keep for a frame and its lists, in words a pixel, so that the heap seldom has to move. */
const FRAME_WORDS = 1.25;
const NO_DEPTHS = new Float32Array(0);

export async function startRenderer(options: RendererOptions, threads: Threads): Promise<Renderer> {
  checkOptions(options);
  const rasterizer = new Rasterizer(
    await planTiers(options, threads),
    threads,
    options.workers === undefined,
  );
  rasterizer.heap.reserve(2 * FRAME_WORDS * options.width * options.height);
  await rasterizer.start();
  return new Frames(rasterizer, options);
}

class Frames implements Renderer {
  readonly times: FrameTimes = { cast: 0, draw: 0, ownDraw: 0, present: 0 };
  private width: number;
  private height: number;
  private caster: Caster | undefined;
  private loading: LongTask | undefined;
  /** The two slots that have pixels of their own. `last` is preferred, since caches may hold it. */
  private last: Slot;
  private other: Slot;
  /** Slots for frames that find those two busy, and the pixels that all of these draw in. */
  private readonly extras: Slot[] = [];
  private readonly extraPixels: Block;
  /** The slot of the frame that was asked for last. Frames are drawn in order. */
  private latest: Slot;
  private disposed = false;
  private readonly settings: RenderSettings;
  private readonly rasterizer: Rasterizer;

  constructor(
    rasterizer: Rasterizer,
    { width, height, lighting = true, mipmaps = lighting }: RendererOptions,
  ) {
    this.rasterizer = rasterizer;
    this.width = width;
    this.height = height;
    this.settings = { lighting, mipmaps };
    this.extraPixels = new Block(rasterizer.heap);
    this.other = this.createSlot();
    this.last = this.latest = this.createSlot();
  }

  get info(): RendererInfo {
    return this.rasterizer.info;
  }

  get depths(): Float32Array {
    return this.caster?.windows.depths ?? NO_DEPTHS;
  }

  async setLevel(level: Level, options: LevelOptions = {}): Promise<void> {
    this.checkOpen();
    checkLevel(level);
    checkScene(options.scene ?? EMPTY_SCENE, level);
    this.finishLoading();
    this.loading = new LongTask(this.load(level, options));
    await this.loading.done;
  }

  refresh(area?: Area): void {
    this.checkOpen();
    if (area) checkArea(area);
    this.finishLoading();
    if (!this.caster) return;
    checkLevel(this.caster.context.level);
    this.caster.context.refresh(area);
  }

  resize(width: number, height: number): void {
    checkSize(width, height);
    this.width = width;
    this.height = height;
  }

  render(camera: Camera, scene: Scene = EMPTY_SCENE): Promise<Image> {
    return this.request(camera, scene) as Promise<Image>;
  }

  show(screen: Screen, camera: Camera, scene: Scene = EMPTY_SCENE): Promise<void> {
    if (typeof screen?.present !== 'function') {
      return Promise.reject(new TypeError('show takes a screen first: see createScreen.'));
    }
    return this.request(camera, scene, screen) as Promise<undefined>;
  }

  async dispose(): Promise<void> {
    // Frames that were already asked for are drawn first.
    this.disposed = true;
    this.finishLoading();
    await this.latest.busy;
    await this.rasterizer.dispose();
    // A caller may keep the renderer, so it must drop every reference to the memory.
    this.caster = undefined;
    this.extras.length = 0;
    this.last = this.other = this.latest = this.createSlot();
  }

  private *load(level: Level, options: LevelOptions): Generator<void> {
    const { heap } = this.rasterizer;
    const previous = this.caster?.context;
    const context = new CastContext(level, heap, this.settings, previous);
    try {
      yield* context.load(FRAME_WORDS * this.width * this.height, options, previous);
    } catch (error) {
      context.dispose(previous);
      throw error;
    }
    previous?.dispose(context);
    this.caster = new Caster(context);
    // With no frame under way, the last level's memory is free at once.
    if (!this.latest.busy) heap.release(heap.takeRetired());
  }

  /** Calls take effect in the order that they were made, whether or not `setLevel` was awaited. */
  private finishLoading(): void {
    this.loading?.finish();
    this.loading = undefined;
  }

  /** Casts a frame at once, so that the caller is free to change the camera, scene and level. */
  private request(camera: Camera, scene: Scene, screen?: Screen): Frame {
    try {
      this.checkOpen();
      this.finishLoading();
      const before = this.latest.busy;
      const slot = this.takeSlot();
      slot.width = this.width;
      slot.height = this.height;
      slot.screen = screen;
      this.cast(slot, camera, scene);
      const { address } = slot.job;
      const drawing = before ? this.drawLater(before, slot) : this.rasterizer.draw(address, screen);
      const frame = drawing ? drawing.then(() => this.finish(slot)) : this.finish(slot);
      slot.retired = this.rasterizer.heap.takeRetired();
      slot.busy = frame.then(slot.free, slot.free);
      this.latest = slot;
      return frame;
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** A slot is idle only once its frame has resolved, so no earlier call draws over a result. */
  private takeSlot(): Slot {
    const { last, other, extras } = this;
    if (!last.busy) return last;
    if (!other.busy) {
      this.other = last;
      this.last = other;
      return other;
    }
    // Slots become idle in the order in which they were taken.
    const idle = extras[0]?.busy ? undefined : extras.shift();
    const slot = idle ?? this.createSlot(this.extraPixels);
    extras.push(slot);
    return slot;
  }

  private createSlot(sharedPixels?: Block): Slot {
    const { heap } = this.rasterizer;
    return new Slot(new Job(heap, sharedPixels), sharedPixels !== undefined);
  }

  private cast(slot: Slot, camera: Camera, scene: Scene): void {
    const started = performance.now();
    checkCamera(camera);
    if (!this.caster) throw new Error('Give the renderer a level with setLevel before it renders.');
    checkScene(scene, this.caster.context.level);
    this.caster.cast(slot.job, slot.width, slot.height, camera, scene);
    slot.castMilliseconds = performance.now() - started;
  }

  private finish(slot: Slot): Frame {
    const { rasterizer, times } = this;
    const { buffer } = rasterizer.store ?? rasterizer.heap.store;
    this.last.keepOnly(buffer);
    this.other.keepOnly(buffer);
    times.cast = slot.castMilliseconds + rasterizer.setUpMilliseconds;
    times.draw = rasterizer.milliseconds;
    times.ownDraw = rasterizer.ownMilliseconds;
    if (rasterizer.sliced) {
      times.present = rasterizer.slices.milliseconds;
      return SHOWN;
    }
    const began = slot.screen && performance.now();
    const frame = slot.handOver(buffer);
    times.present = began === undefined ? 0 : performance.now() - began;
    return frame;
  }

  private async drawLater(turn: Promise<unknown>, { job, screen }: Slot): Promise<void> {
    await turn;
    await this.rasterizer.draw(job.address, screen);
  }

  private checkOpen(): void {
    if (this.disposed) throw new Error(DISPOSED);
  }
}
