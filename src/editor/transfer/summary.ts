// The words above the list of faults of a file that has opened.

import type { Diagnostic } from '../../engine/index.ts';

const KEPT_NAMES = 'Names that mean nothing yet were kept.';

/** What became of the things that some kinds of warning are about. */
const OUTCOMES: readonly [codes: string[], words: string][] = [
  [
    ['missing-image', 'bad-image'],
    'A picture that is missing or cannot be read shows as a checkerboard.',
  ],
  [['missing-sound', 'bad-sound'], 'A sound that is missing or cannot be read was left out.'],
  [['guessed-image', 'guessed-file'], 'A file that was not where it is named was found elsewhere.'],
  [['unknown-tag', 'unknown-door-key', 'unknown-sound'], KEPT_NAMES],
];

/** Whether a file opened with errors or only warnings, and what they mean for the project. */
export function summaryOf(diagnostics: readonly Diagnostic[]): [kind: string, words: string] {
  if (diagnostics.some(({ severity }) => severity === 'error'))
    return ['errors', 'Mend these before you play or publish it. The Problems tab leads to each.'];
  const found = diagnostics.map(({ code }) => OUTCOMES.find(([codes]) => codes.includes(code)));
  if (found.every((outcome) => outcome?.[1] === KEPT_NAMES))
    return [
      'warnings',
      'Nothing was left out, but these names mean nothing yet. The Problems tab leads to each.',
    ];
  const sentences = OUTCOMES.filter((one) => found.includes(one)).map(([, words]) => words);
  if (found.includes(undefined))
    sentences.push(
      `${sentences.length > 0 ? 'The other' : 'These'} things were ignored or guessed.`,
    );
  return ['warnings', sentences.join(' ')];
}
