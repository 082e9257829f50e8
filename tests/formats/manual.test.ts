import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { open } from './fixtures.ts';

test('the maps in the manual of formats open, with only the warnings that it tells of', async () => {
  const manual = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8');
  const outcomes = [];
  for (const [, extension, text] of manual.matchAll(/```(txt|cub)\n(.*?)```/gs)) {
    const level = await open({ [`a.${extension}`]: text });
    const codes = [...level.warnings, ...findProblems(level)].map(({ code }) => code);
    outcomes.push([level.width, level.height, ...new Set(codes)]);
  }
  expect(outcomes).toEqual([
    [9, 5],
    [5, 4, 'no-start'],
    [7, 3, 'missing-image'],
  ]);
});
