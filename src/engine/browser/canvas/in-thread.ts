// A renderer joined to a canvas in one thread, which may be the page's or a worker's.

import type { Area, Level } from '../../level/level.ts';
import type { Camera, Scene } from '../../level/scene.ts';
import type {
  Backend,
  LevelOptions,
  Renderer,
  RendererOptions,
  Screen,
} from '../../render/renderer.ts';

/** Draws a level on a canvas. Await `setLevel` and `setBackend` before the next call of any kind. */
export interface CanvasRenderer extends Pick<Renderer, 'info' | 'times' | 'depths' | 'resize'> {
  /** Changes the level. If that fails, it rejects and the old one stays. */
  setLevel(level: Level, given?: LevelOptions): Promise<void>;
  /** Changes the back end. If that fails, it rejects and the old one stays. */
  setBackend(backend: Backend): Promise<void>;
  /** Tells that the level's cells in an area have changed. */
  refresh(area: Area): void;
  /** Draws a frame, and resolves when it is on the canvas. */
  show(camera: Camera, scene: Scene): Promise<void>;
  dispose(): Promise<void>;
}

/** Starts a renderer by `start`, whose frames go to `screen`. */
export async function startInThread(
  start: (options: RendererOptions) => Promise<Renderer>,
  firstOptions: RendererOptions,
  screen: Screen,
): Promise<CanvasRenderer> {
  const options = { ...firstOptions };
  let renderer = await start(options);
  let shown: Level | undefined;
  return {
    get info(): Renderer['info'] {
      return renderer.info;
    },
    get times(): Renderer['times'] {
      return renderer.times;
    },
    get depths(): Float32Array {
      return renderer.depths;
    },
    async setLevel(level: Level, given?: LevelOptions): Promise<void> {
      await renderer.setLevel(level, given);
      shown = level;
    },
    async setBackend(backend: Backend): Promise<void> {
      const [old, next] = [renderer, await start({ ...options, backend })];
      try {
        if (shown) await next.setLevel(shown);
        renderer = next;
      } finally {
        await (renderer === old ? next : old).dispose();
      }
    },
    resize(width: number, height: number): void {
      renderer.resize(width, height);
      Object.assign(options, { width, height });
    },
    refresh: (area) => renderer.refresh(area),
    show: (camera, scene) => renderer.show(screen, camera, scene),
    dispose: () => renderer.dispose(),
  };
}
