import type { Renderer, RendererOptions } from './render/renderer.ts';

/** Starts a renderer on the fastest tier that works here, or on the one that `options` names. */
export async function createRenderer(_options: RendererOptions): Promise<Renderer> {
  throw new Error('No back end is built in.');
}
