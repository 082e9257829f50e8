/** A seeded stream of random numbers. It is plain data, so a save can hold it. */
export interface Random {
  state: number;
}

/** A stream that gives the same numbers for the same seed in every JavaScript engine. */
export function createRandom(seed: number): Random {
  return { state: seed | 0 };
}

/** The next number of a stream, from 0 up to but not including 1. */
export function nextRandom(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return scramble(random.state) / 4294967296;
}

/** Spreads the bits of an integer, so that neighbours give unrelated unsigned results. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
