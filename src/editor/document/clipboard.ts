// What the clipboard holds.

import type { Block } from './blocks.ts';
import type { Cut } from './cutting.ts';

/** A block that was copied or cut. */
export interface Copy extends Block {
  cut?: Cut;
}
