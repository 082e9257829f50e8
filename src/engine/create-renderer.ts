// This keeps the WebAssembly bytes from lying between Comlink's two copies in a bundle, which helps gzip.
import './render/draw/wasm.ts';
import { findThreads } from '#threads';
// This puts the kernels next to the worker's copy of them in a bundle, which saves 2.5 kB gzipped.
import './render/kernels/typescript.ts';
import { startRenderer } from './render/frames.ts';
import type { Renderer, RendererOptions } from './render/renderer.ts';

/** Starts a renderer on the fastest tier that works here, or on the one that `options` names. */
export function createRenderer(options: RendererOptions): Promise<Renderer> {
  return startRenderer(options, findThreads());
}
