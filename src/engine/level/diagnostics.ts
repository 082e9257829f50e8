/** One thing that is wrong with a file, where it is, and what would fix it. */
export interface Diagnostic {
  /** A warning means that something was ignored or guessed; an error, that it could not be. */
  severity: 'error' | 'warning';
  /** A name for this kind of fault that programs can rely on, such as `missing-image`. */
  code: string;
  message: string;
  file: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
}

/** A level could not be read. `diagnostics` lists all of its errors and warnings. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    const [first, ...others] = diagnostics.filter(({ severity }) => severity === 'error');
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    super(`${placeOf(first)}: ${first.message}${more}`);
    this.diagnostics = diagnostics;
  }
}

/** Where a diagnostic points, as `file:line:column`. */
export function placeOf({ file, line, column }: Diagnostic): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}
