import { expect, test } from 'vitest';
import unshared from '../../../build/unshared.wasm?base64';
import { passesSelfCheck } from '../../../src/engine/render/draw/self-check.ts';

const kernels = Buffer.from(unshared, 'base64');
/** `v128.store` with its alignment. A byte of offset follows. */
const STORE = Buffer.of(0xfd, 0x0b, 4);
/** `drop drop unreachable nop`, which is as long. */
const TRAP = [0x1a, 0x1a, 0x00, 0x01];

test('sound kernels pass the self-check', async () => {
  expect(await passesSelfCheck(new WebAssembly.Module(kernels))).toBe(true);
});

test('the self-check reaches every vector store of every kernel', async () => {
  const reached = [];
  for (let at = kernels.indexOf(STORE); at >= 0; at = kernels.indexOf(STORE, at + 1)) {
    const trapped = Uint8Array.from(kernels);
    trapped.set(TRAP, at);
    const check = passesSelfCheck(new WebAssembly.Module(trapped));
    reached.push(await check.catch((error) => error.message));
  }
  expect(new Set(reached)).toEqual(new Set(['unreachable']));
});
