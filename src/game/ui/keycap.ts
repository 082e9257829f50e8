import { deviceOf, nameOfButton } from '../input/bindings.ts';
import { el } from './dom.ts';

/** A picture of a button. A gamepad's are round, so that its A differs from the A key. */
export function keycap(button: string): HTMLElement {
  return el('kbd', deviceOf(button) === 'gamepad' ? 'pad' : '', nameOfButton(button));
}
