import { getSystemErrorMap } from 'node:util';

/** The exit codes of a command that fails: for a fault in a file, and for one in the call. */
export const EXIT = { badInput: 1, wrongCall: 2 } as const;

/** Ends a command with an exit code. The message is empty if the cause is printed already. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(exitCode: number, message = '') {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Rethrows an error. The engine's `RangeError` for an option's value becomes a wrong call. */
export function blameOptions(error: unknown): never {
  throw error instanceof RangeError ? new Failure(EXIT.wrongCall, error.message) : error;
}

/** Why something failed, in words: "permission denied" for an `EACCES`. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message ?? String(error);
}
