// Noise and patterns that repeat with their canvas, so that nothing made of them has a seam.

import { scramble } from '../../engine/math/random.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { between, type Canvas, type Field, indexOf } from './canvas.ts';
import { length } from './shapes.ts';

/** A number from 0 up to 1 that depends only on these whole numbers. */
export function hash(a: number, b = 0, c = 0): number {
  return (
    scramble(Math.imul(a, 73856093) ^ Math.imul(b, 19349663) ^ Math.imul(c + 1, 83492791)) /
    4294967296
  );
}

/** A list of `count` things. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Cloudy noise from -1 to 1, in blobs of about `across` by `down` pixels with finer ones on them. */
export function noise(canvas: Canvas, across: number, down = across, octaves = 3): Field {
  const { width, height } = canvas;
  const values = new Float32Array(width * height);
  const total = 2 - 2 / (1 << octaves);
  for (let fineness = 1; fineness < 1 << octaves; fineness *= 2) {
    const columns = Math.min(width, Math.ceil((width * fineness) / across));
    const rows = Math.min(height, Math.ceil((height * fineness) / down));
    const knots = new Float32Array(columns * rows).map(() => between(canvas, -1, 1));
    for (let y = 0; y < height; y++) {
      const v = (y * rows) / height;
      const upper = (v | 0) * columns;
      const lower = (upper + columns) % knots.length;
      const shareY = ease(v - (v | 0));
      for (let x = 0; x < width; x++) {
        const u = (x * columns) / width;
        const left = u | 0;
        const right = (left + 1) % columns;
        const west = lerp(knots[upper + left], knots[lower + left], shareY);
        const east = lerp(knots[upper + right], knots[lower + right], shareY);
        values[y * width + x] += lerp(west, east, ease(u - left)) / (fineness * total);
      }
    }
  }
  return (x, y) => values[indexOf(canvas, x, y)];
}

/** The block of a pattern that a point lies in. */
export interface Block {
  /** From 0 to 1, the same all over the block. */
  id: number;
  /** Pixels to its nearest joint. */
  edge: number;
  /** Pixels from its middle. */
  dx: number;
  dy: number;
}

/** A way to divide a canvas into blocks. */
export type Pattern = (x: number, y: number) => Block;

/** Irregular cells, as of cobbles or cracked mud: `columns` by `rows` of them. */
export function cells(canvas: Canvas, columns: number, rows = columns): Pattern {
  const across = canvas.width / columns;
  const down = canvas.height / rows;
  const seeds = times(columns * rows, () => times(3, () => between(canvas, 0, 1)));
  return (x, y) => {
    const block = { id: 0, edge: 0, dx: 0, dy: 0 };
    let nearest = Infinity;
    let second = Infinity;
    for (let i = 0; i < 9; i++) {
      const column = Math.floor(x / across) + (i % 3) - 1;
      const row = Math.floor(y / down) + Math.floor(i / 3) - 1;
      const seed = seeds[((row + 2 * rows) % rows) * columns + ((column + 2 * columns) % columns)];
      const dx = x - (column + 0.1 + seed[0] * 0.8) * across;
      const dy = y - (row + 0.1 + seed[1] * 0.8) * down;
      const distance = length(dx / across, dy / down);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance >= nearest) continue;
      nearest = distance;
      block.id = seed[2];
      block.dx = dx;
      block.dy = dy;
    }
    block.edge = (second - nearest) * Math.min(across, down) * 0.6;
    return block;
  };
}

/**
 * Level courses of the given heights, repeated down the canvas, with `count` blocks in each. Every
 * other course is shifted by `stagger` blocks, and `uneven` is how far joints stray, in blocks.
 */
export function courses(
  canvas: Canvas,
  heights: readonly number[],
  count: number,
  { stagger = 0.5, uneven = 0 } = {},
): Pattern {
  const pitch = canvas.width / count;
  const rows: Block[][] = [];
  for (let course = 0; rows.length < canvas.height; course++) {
    const height = heights[course % heights.length];
    const joints = times(count, (i) =>
      Math.round((i + course * stagger + between(canvas, -uneven, uneven)) * pitch),
    );
    const ids = times(count, () => between(canvas, 0, 1));
    for (let y = 0; y < height; y++) {
      const row: Block[] = new Array(canvas.width);
      joints.forEach((left, i) => {
        const width = (joints[i + 1] ?? joints[0] + canvas.width) - left;
        for (let x = 0; x < width; x++) {
          const edge = Math.min(x + 1, width - 1 - x, y + 1, height - 1 - y);
          const block = { id: ids[i], edge, dx: x - width / 2, dy: y - height / 2 };
          row[indexOf(canvas, left + x, 0)] = block;
        }
      });
      rows.push(row);
    }
  }
  return (x, y) => rows[y][x];
}

let lattice: Float32Array | undefined;

/** Noise from -1 to 1 that fills space, in blobs one unit across. It repeats every 16 units. */
export function marbling(x: number, y: number, z: number): number {
  lattice ??= new Float32Array(4096).map((_, i) => hash(i) * 2 - 1);
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) {
    const down = corner & 1;
    const back = corner >> 1;
    const row = (((k + back) & 15) << 8) | (((j + down) & 15) << 4);
    const weight = (down ? y - j : 1 - y + j) * (back ? z - k : 1 - z + k);
    sum += weight * lerp(lattice[row | (i & 15)], lattice[row | ((i + 1) & 15)], x - i);
  }
  return sum;
}
