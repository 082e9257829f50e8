import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelError } from '../../src/engine/level/diagnostics.ts';
import { writeZip } from '../../src/formats/index.ts';
import { comparable, open } from './fixtures.ts';

const SAMPLES = [
  ['a.json', readFileSync(new URL('../stored/level.json', import.meta.url), 'utf8')],
  ['a.cub', 'NO n\nSO s\nWE w\nEA e\nS x\nF 1,2,3\nC 4,5,6\n\n 1111\n1ND21\n11111\n'],
  ['a.txt', '#####\n#NPi#\n#D2X#\n#####\n'],
  ['a.txt', 'int a[3][3] = {\n{1,1,1},\n{1,0,2},\n{1,1,1}};'],
];

const typed = fc.constantFrom(
  '',
  ...' \t\n",;:.-019#N{}[]\\é🧱',
  'null',
  '1e999',
  '[]',
  '{}',
  '/*',
);
const slip = fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(3), typed);

test.each(SAMPLES)(
  'slips in %s give diagnostics, or a level that a zip keeps',
  async (path, sample) => {
    const property = fc.asyncProperty(
      fc.array(slip, { minLength: 1, maxLength: 3 }),
      async (slips) => {
        const characters = [...sample];
        for (const [at, count, text] of slips)
          characters.splice(at % characters.length, count, text);
        const level = await open({ [path]: characters.join('') }).catch((error) => {
          expect(error).toBeInstanceOf(LevelError);
        });
        if (!level) return;
        const { textures, ...again } = comparable(await open({ 'a.zip': await writeZip([level]) }));
        expect(comparable(level)).toMatchObject(again);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 100 });
  },
);
