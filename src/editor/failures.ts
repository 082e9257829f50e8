// Errors, in words for the user.

import { Refusal } from './document/document.ts';

/** The errors of dynamic imports. They have no type of their own, and their text differs by browser. */
const loadFailures = new WeakSet<object>();

/** Starts to notice the parts of the editor that fail to load. */
export function watchLoading(): void {
  addEventListener('vite:preloadError', ({ payload }) => loadFailures.add(payload));
}

/** Whether an error, or its cause, is that a part of the editor could not be loaded. */
export function isLoadFailure(error: unknown): boolean {
  return error instanceof Error && (loadFailures.has(error) || isLoadFailure(error.cause));
}

/** What to tell the user of an error. */
export function explainError(error: unknown): string {
  if (isLoadFailure(error)) {
    return 'A part of the editor could not be loaded. You may be offline, or the site may have been updated since this page was opened.';
  }
  const isExpected = error instanceof Refusal || error instanceof RangeError;
  return `${isExpected ? '' : 'That did not work. '}${(error as Error).message}`;
}
