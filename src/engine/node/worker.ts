// A worker thread's entry.

import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { compileWasm, wasmKernels } from '../render/draw/wasm.ts';
import { createBandWorker } from '../render/draw/worker.ts';

expose(
  createBandWorker(async (memory) => wasmKernels(await compileWasm('shared'), memory)),
  nodeEndpoint(parentPort as MessagePort),
);
