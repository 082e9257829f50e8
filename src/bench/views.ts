import type { Camera, Level, Scene } from '../engine/index.ts';

/** The arguments of one call of `render`. */
export interface BenchView {
  camera: Camera;
  scene?: Scene;
}

/** A level, and the frames of it that a round draws. */
export interface LevelViews {
  level: Level;
  views: readonly BenchView[];
}
