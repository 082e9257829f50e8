import { appendFile, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { deflateSync } from 'fflate';
import type { Plugin } from 'vite';

const ID = 'virtual:libwebp';

/**
 * `virtual:libwebp` is libwebp's WebAssembly module, deflated and in base64, which takes less than half
 * the room in an exported page. Its npm package omits libwebp's licence, so this adds that to `licenses.md`.
 */
export function libwebp(): Plugin {
  return {
    name: 'bandcast:libwebp',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return;
      const module = await readFile(
        createRequire(import.meta.url).resolve('@cwasm/webp/webp.wasm'),
      );
      return `export default '${Buffer.from(deflateSync(module, { level: 9 })).toString('base64')}'`;
    },
    async writeBundle({ dir = '' }, bundle) {
      if (!bundle['licenses.md']) return;
      const source = await readFile(
        new URL('../src/formats/images/libwebp.ts', import.meta.url),
        'utf8',
      );
      const notice = source.slice(source.indexOf('Copyright'), source.indexOf('*/'));
      await appendFile(join(dir, 'licenses.md'), `\n## libwebp (BSD-3-Clause)\n\n${notice}`);
    },
  };
}
