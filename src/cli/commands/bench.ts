import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { measure, ROUNDS } from '../../bench/measure.ts';
import { createReport, tableOf } from '../../bench/report.ts';
import { DEFAULT_SCENES, SCENES, type SceneName } from '../../bench/scenes.ts';
import { blameOptions, EXIT, Failure } from '../failure.ts';
import { parseWhole, type Size, sizeOption } from '../options.ts';
import { printableJson } from '../printable.ts';
import type { Surroundings } from '../surroundings.ts';

interface BenchOptions {
  scenes: SceneName[];
  size: Size;
  workers?: number[];
  rounds: number;
  json?: boolean;
}

/** Adds `bandcast bench`. */
export function addBench(program: Command, around: Surroundings): void {
  program
    .command('bench')
    .description('compare WASM, TypeScript and the textbook raycaster on this machine')
    .addOption(
      new Option('--scenes <name...>', 'the scenes to draw')
        .choices(Object.keys(SCENES))
        .default(DEFAULT_SCENES),
    )
    .addOption(sizeOption(1920, 1080))
    .option<number[]>(
      '--workers <count...>',
      'the numbers of workers to try (default: 0, 1, 2, 4 and 8, as far as there are cores)',
      (text, counts = []) => [...counts, parseWhole(0)(text)],
    )
    .option('--rounds <count>', 'the number of rounds to take the median of', parseWhole(1), ROUNDS)
    .option('--json', 'print the results as JSON')
    .action((options: BenchOptions) => bench(options, around));
}

async function bench(
  { scenes, size, workers, rounds, json }: BenchOptions,
  around: Surroundings,
): Promise<void> {
  const cores = availableParallelism();
  const counts = workers ?? [0, 1, 2, 4, 8].filter((count) => count <= cores);
  const tiers = (['wasm', 'ts'] as const).flatMap((backend) =>
    counts.map((count) => ({ backend, workers: count })),
  );
  const report = createReport({ engine: `Node ${process.versions.node}`, cores, rounds });
  for (const scene of scenes) {
    around.err(`Drawing ${scene} `);
    const result = await measure({ scene, ...size, tiers, rounds }, () => around.err('.'))
      .catch(blameOptions)
      .finally(() => around.err('\n'));
    report.results.push(result);
    if (!json) around.out(`${tableOf(result)}\n\n`);
  }
  if (json) around.out(printableJson(report));
  if (report.results.some(({ agree }) => !agree)) {
    throw new Failure(EXIT.badInput, 'The back ends drew different bytes.');
  }
}
