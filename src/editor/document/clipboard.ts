// What the clipboard holds, and how it follows a rename.

import type { Signal } from '@preact/signals';
import type { Block } from './blocks.ts';
import type { Cut } from './cutting.ts';
import type { History } from './history.ts';

/** A block that was copied or cut. */
export interface Copy extends Block {
  cut?: Cut;
  /** For each type of its things that was a row, the picture that the row had. */
  rowPictures?: ReadonlyMap<string, string>;
}

/** Renames something in the clipboard. Undo and redo rename it in whatever has been copied by then. */
export function renameInClipboard(
  { history, clipboard }: { history: History; clipboard: Signal<Copy | undefined> },
  names: [from: string, to: string],
  renamed: (copy: Copy, from: string, to: string) => Copy,
): void {
  let [from, to] = names;
  // Renaming back would be wrong for a copy that had both names, so that copy is kept.
  let last: { before?: Copy; after?: Copy } = {};
  history.record(() => {
    const copy = clipboard.peek();
    const after = copy && (copy === last.after ? last.before : renamed(copy, from, to));
    last = { before: copy, after };
    clipboard.value = after;
    [from, to] = [to, from];
  });
}
