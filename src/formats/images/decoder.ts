// What every image decoder is given and gives.

import type { Image } from '../../engine/level/texture.ts';

/** Refuses an image of this size if it is past a limit. A decoder calls it before it allocates. */
export type Admit = (width: number, height: number) => void;

/**
 * Decodes one format. The message of an error that it throws completes "This PNG cannot be read:".
 * A `RangeError` means that the file is cut short.
 */
export type Decoder = (bytes: Uint8Array, admit: Admit) => Image | Promise<Image>;
