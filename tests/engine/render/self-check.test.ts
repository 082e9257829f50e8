import { expect, test } from 'vitest';
import unshared from '../../../build/unshared.wasm?base64';
import { passesSelfCheck } from '../../../src/engine/render/draw/self-check.ts';

const kernels = Buffer.from(unshared, 'base64');
/** `v128.store` with its alignment. Its offset follows, in one byte or two. */
const STORE = Buffer.of(0xfd, 0x0b, 4);
/** `drop drop unreachable nop nop`, of which as much is used as the store has bytes. */
const TRAP = [0x1a, 0x1a, 0x00, 0x01, 0x01];

test('sound kernels pass the self-check', async () => {
  expect(await passesSelfCheck(new WebAssembly.Module(kernels))).toBe(true);
});

test('the self-check reaches every vector store of every kernel', async () => {
  const reached = [];
  for (let at = kernels.indexOf(STORE); at >= 0; at = kernels.indexOf(STORE, at + 1)) {
    const trapped = Uint8Array.from(kernels);
    trapped.set(TRAP.slice(0, kernels[at + STORE.length] < 0x80 ? 4 : 5), at);
    const check = passesSelfCheck(new WebAssembly.Module(trapped));
    reached.push(await check.catch((error) => error.message));
  }
  expect(new Set(reached)).toEqual(new Set(['unreachable']));
});
