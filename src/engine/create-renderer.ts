import { startRenderer } from './render/frames.ts';
import type { Renderer, RendererOptions } from './render/renderer.ts';

// Coming last puts the worker's copy of the kernels near enough to the others to compress with them.

import { findThreads } from '#threads';

/** Starts a renderer on the fastest tier that works here, or on the one that `options` names. */
export function createRenderer(options: RendererOptions): Promise<Renderer> {
  return startRenderer(options, findThreads());
}
