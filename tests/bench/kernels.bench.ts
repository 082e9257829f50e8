// Each kernel beside its TypeScript twin, over one whole frame: npm run bench:kernels
import { bench, describe } from 'vitest';
import source from './kernel-rig.ts?node-script';

// The rig is bundled, as the product is. The test runner's own imports would slow the twins down.
const rig = {};
new Function('exports', source)(rig);

for (const scene of ['classic', 'showcase', 'crowd']) {
  const drawWith = await rig.prepare(scene);
  for (const kernel of ['drawFlats', 'drawWalls', 'drawSprites']) {
    describe(`${kernel}, ${scene}`, () => {
      bench('WASM SIMD', drawWith('wasm', kernel));
      bench('TypeScript', drawWith('ts', kernel));
    });
  }
}
