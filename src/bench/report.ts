// What a run of the benchmark gives, as JSON and as text.

import { version as release } from '../../package.json';
import type { Figures, Result, Tier } from './measure.ts';

/** Where and how a benchmark was run. */
interface Conditions {
  /** The browser or the Node that ran it. */
  engine: string;
  /** Whether the page was cross-origin isolated. Left out in Node, which always has workers. */
  isolated?: boolean;
  cores: number;
  rounds: number;
}

export interface Report extends Conditions {
  format: 'bandcast-bench';
  /** The version of this format. */
  version: 1;
  /** The version of Bandcast that was measured. */
  release: string;
  /** When the run began, in ISO 8601. */
  date: string;
  results: Result[];
}

export function createReport(conditions: Conditions): Report {
  const date = new Date().toISOString();
  return { format: 'bandcast-bench', version: 1, release, date, ...conditions, results: [] };
}

export function nameOf({ backend, workers }: Tier): string {
  const threads = workers === 0 ? 'one thread' : `${workers} worker${workers > 1 ? 's' : ''}`;
  return `${backend === 'wasm' ? 'WASM' : 'TypeScript'}, ${threads}`;
}

/** A ratio of speeds. It is written the same way in every scene, and more is always faster. */
export function speedText(ratio: number, digits = 1): string {
  return `${ratio.toFixed(digits)}× as fast`;
}

/** The textbook's row: it says so when the textbook drew another scene than the tiers did. */
export function textbookName({ scene, textbookScene }: Result): string {
  return textbookScene === scene ? 'Textbook' : `Textbook, ${textbookScene} scene`;
}

/** The part of a frame that is neither the cast nor the kernels. */
export function messagesOf({ frame, cast, kernels }: Figures): number {
  return Math.max(0, frame - cast - kernels);
}

export function tableOf(result: Result): string {
  const { scene, width, height, textbook, tiers, agree } = result;
  const line = (name: string, times: (string | number)[], ratios: string[] = []): string => {
    const cells = times.map((cell) =>
      (typeof cell === 'number' ? cell.toFixed(2) : cell).padStart(9),
    );
    return [name.padEnd(26), ...cells, ...ratios.map((ratio) => ratio.padStart(26))].join('');
  };
  const ratiosOf = ({ speed, release }: Figures): string[] => [
    speedText(speed),
    ...(release ? [`${speedText(release.speed, 2)} (${release.frame.toFixed(2)} ms)`] : []),
  ];
  return [
    line(
      `${scene}, ${width}×${height}`,
      ['ms/frame', 'cast', 'kernels', 'messages'],
      ['against the textbook', ...(tiers[0].release ? ['against the release'] : [])],
    ),
    line(`  ${textbookName(result)}`, [textbook]),
    ...tiers.map((tier) =>
      line(
        `  ${nameOf(tier)}`,
        [tier.frame, tier.cast, tier.kernels, messagesOf(tier)],
        ratiosOf(tier),
      ),
    ),
    agree ? '  All drew the same bytes.' : '  THE BACK ENDS DREW DIFFERENT BYTES.',
  ].join('\n');
}
