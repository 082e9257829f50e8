// The engine as its users see it. The game imports nothing deeper than this file.

export * from './browser/index.ts';
export {
  createLiveTexture,
  type LiveSource,
  type LiveTextureFields,
} from './browser/live-texture.ts';
export { createRenderer } from './create-renderer.ts';
export * from './level/index.ts';
export * from './math/index.ts';
export { cornersOfThing, pickSprite, type SpriteHit } from './picking.ts';
export { type FrameSize, type Projection, project, rayThrough } from './projection.ts';
export type {
  Backend,
  LevelOptions,
  Renderer,
  RendererOptions,
} from './render/renderer.ts';
export * from './sim/index.ts';
