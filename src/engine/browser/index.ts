export type { Buttons } from './buttons.ts';
export { createGovernor } from './governor.ts';
export { createInput, type Input } from './input.ts';
export { createScreen } from './screen.ts';
export { createSpeakers, placeSound, type Sound } from './speakers.ts';
