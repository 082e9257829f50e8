// Each kernel beside its TypeScript twin, over one whole frame: npm run bench:kernels
import { createRequire } from 'node:module';
import { bench, describe } from 'vitest';
import source from './kernel-rig.ts?node-script';

// The rig is bundled, as the product is. The test runner's own imports would slow the twins down.
const rig = {};
new Function('exports', 'require', source)(rig, createRequire(import.meta.url));

for (const scene of ['classic', 'showcase', 'crowd']) {
  const drawWith = await rig.prepare(scene);
  for (const kernel of ['setUpSlabs', 'drawFlats', 'drawWalls', 'drawSprites']) {
    describe(`${kernel}, ${scene}`, () => {
      bench('WASM SIMD', drawWith('wasm', kernel));
      bench('TypeScript', drawWith('ts', kernel));
    });
  }
}
