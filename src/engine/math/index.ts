export { createRandom, nextRandom, type Random } from './random.ts';
export { approach, clamp, lerp, toDegrees, toRadians } from './scalar.ts';
export { atan2, cos, hypot, sin, wrapAngle } from './trigonometry.ts';
