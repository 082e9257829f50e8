// Noise and patterns that repeat with their canvas, so that nothing made of them has a seam.

import { scramble } from '../../engine/math/random.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { between, type Canvas, type Field, indexOf } from './canvas.ts';

/** A number from 0 up to 1 that depends only on these whole numbers. */
export function hash(a: number, b = 0, c = 0): number {
  return (
    scramble(Math.imul(a, 73856093) ^ Math.imul(b, 19349663) ^ Math.imul(c + 1, 83492791)) /
    4294967296
  );
}

/** A list of `count` results of `make`. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < count; index++) list.push(make(index));
  return list;
}

const ease = (share: number): number => share * share * (3 - 2 * share);

function stretch(samples: readonly number[], line: Float32Array): void {
  for (let x = 0; x < line.length; x++) {
    const place = (x * samples.length) / line.length;
    const left = place | 0;
    line[x] = lerp(samples[left], samples[(left + 1) % samples.length], ease(place - left));
  }
}

function addBlended(lines: Float32Array, values: Float32Array, width: number): void {
  for (let start = 0; start < values.length; start += width) {
    const place = (start * lines.length) / (values.length * width);
    const upper = (place | 0) * width;
    const lower = (upper + width) % lines.length;
    const share = ease(place - (place | 0));
    for (let x = 0; x < width; x++) {
      values[start + x] += lines[upper + x] + (lines[lower + x] - lines[upper + x]) * share;
    }
  }
}

/** Fractal value noise from -1 to 1. Its largest features are about `across` by `down` pixels. */
export function noise(canvas: Canvas, across: number, down = across, octaves = 3): Field {
  const { width, height } = canvas;
  const values = new Float32Array(width * height);
  const total = 2 - 2 / (1 << octaves);
  for (let fineness = 1; fineness < 1 << octaves; fineness *= 2) {
    const columns = Math.min(width, Math.ceil((width * fineness) / across));
    const rows = Math.min(height, Math.ceil((height * fineness) / down));
    // Each row of samples is first interpolated to the full width, which leaves one blend for each
    // pixel.
    const lines = new Float32Array(rows * width);
    for (let row = 0; row < rows; row++) {
      const samples = times(columns, () => between(canvas, -1, 1) / (fineness * total));
      stretch(samples, lines.subarray(row * width, (row + 1) * width));
    }
    addBlended(lines, values, width);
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

/** Voronoi cells, for cobbles or cracked mud: `columns` by `rows` of them. */
export function cells(canvas: Canvas, columns: number, rows = columns): Pattern {
  const across = canvas.width / columns;
  const down = canvas.height / rows;
  const seeds = Float64Array.from(times(columns * rows * 3, () => between(canvas, 0, 1)));
  return (x, y) => {
    const u = x / across + 2 * columns;
    const v = y / down + 2 * rows;
    const block = { id: 0, edge: 0, dx: 0, dy: 0 };
    let nearest = Infinity;
    let second = Infinity;
    for (let row = (v | 0) - 1; row < (v | 0) + 2; row++) {
      const first = (row % rows) * columns;
      for (let column = (u | 0) - 1; column < (u | 0) + 2; column++) {
        const seed = (first + (column % columns)) * 3;
        const dx = u - column - 0.1 - seeds[seed] * 0.8;
        const dy = v - row - 0.1 - seeds[seed + 1] * 0.8;
        const square = dx * dx + dy * dy;
        if (square >= second) continue;
        second = Math.max(nearest, square);
        if (square >= nearest) continue;
        nearest = square;
        block.id = seeds[seed + 2];
        block.dx = dx * across;
        block.dy = dy * down;
      }
    }
    block.edge = (Math.sqrt(second) - Math.sqrt(nearest)) * Math.min(across, down) * 0.6;
    return block;
  };
}

/**
 * Horizontal courses (rows of bricks) of the given heights, repeated down the canvas, with `count`
 * blocks in each. Every other course is shifted by `stagger` blocks, and `uneven` is how far joints
 * are moved at random, in blocks.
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

/**
 * A cube of 17×17×17 random samples. Its last faces repeat its first, so that reading needs no
 * wrap.
 */
function createLattice(): Float32Array {
  return new Float32Array(17 * 289).map((_, i) => {
    const sample = ((i % 17) & 15) | ((((i / 17) % 17) & 15) << 4) | (((i / 289) & 15) << 8);
    return hash(sample) * 2 - 1;
  });
}

/** 3D value noise from -1 to 1, with features one unit across. It repeats every 16 units. */
export function noise3d(x: number, y: number, z: number): number {
  lattice ??= createLattice();
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const at = (i & 15) + (j & 15) * 17 + (k & 15) * 289;
  const u = x - i;
  const near = lerp(
    lerp(lattice[at], lattice[at + 1], u),
    lerp(lattice[at + 17], lattice[at + 18], u),
    y - j,
  );
  const far = lerp(
    lerp(lattice[at + 289], lattice[at + 290], u),
    lerp(lattice[at + 306], lattice[at + 307], u),
    y - j,
  );
  return lerp(near, far, z - k);
}
