/*! This file holds libwebp.

Copyright (c) 2010, Google Inc. All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are
met:

  * Redistributions of source code must retain the above copyright
    notice, this list of conditions and the following disclaimer.

  * Redistributions in binary form must reproduce the above copyright
    notice, this list of conditions and the following disclaimer in
    the documentation and/or other materials provided with the
    distribution.

  * Neither the name of Google nor the names of its contributors may
    be used to endorse or promote products derived from this software
    without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS
"AS IS" AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT
LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR
A PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT
HOLDER OR CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL,
SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT
LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE,
DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY
THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT
(INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/

// libwebp's decoder of still images, as WebAssembly. The module is embedded as text, so it needs no
// file beside it under a user's bundler or in an exported page.

import deflated from 'virtual:libwebp';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { inflateSync } from 'fflate';

interface Libwebp {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  /** Returns the address of the pixels, or 0, and writes their width and height as two int32. */
  WebPDecodeRGBA(file: number, length: number, width: number, height: number): number;
}

/** The RGBA pixels of a still WebP file, which must have the given size. */
export type DecodeStill = (file: Uint8Array, width: number, height: number) => Uint8Array;

let compiled: Promise<WebAssembly.Module> | undefined;

/** A decoder with a memory of its own, which is freed with it. */
export async function createStillDecoder(): Promise<DecodeStill> {
  if (typeof WebAssembly !== 'object') throw new Error('this browser has WebAssembly turned off');
  compiled ??= WebAssembly.compile(inflateSync(fromBase64(deflated)));
  // Its C library imports these to print a failed assertion.
  const unused = (): number => 0;
  const { exports } = await WebAssembly.instantiate(await compiled, {
    wasi_snapshot_preview1: { fd_close: unused, fd_seek: unused, fd_write: unused },
  });
  const { memory, malloc, free, WebPDecodeRGBA } = exports as unknown as Libwebp;
  return (file, width, height) => {
    const sizes = malloc(8 + file.length);
    new Uint8Array(memory.buffer).set(file, sizes + 8);
    const address = WebPDecodeRGBA(sizes + 8, file.length, sizes, sizes + 4);
    const found = new Int32Array(memory.buffer, sizes, 2);
    if (!address || found[0] !== width || found[1] !== height) throw new Error('it is damaged');
    const pixels = new Uint8Array(memory.buffer, address, width * height * 4).slice();
    free(address);
    free(sizes);
    return pixels;
  };
}
