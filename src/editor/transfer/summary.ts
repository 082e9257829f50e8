// The words above the list of faults of a file that has opened.

import type { Diagnostic } from '../../engine/index.ts';

/** The warnings about things that the project holds as the file had them. */
const KEPT = ['unknown-tag', 'unknown-door-key', 'unknown-sound', 'no-health', 'duplicate-name'];

/** What became of the things that some kinds of warning are about. */
const OUTCOMES: readonly [codes: string[], words: string][] = [
  [
    ['missing-image', 'bad-image'],
    'A picture that is missing or cannot be read shows as a checkerboard.',
  ],
  [['missing-sound', 'bad-sound'], 'A sound that is missing or cannot be read was left out.'],
  [['guessed-image', 'guessed-file'], 'A file that was not where it is named was found elsewhere.'],
  [KEPT, 'What the Problems tab also lists was kept.'],
];

/** Whether a file opened with errors or only warnings, and what they mean for the project. */
export function summaryOf(diagnostics: readonly Diagnostic[]): [kind: string, words: string] {
  if (diagnostics.some(({ severity }) => severity === 'error'))
    return ['errors', 'Mend these before you play or publish it. The Problems tab leads to each.'];
  if (diagnostics.every(({ code }) => KEPT.includes(code)))
    return ['warnings', 'Nothing was left out. The Problems tab leads to each of these.'];
  const found = diagnostics.map(({ code }) => OUTCOMES.find(([codes]) => codes.includes(code)));
  const sentences = OUTCOMES.filter((one) => found.includes(one)).map(([, words]) => words);
  if (found.includes(undefined))
    sentences.push(
      `${sentences.length > 0 ? 'The other' : 'These'} things were ignored or guessed.`,
    );
  return ['warnings', sentences.join(' ')];
}
