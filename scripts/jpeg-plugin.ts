import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { normalizePath, type Plugin } from 'vite';

const PATH = normalizePath(createRequire(import.meta.url).resolve('jpeg-js/lib/decoder.js'));

/** With its own path, the package is listed in licenses.md. The query keeps Vitest from loading it as it is. */
const ID = `${PATH}?inline`;

const REPLACEMENTS: [old: RegExp, replacement: string][] = [
  // In a scan of one component, jpeg-js 0.4.4 reads the last restart interval past the last block.
  [/n < resetInterval(?=; n\+\+\) \{\s+decodeBlock)/, '$& && mcu < mcuExpected'],
  // An ES module, which defines nothing on `window`.
  [/^if \(typeof module !== 'undefined'\) \{.*?^\}$/ms, 'export { decode };'],
  // Bundlers keep a comment that starts so.
  [/\/\*(?=\s+Copyright)/, '/*! jpeg-js'],
];

/**
 * `import { decode } from 'virtual:jpeg-decoder'` gives the decoder of jpeg-js without its encoder,
 * and corrected so that it reads progressive files with restart intervals.
 */
export function jpegDecoder(): Plugin {
  return {
    name: 'bandcast:jpeg-decoder',
    enforce: 'pre',
    resolveId: (id) => (id === 'virtual:jpeg-decoder' ? ID : undefined),
    async load(id) {
      if (id !== ID) return;
      return REPLACEMENTS.reduce(
        (source, [old, replacement]) => {
          if (!old.test(source)) throw new Error(`${PATH} no longer holds: ${old}`);
          return source.replace(old, replacement);
        },
        await readFile(PATH, 'utf8'),
      );
    },
  };
}
