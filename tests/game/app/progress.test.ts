import { expect, test } from 'vitest';
import { surplusOf } from '../../../src/game/app/progress.ts';

test('a long unsaved run outlasts any number of short ones, and no other save is ever dropped', () => {
  const short = Array.from({ length: 20 }, (_, index) => ({
    slot: `short ${index}`,
    kind: 'Unsaved run',
    unsavedTicks: 60,
  }));
  const older = [
    { slot: 'long', kind: 'Unsaved run', unsavedTicks: 60_000 },
    ...['Save', 'Autosave', 'Quick save', 'Opened file'].map((kind) => ({ slot: kind, kind })),
  ];
  expect(surplusOf([...short, ...older])).toEqual(short.slice(9));
});
