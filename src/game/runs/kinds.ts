// Telling a save from a replay, and either from a file that cannot be used.

/** A save or a replay cannot be used. The message says why, in words for a player. */
export class RunFileError extends Error {
  override readonly name = 'RunFileError';
  readonly code: 'wrong-kind' | 'newer-version' | 'damaged' | 'too-large' | 'out-of-step';

  constructor(code: RunFileError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The two kinds of file. */
export type RunFileKind = 'save' | 'replay';

/** The letters that each kind of file begins with. */
export const MARKS: Record<RunFileKind, string> = { save: 'BANDSAVE', replay: 'BANDPLAY' };

/** Which kind of file some bytes claim to be, if either. */
export function kindOfRunFile(bytes: Uint8Array): RunFileKind | undefined {
  const mark = new TextDecoder().decode(bytes.subarray(0, 8));
  return (['save', 'replay'] as const).find((kind) => MARKS[kind] === mark);
}

/** The error for a file that is not as it was written. */
export function damaged(kind: RunFileKind, cause?: unknown): RunFileError {
  const message = `This ${kind} is damaged: it has been cut short or changed since it was written.`;
  return new RunFileError('damaged', message, { cause });
}
