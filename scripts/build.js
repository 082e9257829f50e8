// Builds all that the package ships into dist/: the site, the library for browsers, the library
// and the command for Node, and the types.
import { execFileSync } from 'node:child_process';
import { chmod, rm } from 'node:fs/promises';
import { build } from 'vite';

await rm('dist', { recursive: true, force: true });
for (const mode of ['production', 'browser-library', 'node-library']) {
  await build({ mode, logLevel: 'warn' });
}
await chmod('dist/node/cli.js', 0o755);
execFileSync(
  process.execPath,
  'node_modules/typescript/bin/tsc --noEmit false --declaration --emitDeclarationOnly --noCheck --outDir dist/types'.split(
    ' ',
  ),
  { stdio: 'inherit' },
);
