export { createRandom, nextRandom, type Random } from './random.ts';
export { clamp, lerp, toDegrees, toRadians } from './scalar.ts';
export { atan2, cos, hypot, sin, wrapAngle } from './trigonometry.ts';
