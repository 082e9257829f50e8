import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { writeArchive } from '../src/art/archive.ts';
import { BUILTIN_TEXTURES, builtinTexture, type TextureUse } from '../src/art/index.ts';
import type { Texture } from '../src/engine/level/texture.ts';

const MODULE = 'virtual:art-archives';
const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Paints the built-in art into one gzipped archive for each use of texture. The module
 * `virtual:art-archives` gives their addresses by use. The dev server has none, so its pages paint.
 */
export function artArchives(): Plugin {
  return {
    name: 'bandcast:art-archives',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      if (this.environment.mode !== 'build') return 'export default {}';
      const hash = hashOfSources();
      const fields = [...new Set(BUILTIN_TEXTURES.map(({ use }) => use))].map((use) => {
        // Not `.gz`: some hosts send those with `Content-Encoding`, and the browser unpacks them.
        const name = `art-${use}.bin`;
        const file = this.emitFile({ type: 'asset', name, source: archiveOf(use, hash) });
        return `${use}: import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${fields.join(', ')} }`;
    },
  };
}

/** Painting and compressing take longer than the rest of the build, so the result is kept. */
function archiveOf(use: TextureUse, hash: string): Uint8Array {
  const folder = join(root, 'build/art', hash);
  const path = join(folder, use);
  if (!existsSync(path)) {
    const textures = BUILTIN_TEXTURES.filter((entry) => entry.use === use).map(
      ({ name }) => [name, builtinTexture(name) as Texture] as const,
    );
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.part`, gzipSync(Buffer.concat(writeArchive(textures))));
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}

/** A hash of all the code that decides an archive's bytes. */
function hashOfSources(): string {
  const files = ['src/art', 'src/engine/math']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'src/engine/level/texture.ts', 'scripts/art-plugin.ts']) {
    hash.update(readFileSync(join(root, file)));
  }
  return hash.digest('hex').slice(0, 16);
}
