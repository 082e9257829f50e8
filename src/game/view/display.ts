// From a camera and a scene to pixels on the page: the renderer, its canvas and its resolution.

import {
  type Backend,
  type Camera,
  type CanvasRenderer,
  type Cell,
  clamp,
  createCanvasRenderer,
  createGovernor,
  type Level,
  type LevelOptions,
  LIMITS,
  type RendererOptions,
  type Scene,
} from '../../engine/index.ts';
import { joinInRows } from './changed-cells.ts';

/** The automatic resolution has at most this many pixels. More would heat a phone for little gain. */
const MOST_AUTO_PIXELS = 1920 * 1080;
/** One frame is drawn by workers while the next is simulated and cast. */
const MOST_IN_FLIGHT = 2;

/** The settings that a display reads before each frame. */
export interface DisplaySettings {
  /** A share of the canvas's size in device pixels. `auto` follows the machine's speed. */
  readonly resolution: 'auto' | number;
}

/** What a display tells its owner. */
export interface DisplayEvents {
  /** The picture on the canvas is out of date. */
  redraw(): void;
  /** No picture can be drawn. */
  fail(error: unknown): void;
}

/** Draws levels on a canvas, at a resolution that follows its size and the machine's speed. */
export class Display {
  readonly renderer: CanvasRenderer;
  /** The width of the canvas on the page divided by its height. */
  aspect = 16 / 9;
  /** The milliseconds of this thread that the last frame took. */
  work = 0;
  /** The size of the frames, in pixels. */
  width = 0;
  height = 0;
  /** Frames shown so far, and the milliseconds of work that they took in all. */
  readonly totals = { frames: 0, milliseconds: 0 };

  #canvas: HTMLCanvasElement;
  readonly #settings;
  readonly #events;
  readonly #governor = createGovernor();
  readonly #observer;
  readonly #changedCells: Cell[] = [];
  #level?: Level;
  #fullWidth = 16;
  #inFlight = 0;
  #ownWork = 0;
  #busy = false;
  #disposed = false;
  #changes: Promise<unknown> = Promise.resolve();

  static async create(
    canvas: HTMLCanvasElement,
    settings: DisplaySettings,
    options: Omit<RendererOptions, 'width' | 'height'> | undefined,
    events: DisplayEvents,
  ): Promise<Display> {
    const size = { width: 640, height: 360 };
    const renderer = await createCanvasRenderer(canvas, { ...options, ...size }, (replacement) =>
      display.#watch(replacement),
    );
    const display: Display = new Display(canvas, settings, events, renderer);
    return display;
  }

  private constructor(
    canvas: HTMLCanvasElement,
    settings: DisplaySettings,
    events: DisplayEvents,
    renderer: CanvasRenderer,
  ) {
    this.#canvas = canvas;
    this.#settings = settings;
    this.#events = events;
    this.renderer = renderer;
    this.#observer = new ResizeObserver(this.#measure);
    this.#watch(canvas);
  }

  /** Whether it is changing its level or back end. It calls `redraw` when it is done. */
  get busy(): boolean {
    return this.#busy;
  }

  /** Whether so many frames are unfinished that no other may start. */
  get full(): boolean {
    return this.#inFlight >= MOST_IN_FLIGHT;
  }

  /** The level that it draws. */
  get level(): Level | undefined {
    return this.#level;
  }

  /** Tells that a cell of the level has changed. The next frame takes it in. */
  refresh(cell: Cell): void {
    this.#changedCells.push(cell);
  }

  /** Changes the level. If that fails, it rejects and the old one stays. */
  setLevel(level: Level, options?: LevelOptions): Promise<void> {
    return this.#change(async () => {
      if (level === this.#level) return;
      // The renderer then makes room for frames of this size along with the level.
      this.#resize();
      await this.renderer.setLevel(level, options);
      this.#level = level;
      this.#changedCells.length = 0;
    });
  }

  /** Changes the back end. If that fails, it rejects and the old one stays. */
  setBackend(backend: Backend): Promise<void> {
    return this.#change(() => this.renderer.setBackend(backend));
  }

  /** Starts a frame, which shows when it is done. Work on it began at the time `began`. */
  draw(camera: Camera, scene: Scene, began: number): void {
    this.#resize();
    if (this.#changedCells.length > 0) {
      for (const area of joinInRows(this.#changedCells.splice(0))) this.renderer.refresh(area);
    }
    this.#inFlight++;
    this.#ownWork = performance.now() - began;
    this.renderer.show(camera, scene).then(this.#countFrame, this.#fail);
  }

  dispose(): Promise<void> {
    this.#observer.disconnect();
    const done = this.#change(() => this.renderer.dispose());
    this.#disposed = true;
    return done;
  }

  /** Runs `change` after those asked for before it, and draws nothing meanwhile. */
  #change(change: () => Promise<void>): Promise<void> {
    if (this.#disposed) return Promise.resolve();
    const done = this.#changes.then(async () => {
      this.#busy = true;
      await change().finally(() => {
        this.#busy = this.#disposed;
      });
      if (!this.#disposed) this.#events.redraw();
    });
    this.#changes = done.catch(() => {});
    return done;
  }

  #watch(canvas: HTMLCanvasElement): void {
    this.#canvas = canvas;
    this.#observer.disconnect();
    if (!this.#disposed) this.#observer.observe(canvas);
    this.#measure();
  }

  readonly #measure = (): void => {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.aspect = clientWidth / clientHeight;
    const most = Math.min(LIMITS.frameWidth, LIMITS.frameHeight * this.aspect);
    this.#fullWidth = Math.min(clientWidth * devicePixelRatio, most);
    this.#events.redraw();
  };

  #resize(): void {
    const { resolution } = this.#settings;
    const exact =
      resolution === 'auto'
        ? Math.min(this.#fullWidth, Math.sqrt(MOST_AUTO_PIXELS * this.aspect)) *
          this.#governor.scale
        : this.#fullWidth * resolution;
    const width = Math.max(1, Math.round(exact));
    const height = clamp(Math.round(exact / this.aspect), 1, LIMITS.frameHeight);
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.renderer.resize(width, height);
  }

  readonly #countFrame = (): void => {
    this.#inFlight--;
    if (this.#disposed) return;
    const { cast, draw, ownDraw, present } = this.renderer.times;
    const here = this.#ownWork + cast + present;
    this.work = here + ownDraw;
    // Much of the cast, and some of the kernels' work, depends only on the width. These shares of
    // them depend on the number of pixels.
    const onPixels = 0.4 * cast + present + 0.75 * ownDraw;
    if (this.#settings.resolution === 'auto') {
      // Workers draw while this thread does its part of the next frame, so the slower of the two
      // decides the frame rate.
      if (draw > this.work) this.#governor.record(draw);
      else this.#governor.record(this.work, onPixels);
    }
    this.totals.frames++;
    this.totals.milliseconds += here + draw;
  };

  readonly #fail = (error: unknown): void => {
    this.#inFlight--;
    if (!this.#disposed) this.#events.fail(error);
  };
}
