/** The value that occurs most often; in a tie, the one that reached that count first. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value | undefined, number>();
  let best: Value | undefined;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    if (count > (counts.get(best) ?? 0)) best = value;
    counts.set(value, count);
  }
  return best;
}
