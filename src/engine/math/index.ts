export { createRandom, nextRandom, type Random } from './random.ts';
export { clamp, lerp, toDegrees, toRadians } from './scalar.ts';
