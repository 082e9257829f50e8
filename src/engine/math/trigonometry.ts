// Math.sin, cos, atan2 and hypot may differ in their last bits between JavaScript engines, which
// is enough to make a replay drift. These use only + - * / and sqrt, which round alike everywhere.
// They are within 1e-12 of the true values, and sin and cos are exact on the axes.

const TURN = 6.283185307179586;
const QUARTER = 1.5707963267948966;

/** The same direction as `radians`, from -π to π. */
export function wrapAngle(radians: number): number {
  return radians - TURN * Math.round(radians / TURN);
}

/** The sine, with the same bits in every JavaScript engine. */
export function sin(radians: number): number {
  return sineAfter(radians, 0);
}

/** The cosine, with the same bits in every JavaScript engine. */
export function cos(radians: number): number {
  return sineAfter(radians, 1);
}

/** The sine of an angle and so many quarter turns more, worked out from the nearest axis. */
function sineAfter(radians: number, quarters: number): number {
  const axis = Math.round(radians / QUARTER);
  const x = radians - axis * QUARTER;
  const atPeak = (axis + quarters) & 1;
  // The Taylor series of sin(x) / x, or of cos(x) at a peak, from its last term to its first.
  let sum = 1;
  for (let n = 14 - atPeak; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  const height = atPeak ? sum : x * sum;
  // To negate 0 would give -0, which a save cannot hold.
  return (axis + quarters) & 2 ? 0 - height : height;
}

/** The direction of the vector `x`, `y`, with the same bits in every JavaScript engine. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  // Each halving of the angle keeps y and adds the length to x. Three leave at most π/16.
  let across = Math.abs(x);
  for (let halvings = 0; halvings < 3; halvings++) across += hypot(across, y);
  const slope = y / across;
  let sum = 0;
  for (let n = 17; n > 0; n -= 2) sum = 1 / n - sum * slope * slope;
  const angle = 8 * slope * sum;
  return x >= 0 ? angle : (y >= 0 ? Math.PI : -Math.PI) - angle;
}

/** The length of the vector `x`, `y`, with the same bits in every JavaScript engine. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
