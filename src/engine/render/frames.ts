// The renderer: casts each frame into a job, and has the crew draw it.

import type { Area, Level } from '../level/level.ts';
import { LIMITS } from '../level/limits.ts';
import type { Camera, Scene } from '../level/scene.ts';
import type { Image } from '../level/texture.ts';
import { Caster } from './cast/cast.ts';
import { Job } from './cast/job.ts';
import { type Looks, Stage } from './cast/stage.ts';
import { checkCamera } from './cast/view.ts';
import { Crew } from './draw/crew.ts';
import type { Threads } from './draw/threads.ts';
import { planTiers } from './draw/tiers.ts';
import type { FrameTimes, Renderer, RendererInfo, RendererOptions, Screen } from './renderer.ts';
import { type Frame, SHOWN, Slot } from './slot.ts';

const AS_IT_STARTS: Scene = {};
const DISPOSED = 'The renderer was disposed.';
const NO_DEPTHS = new Float32Array(0);

export async function startRenderer(options: RendererOptions, threads: Threads): Promise<Renderer> {
  checkSize(options?.width, options?.height);
  const crew = new Crew(await planTiers(options, threads), threads, options.workers === undefined);
  // Two frames, and as much again for lists and textures, so that the heap seldom has to move.
  crew.heap.reserve(2.25 * options.width * options.height);
  await crew.start();
  return new Frames(crew, options);
}

class Frames implements Renderer {
  readonly times: FrameTimes = { cast: 0, draw: 0, ownDraw: 0, present: 0 };
  private width: number;
  private height: number;
  private caster: Caster | undefined;
  /** The last frame's slot is taken again if it is done, since the caches may still hold it. */
  private last: Slot;
  private other: Slot;
  /** Settles when the last of the frames that found both slots busy has been handed over. */
  private line: Promise<unknown> | undefined;
  private lastCastFailed = false;
  private disposed = false;
  private readonly looks: Looks;
  private readonly crew: Crew;

  constructor(crew: Crew, { width, height, lighting = true, mipmaps = lighting }: RendererOptions) {
    this.crew = crew;
    this.width = width;
    this.height = height;
    this.looks = { lighting, mipmaps };
    this.other = new Slot(new Job(crew.heap));
    this.last = new Slot(new Job(crew.heap));
  }

  get info(): RendererInfo {
    return this.crew.info;
  }

  get depths(): Float32Array {
    return this.caster?.windows.depths ?? NO_DEPTHS;
  }

  async setLevel(level: Level): Promise<void> {
    this.checkOpen();
    if (!level?.cells) throw new TypeError('setLevel takes a level. Is an await missing?');
    const { heap } = this.crew;
    const caster = new Caster(new Stage(level, heap, this.looks), heap);
    this.caster?.stage.dispose();
    this.caster = caster;
    // With no frame under way, what the last level held is free at once.
    for (let pass = 0; pass < 2 && !this.last.busy; pass++) heap.collect();
  }

  refresh(area?: Area): void {
    this.checkOpen();
    this.caster?.stage.refresh(area);
  }

  resize(width: number, height: number): void {
    checkSize(width, height);
    this.width = width;
    this.height = height;
  }

  render(camera: Camera, scene: Scene = AS_IT_STARTS): Promise<Image> {
    return this.request(camera, scene) as Promise<Image>;
  }

  show(screen: Screen, camera: Camera, scene: Scene = AS_IT_STARTS): Promise<void> {
    if (typeof screen?.present !== 'function') {
      return Promise.reject(new TypeError('show takes a screen first: see createScreen.'));
    }
    return this.request(camera, scene, screen) as Promise<undefined>;
  }

  async dispose(): Promise<void> {
    // Frames that were asked for are still owed.
    this.disposed = true;
    await (this.line ?? this.last.busy);
    await this.crew.dispose();
    // A caller may keep the renderer, so nothing of it may keep the memory.
    this.caster = undefined;
    this.last = this.other = new Slot(new Job(this.crew.heap));
  }

  private request(camera: Camera, scene: Scene, screen?: Screen): Frame {
    if (this.disposed) return Promise.reject(new Error(DISPOSED));
    if (this.line || this.other.busy) return this.renderLater({ ...camera }, scene, screen);
    return this.renderAt(this.width, this.height, camera, scene, screen);
  }

  private renderAt(
    width: number,
    height: number,
    camera: Camera,
    scene: Scene,
    screen?: Screen,
  ): Frame {
    const before = this.last.busy;
    const slot = before ? this.other : this.last;
    try {
      slot.width = width;
      slot.height = height;
      slot.screen = screen;
      this.cast(slot, camera, scene);
      if (before) this.other = this.last;
      this.last = slot;
      const { address } = slot.job.record;
      const drawing = before ? this.drawLater(before, slot) : this.crew.draw(address, screen);
      const frame = drawing ? drawing.then(() => this.finish(slot)) : this.finish(slot);
      slot.busy = frame.then(slot.free, slot.free);
      return frame;
    } catch (error) {
      return Promise.reject(error);
    }
  }

  private cast(slot: Slot, camera: Camera, scene: Scene): void {
    const started = performance.now();
    checkCamera(camera);
    if (!this.caster) throw new Error('Give the renderer a level with setLevel before it renders.');
    // A cast that failed began no frame, so the one under way still needs what that kept.
    if (!this.lastCastFailed || !this.last.busy) this.crew.heap.collect();
    this.lastCastFailed = true;
    this.caster.cast(slot.job, slot.width, slot.height, camera, scene);
    this.lastCastFailed = false;
    slot.castMilliseconds = performance.now() - started;
  }

  private finish(slot: Slot): Frame {
    const { crew, times } = this;
    const { buffer } = crew.store ?? crew.heap.store;
    this.last.keepOnly(buffer);
    this.other.keepOnly(buffer);
    times.cast = slot.castMilliseconds;
    times.draw = crew.milliseconds;
    times.ownDraw = crew.ownMilliseconds;
    if (crew.sliced) {
      times.present = crew.slices.milliseconds;
      return SHOWN;
    }
    const began = slot.screen && performance.now();
    const frame = slot.handOver(buffer);
    times.present = began === undefined ? 0 : performance.now() - began;
    return frame;
  }

  private renderLater(camera: Camera, scene: Scene, screen?: Screen): Frame {
    const { width, height } = this;
    // It draws over the frame before it, whose holder may be any number of awaits away.
    const turn = Promise.resolve(this.line ?? this.last.busy).then(nextTask);
    const frame = turn.then(() => this.renderAt(width, height, camera, scene, screen));
    const leave = (): void => {
      if (this.line === line) this.line = undefined;
    };
    const line = frame.then(leave, leave);
    this.line = line;
    return frame;
  }

  private async drawLater(turn: Promise<unknown>, { job, screen }: Slot): Promise<void> {
    await turn;
    await this.crew.draw(job.record.address, screen);
  }

  private checkOpen(): void {
    if (this.disposed) throw new Error(DISPOSED);
  }
}

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function checkSize(width: number, height: number): void {
  const fits = (side: number, most: number): boolean =>
    Number.isInteger(side) && side >= 1 && side <= most;
  if (!fits(width, LIMITS.frameWidth) || !fits(height, LIMITS.frameHeight)) {
    throw new RangeError(
      `A frame is whole pixels, from 1×1 to ${LIMITS.frameWidth}×${LIMITS.frameHeight}, not ${width}×${height}.`,
    );
  }
}
