/**
 * Neighbouring columns: from `left` up to, but not including, `right`. Lines are compared only over
 * objects of this one class, since V8 would otherwise test the layout at each reading of a field.
 */
export class Columns {
  left = 0;
  right = 0;

  set(left: number, right: number): Columns {
    this.left = left | 0;
    this.right = right | 0;
    return this;
  }

  /** Ends them before a column, or as near to it as keeps the first and drops the last. */
  cut(column: number): void {
    this.right = Math.max(this.left + 1, Math.min(column, this.right - 1));
  }
}
