// The entry of the worker that draws a whole frame in its own memory, straight on to the canvas.

import { expose, type ProxyMarked, type Remote, releaseProxy } from 'comlink';
import type { Level } from '../../level/level.ts';
import type { Scene } from '../../level/scene.ts';
import type { Texture } from '../../level/texture.ts';
import type { Tile } from '../../level/tile.ts';
import { startRenderer } from '../../render/frames.ts';
import type { Backend, RendererInfo, RendererOptions, Screen } from '../../render/renderer.ts';
import { createScreen } from '../screen.ts';
import { type FrameMessage, unpackScene } from './frame-message.ts';
import { type CanvasRenderer, startInThread } from './in-thread.ts';
import { applyChanges } from './live-images.ts';

/** What the worker tells of a frame that it has shown. */
export interface FrameReport {
  /** All of its work on the frame. */
  milliseconds: number;
  depths: Float32Array;
  info: RendererInfo;
}

/** A worker's memory is its own only where no other can share it. */
const NO_THREADS = {
  cores: 1,
  obstacle: 'the page is not cross-origin isolated, so one worker draws each whole frame',
  spawn(): never {
    throw new Error('This worker starts no others.');
  },
};

/** The page is told of a level's progress in steps of this share. */
const PROGRESS_STEP = 0.05;

let renderer: CanvasRenderer;
let screen: Screen;
let level: Level;
/** Those of the next level's textures that this one lacks. */
const nextTextures = new Map<string, Texture>();

const api = {
  async start(options: RendererOptions): Promise<RendererInfo> {
    const present: Screen['present'] = (image, top, height) => screen.present(image, top, height);
    const start = (given: RendererOptions) => startRenderer(given, NO_THREADS);
    renderer = await startInThread(start, options, { present });
    return renderer.info;
  },

  setCanvas(canvas: OffscreenCanvas): void {
    screen = createScreen(canvas);
  },

  addNextTextures(textures: [string, Texture][]): void {
    for (const [name, texture] of textures) nextTextures.set(name, texture);
  },

  /** The level gets the textures with these names, from those that were added for it or from the last level. */
  async setLevel(
    next: Level,
    names: string[],
    scene: Scene | undefined,
    report: Remote<((share: number) => void) & ProxyMarked>,
  ): Promise<void> {
    for (const name of names) {
      next.textures.set(name, nextTextures.get(name) ?? (level.textures.get(name) as Texture));
    }
    nextTextures.clear();
    let reported = 0;
    const onProgress = (share: number): void => {
      if (share < reported + PROGRESS_STEP) return;
      reported = share;
      report(share);
    };
    // Until it is released, the page keeps all that its callback can reach, such as the level.
    await renderer.setLevel(next, { scene, onProgress }).finally(() => report[releaseProxy]());
    level = next;
  },

  addTextures(textures: [string, Texture][]): void {
    for (const [name, texture] of textures) level.textures.set(name, texture);
  },

  /** Adds tiles to the level, and replaces the cells of some parts of its rows. */
  changeCells(tiles: Tile[], rows: { x: number; y: number; cells: Uint32Array }[]): void {
    for (const tile of tiles) level.tiles.push(tile);
    for (const { x, y, cells } of rows) {
      level.cells.set(cells, y * level.width + x);
      renderer.refresh({ x, y, width: cells.length, height: 1 });
    }
  },

  async setBackend(backend: Backend): Promise<RendererInfo> {
    await renderer.setBackend(backend);
    return renderer.info;
  },

  async show(frame: FrameMessage): Promise<FrameReport> {
    const began = performance.now();
    applyChanges(level, frame.images ?? []);
    renderer.resize(frame.width, frame.height);
    await renderer.show(frame.camera, unpackScene(frame));
    return {
      milliseconds: performance.now() - began,
      depths: renderer.depths,
      info: renderer.info,
    };
  },
};

/** What the page can ask of the worker. */
export type CanvasWorker = typeof api;

expose(api);
