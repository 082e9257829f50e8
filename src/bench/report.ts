// What a run of the benchmark gives, as JSON and as text.

import type { Figures, Result, Tier } from './measure.ts';

export interface Report {
  format: 'bandcast-bench';
  version: 1;
  /** The browser or the Node that ran it. */
  engine: string;
  cores: number;
  rounds: number;
  results: Result[];
}

export function createReport(engine: string, cores: number, rounds: number): Report {
  return { format: 'bandcast-bench', version: 1, engine, cores, rounds, results: [] };
}

export function nameOf({ backend, workers }: Tier): string {
  const threads = workers === 0 ? 'one thread' : `${workers} worker${workers > 1 ? 's' : ''}`;
  return `${backend === 'wasm' ? 'WASM' : 'TypeScript'}, ${threads}`;
}

export function ratioOf({ speed, cost = 0 }: Figures): string {
  return speed ? `${speed.toFixed(1)}× as fast` : `${cost.toFixed(1)}× a classic frame`;
}

/** The part of a frame that is neither the cast nor the kernels. */
export function messagesOf({ frame, cast, kernels }: Figures): number {
  return Math.max(0, frame - cast - kernels);
}

export function tableOf({ scene, width, height, textbook, tiers, agree }: Result): string {
  const line = (name: string, cells: (string | number)[], end = ''): string => {
    const texts = cells.map((cell) =>
      (typeof cell === 'number' ? cell.toFixed(2) : cell).padStart(9),
    );
    return `${name.padEnd(26)}${texts.join('')}  ${end}`.trimEnd();
  };
  return [
    line(`${scene}, ${width}×${height}`, ['ms', 'cast', 'kernels', 'messages']),
    ...(textbook ? [line('  textbook', [textbook])] : []),
    ...tiers.map((tier) =>
      line(
        `  ${nameOf(tier)}`,
        [tier.frame, tier.cast, tier.kernels, messagesOf(tier)],
        ratioOf(tier),
      ),
    ),
    agree ? '  All drew the same bytes.' : '  THE BACK ENDS DREW DIFFERENT BYTES.',
  ].join('\n');
}
