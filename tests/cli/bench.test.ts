import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { folderWith } from './harness.ts';

const SMALL = 'bench --size 48x32 --rounds 1 --workers 0 1';

test('bench prints each back end beside the textbook', async () => {
  const { code, out } = await folderWith().bandcast(`${SMALL} --scenes classic`);
  expect(code).toBe(0);
  expect(out).toMatch(
    /classic, 48×32.*Textbook.*WASM, one thread.*WASM, 1 worker.*TypeScript.*× as fast.*same bytes/s,
  );
});

test('bench --json prints nothing but the report', async () => {
  const { out } = await folderWith().bandcast(`${SMALL} --scenes crowd --json`);
  const { format, results } = JSON.parse(out);
  expect([format, results.length]).toEqual(['bandcast-bench', 1]);
  expect(results[0]).toMatchObject({ scene: 'crowd', width: 48, agree: true });
  expect(
    results[0].tiers.map(({ backend, workers, cost }) => [backend, workers, typeof cost]),
  ).toEqual([
    ['wasm', 0, 'number'],
    ['wasm', 1, 'number'],
    ['ts', 0, 'number'],
    ['ts', 1, 'number'],
  ]);
});

test('every scene has a speed against the textbook, which draws the classic one in its place', async () => {
  const { out } = await folderWith().bandcast(`${SMALL} --json`);
  const { release, date, results } = JSON.parse(out);
  expect([release, new Date(date).toISOString()]).toEqual([version, date]);
  expect(results).toMatchObject([
    { scene: 'campaign', textbookScene: 'classic', agree: true },
    { scene: 'classic', textbookScene: 'classic', agree: true },
  ]);
  for (const { textbook, tiers } of results) {
    for (const { speed, frame } of tiers) expect(speed).toBeCloseTo(textbook / frame);
  }
});

test('more workers than a renderer takes is a wrong call', async () => {
  const { code, err } = await folderWith().bandcast(`${SMALL} 999 --scenes classic`);
  expect([code, err]).toEqual([2, expect.stringMatching(/Workers are .* not 999/)]);
});
