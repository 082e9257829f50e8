// The page's side of the canvas worker. The worker has a copy of the level, and gets each frame's
// camera and scene as a message.

import { proxy, transfer } from 'comlink';
import { type Area, createLevel, type Level } from '../../level/level.ts';
import type { Camera, Scene } from '../../level/scene.ts';
import type { Texture } from '../../level/texture.ts';
import { checkSize } from '../../render/checks.ts';
import type {
  Backend,
  LevelOptions,
  RendererInfo,
  RendererOptions,
} from '../../render/renderer.ts';
import { batchesOf } from './batches.ts';
import { Connection, PATIENCE } from './connection.ts';
import { packFrame } from './frame-message.ts';
import type { CanvasRenderer } from './in-thread.ts';
import { LiveImages } from './live-images.ts';

export { WorkerLost } from './connection.ts';

/** Starts a worker, and gives it `canvas` for good. If the worker cannot start, the canvas is untouched. */
export async function startInWorker(
  canvas: HTMLCanvasElement,
  options: RendererOptions,
): Promise<CanvasRenderer> {
  const connection = new Connection();
  let { width, height } = options;
  let level: Level | undefined;
  /** The level's textures that the worker has a copy of. */
  let sent = new Map<string, Texture>();
  /** How many of the level's tiles it has, and the areas whose cells it has from before a change. */
  let sentTiles = 0;
  const changed: Area[] = [];
  let live = new LiveImages();
  const state = {
    info: { backend: 'wasm', workers: 1, reason: '' } as RendererInfo,
    times: { cast: 0, draw: 0, ownDraw: 0, present: 0 },
    depths: new Float32Array(0) as Float32Array,
  };
  const setInfo = (info: RendererInfo): void => {
    state.info = { ...info, workers: 1 };
  };

  try {
    setInfo(await connection.call(PATIENCE.loading, (worker) => worker.start(options)));
  } catch (error) {
    connection.end('it could not start');
    throw error;
  }
  const offscreen = canvas.transferControlToOffscreen();
  // A worker that cannot use the canvas is as good as lost, which the next call finds out.
  connection
    .call(PATIENCE.loading, (worker) => worker.setCanvas(transfer(offscreen, [offscreen])))
    .catch((error: Error) => connection.end(error.message));

  function sendNewTextures({ textures }: Level): Promise<void> | undefined {
    if (textures.size === sent.size) return undefined;
    const added = [...textures].filter(([name]) => !sent.has(name));
    for (const [name, texture] of added) sent.set(name, texture);
    live.add(added);
    return connection.call(PATIENCE.loading, (worker) => worker.addTextures(added));
  }

  function sendChangedCells({ tiles, cells, width }: Level): Promise<void> | undefined {
    if (changed.length === 0) return undefined;
    const rows = changed.splice(0).flatMap((area) =>
      Array.from({ length: area.height }, (_, row) => {
        const at = (area.y + row) * width + area.x;
        return { x: area.x, y: area.y + row, cells: cells.slice(at, at + area.width) };
      }),
    );
    const added = tiles.slice(sentTiles);
    sentTiles = tiles.length;
    return connection.call(PATIENCE.loading, (worker) => worker.changeCells(added, rows));
  }

  return Object.assign(state, {
    async setLevel(next: Level, { scene, onProgress }: LevelOptions = {}): Promise<void> {
      const textures = new Map(next.textures);
      const lacking = [...textures].filter(([name, texture]) => sent.get(name) !== texture);
      for (const batch of batchesOf(lacking)) {
        await connection.call(PATIENCE.loading, (worker) => worker.addNextTextures(batch));
      }
      const tileCount = next.tiles.length;
      changed.length = 0;
      const names = [...textures.keys()];
      const report = proxy((share: number) => onProgress?.(share));
      await connection.call(PATIENCE.loading, (worker) =>
        worker.setLevel(copyable(next), names, scene, report),
      );
      [level, sent, sentTiles, live] = [next, textures, tileCount, new LiveImages()];
      live.add(textures);
    },
    async setBackend(backend: Backend): Promise<void> {
      setInfo(await connection.call(PATIENCE.loading, (worker) => worker.setBackend(backend)));
    },
    resize(newWidth: number, newHeight: number): void {
      checkSize(newWidth, newHeight);
      [width, height] = [newWidth, newHeight];
    },
    refresh: (area: Area): void => void changed.push(area),
    async show(camera: Camera, scene: Scene): Promise<void> {
      const frame = packFrame(width, height, camera, scene);
      const [, , report] = await Promise.all([
        level && sendNewTextures(level),
        level && sendChangedCells(level),
        connection.call(PATIENCE.frame, (worker) =>
          worker.show({ ...frame, images: live.takeChanges() }),
        ),
      ]);
      state.times.draw = report.milliseconds;
      state.depths = report.depths;
      setInfo(report.info);
    },
    async dispose(): Promise<void> {
      connection.end('the renderer was disposed');
    },
  });
}

/** A level without its textures. A program may have put functions of its own on it, which no message can carry. */
function copyable(level: Level): Level {
  const { width, height, tiles, cells, start, things, lights, ambient, fog, sky } = level;
  const map = { width, height, tiles, cells, start };
  return createLevel({ ...map, things, lights, ambient, fog, sky });
}
