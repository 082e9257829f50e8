import type { Area, Level } from '../level/level.ts';
import type { Camera, Scene } from '../level/scene.ts';
import type { Image } from '../level/texture.ts';

/** The kernels that fill pixels: WebAssembly SIMD, or their TypeScript twins. */
export type Backend = 'wasm' | 'ts';

/** What `createRenderer` takes. */
export interface RendererOptions {
  width: number;
  height: number;
  /** `auto` takes the fastest that works here. One that is named and cannot be had is an error. */
  backend?: Backend | 'auto';
  /** 0 draws in the calling thread. Left out, the renderer chooses by measuring. */
  workers?: number;
  /** False draws raw texels: no light, shade or fog. */
  lighting?: boolean;
  /** Smaller copies of textures for far surfaces. On, unless `lighting` is off. */
  mipmaps?: boolean;
}

/** What draws the frames just now, and why. It changes when a tier fails. */
export interface RendererInfo {
  backend: Backend;
  workers: number;
  reason: string;
}

/** Milliseconds that the last finished frame took. */
export interface FrameTimes {
  /** In the calling thread, before any pixel is drawn: rays, sorting and light. */
  cast: number;
  /** Drawing the bands, without the wait for a worker's message that they are done. */
  draw: number;
  /** The part of that for which the calling thread was busy. */
  ownDraw: number;
  /** In the screen, if the frame was given one. */
  present: number;
}

/** Where frames are shown. */
export interface Screen {
  /**
   * Shows `image` as a whole frame, or as the rows from `top` on of one that is `height` tall. When a
   * renderer calls this, the pixels hold until it returns, and it must not call that renderer.
   */
  present(image: Image, top?: number, height?: number): void;
}

/** What `setLevel` may take besides a level. */
export interface LevelOptions {
  /** That of the first frame. The light is baked for its doors, lifts and switches, so that frame need not do so. */
  scene?: Scene;
  /** Gets the share of the work that is done. It must not call the renderer. */
  onProgress?(share: number): void;
}

/** Draws a level into pixels in memory. */
export interface Renderer {
  readonly info: RendererInfo;
  readonly times: Readonly<FrameTimes>;
  /**
   * Takes a level and bakes its light, or rejects and keeps the last. It lets other tasks run while it
   * works. More textures may be added later.
   */
  setLevel(level: Level, options?: LevelOptions): Promise<void>;
  /**
   * Shows changes made to the level. If `area` is given, only its cells are read, so the cost does
   * not grow with the map. Changes to lights, textures, fog, ambient light and sky are always found.
   */
  refresh(area?: Area): void;
  /** Sets the size of the frames to come. */
  resize(width: number, height: number): void;
  /**
   * Draws a frame of the camera, scene and level as they are at the call. Any number of frames may be
   * under way, and they resolve in order. A frame's pixels stay whole until a call of `render` or
   * `show` that is made after it has resolved.
   */
  render(camera: Camera, scene?: Scene): Promise<Image>;
  /**
   * Draws a frame onto a screen, and takes its turn as `render` does. With no workers this is faster
   * than presenting what `render` gives: the screen gets the frame in slices, all in one task. Short
   * frames are drawn in that way also beside workers, unless their number was asked for.
   */
  show(screen: Screen, camera: Camera, scene?: Scene): Promise<void>;
  /** The depth of the wall that ended each column's ray in the last frame that was cast. */
  readonly depths: Float32Array;
  /** Ends its workers and frees its memory. */
  dispose(): Promise<void>;
}
