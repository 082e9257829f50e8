export type { Buttons } from './buttons.ts';
export type { Pad } from './gamepad.ts';
export { createGovernor, type Governor } from './governor.ts';
export { createInput, type Input, type InputOptions } from './input.ts';
export type { Axes } from './mouse.ts';
export { createScreen, type Screen } from './screen.ts';
export { createSpeakers, type Placing, placeSound, type Sound, type Speakers } from './speakers.ts';
export type { Thumbs } from './touch.ts';
