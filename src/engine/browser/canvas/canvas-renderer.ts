// Chooses the thread that draws a game's canvas. An isolated page casts in its own thread, and shares
// the frame with workers. Any other page leaves the whole frame to one worker, if there is a core for it.

import { createRenderer } from '../../create-renderer.ts';
import type { Level } from '../../level/level.ts';
import type { Camera, Scene } from '../../level/scene.ts';
import type { Backend, LevelOptions, Renderer, RendererOptions } from '../../render/renderer.ts';
import { createScreen } from '../screen.ts';
import { type CanvasRenderer, startInThread } from './in-thread.ts';

export type { CanvasRenderer };

/**
 * Starts the fastest renderer for a canvas. If a worker that has the canvas is lost, the page's thread
 * draws from then on, on a new canvas that takes the old one's place and goes to `onNewCanvas`.
 */
export async function createCanvasRenderer(
  canvas: HTMLCanvasElement,
  options: RendererOptions,
  onNewCanvas: (canvas: HTMLCanvasElement) => void,
): Promise<CanvasRenderer> {
  const inThread = (target: HTMLCanvasElement, given: RendererOptions): Promise<CanvasRenderer> =>
    startInThread(createRenderer, given, createScreen(target));
  const hasUseForWorker =
    !crossOriginIsolated && options.workers === undefined && navigator.hardwareConcurrency > 1;
  if (!hasUseForWorker || !canvas.transferControlToOffscreen) return inThread(canvas, options);

  const state = { options: { ...options }, level: undefined as Level | undefined, loss: '' };
  let current: CanvasRenderer;
  let isLoss: (error: unknown) => error is Error;
  try {
    const { startInWorker, WorkerLost } = await import('./in-worker.ts');
    isLoss = (error) => error instanceof WorkerLost;
    current = await startInWorker(canvas, options);
  } catch {
    // If the fault is in the options and not in the worker, this throws it again.
    return inThread(canvas, options);
  }

  let recovery: Promise<void> | undefined;
  let isDisposed = false;
  async function recover(cause: string): Promise<void> {
    const replacement = canvas.cloneNode() as HTMLCanvasElement;
    const next = await inThread(replacement, state.options);
    if (state.level) await next.setLevel(state.level);
    current = next;
    state.loss = `; its worker failed: ${cause}`;
    canvas.replaceWith(replacement);
    onNewCanvas(replacement);
  }

  /** Does something in the worker or, once that is lost, in this thread. */
  async function attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!isLoss(error)) throw error;
      if (isDisposed) return;
      recovery ??= recover(error.message);
      await recovery;
      if (!isDisposed) await action();
    }
  }

  return {
    get info(): Renderer['info'] {
      return { ...current.info, reason: current.info.reason + state.loss };
    },
    get times(): Renderer['times'] {
      return current.times;
    },
    get depths(): Float32Array {
      return current.depths;
    },
    async setLevel(level: Level, given?: LevelOptions): Promise<void> {
      await attempt(() => current.setLevel(level, given));
      state.level = level;
    },
    async setBackend(backend: Backend): Promise<void> {
      await attempt(() => current.setBackend(backend));
      state.options.backend = backend;
    },
    resize(width: number, height: number): void {
      current.resize(width, height);
      Object.assign(state.options, { width, height });
    },
    refresh: (area) => current.refresh(area),
    show(camera: Camera, scene: Scene): Promise<void> {
      return attempt(() => {
        current.resize(state.options.width, state.options.height);
        return current.show(camera, scene);
      });
    },
    async dispose(): Promise<void> {
      isDisposed = true;
      await recovery?.catch(() => {});
      await current.dispose();
    },
  };
}
