/** ` Did you mean "…"?` with the choice that `word` is a slip for, or `''` if none is near. */
export function didYouMean(word: string, choices: Iterable<string>): string {
  let best = '';
  let least = Math.min(3, Math.ceil(word.length / 2));
  for (const choice of word.length > 40 ? [] : choices) {
    if (Math.abs(choice.length - word.length) >= least) continue;
    const edits = editsBetween(word.toLowerCase(), choice.toLowerCase());
    if (edits < least) [best, least] = [choice, edits];
  }
  return best && ` Did you mean ${JSON.stringify(best)}?`;
}

/** The letters to add, drop, change or swap with the next, to turn one word into another. */
function editsBetween(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 0; i < a.length; i++) {
    const [above, row] = [rows[i], [i + 1]];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1][j - 1] + 1 : Infinity;
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1), swapped));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
