// Walls and sky, then sprites and see-through walls: the two lists of strips.
//
// Draws the rows from `top` to `bottom` of a list's strips: in slabs where it can, and what is left
// of them one by one. Sprites are read from the list's end, which is from far to near.

import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  JOB_FRAME,
  JOB_SPRITES,
  JOB_WALLS,
  JOB_WIDTH,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
  SLAB_STRIPS,
  STRIP_SIZE,
} from '../src/engine/render/layout';
import { drawRagged } from './ragged';
import { drawSlab, slabBottom, slabTop } from './slab';
import { address, bytes, word } from './words';

export function drawWalls(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const list = bytes(jobAt + JOB_WALLS);
  for (let index = 0; index < word(list, LIST_COUNT); index += SLAB_STRIPS) {
    const entry = address(list, LIST_ENTRIES) + bytes(index * ENTRY_SIZE);
    const slab = address(list, LIST_STRIPS) + bytes(index * STRIP_SIZE);
    if (touches(entry, top, bottom) && !drawTogether(job, entry, slab, top, bottom)) {
      drawApart(job, entry, slab, top, bottom);
    }
  }
}

export function drawSprites(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const list = bytes(jobAt + JOB_SPRITES);
  const entries = address(list, LIST_ENTRIES);
  const strips = address(list, LIST_STRIPS);
  for (let index = word(list, LIST_COUNT) - 1; index >= 0; index--) {
    const entry = entries + bytes(index * ENTRY_SIZE);
    const rows = word(entry, ENTRY_ROWS);
    if ((rows & 0xffff) >= bottom || rows >>> 16 <= top) continue;
    const first = index - (SLAB_STRIPS - 1);
    const slab = strips + bytes(first * STRIP_SIZE);
    const slabEntry = entries + bytes(first * ENTRY_SIZE);
    if (first >= 0 && areNeighbours(slabEntry) && drawTogether(job, slabEntry, slab, top, bottom)) {
      index = first;
    } else {
      inline.always(drawAlone(job, entry, strips + bytes(index * STRIP_SIZE), top, bottom));
    }
  }
}

/** Whether any strip of four entries has a row from `top` to `bottom`. */
function touches(entry: usize, top: i32, bottom: i32): bool {
  const rows = i32x4.shuffle(v128.load(entry), v128.load(entry, 16), 0, 2, 4, 6);
  const starts = i32x4.lt_s(v128.and(rows, i32x4.splat(0xffff)), i32x4.splat(bottom));
  return v128.any_true(v128.and(starts, i32x4.gt_s(i32x4.shr_u(rows, 16), i32x4.splat(top))));
}

/** Whether the strips of four entries lie side by side, in one mode. */
function areNeighbours(entry: usize): bool {
  const places = i32x4.shuffle(v128.load(entry), v128.load(entry, 16), 1, 3, 5, 7);
  const expected = i32x4.add(i32x4.shuffle(places, places, 0, 0, 0, 0), i32x4(0, 4, 8, 12));
  return !v128.any_true(v128.xor(places, expected));
}

/** Returns false, with nothing drawn, if the strips have no row in common. */
function drawTogether(job: usize, entry: usize, slab: usize, top: i32, bottom: i32): bool {
  const from = max(slabTop(slab), top);
  const to = min(slabBottom(slab), bottom);
  if (from >= to) return false;
  const place = word(entry, ENTRY_PLACE);
  drawSlab(slab, pixelAt(job, place, from), address(job, JOB_WIDTH), from, to, place >>> 16);
  if (top < from) drawApart(job, entry, slab, top, from);
  if (to < bottom) drawApart(job, entry, slab, to, bottom);
  return true;
}

function drawApart(job: usize, entry: usize, slab: usize, top: i32, bottom: i32): void {
  for (let index = 0; index < SLAB_STRIPS; index++) {
    const own = entry + bytes(index * ENTRY_SIZE);
    inline.always(drawAlone(job, own, slab + bytes(index * STRIP_SIZE), top, bottom));
  }
}

function drawAlone(job: usize, entry: usize, strip: usize, top: i32, bottom: i32): void {
  const from = max(word(entry, ENTRY_ROWS) & 0xffff, top);
  const to = min(word(entry, ENTRY_ROWS) >>> 16, bottom);
  const place = word(entry, ENTRY_PLACE);
  if (from >= to) return;
  drawRagged(strip, pixelAt(job, place, from), address(job, JOB_WIDTH), from, to, place >>> 16);
}

function pixelAt(job: usize, place: i32, row: i32): usize {
  return bytes(word(job, JOB_FRAME) + row * word(job, JOB_WIDTH) + (place & 0xffff));
}
