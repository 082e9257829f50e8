import { deviceOf, nameOfButton } from '../bindings.ts';
import { el } from '../dom.ts';

/** A picture of a button. A gamepad's are round, so that its A is not taken for the key. */
export function keycap(button: string): HTMLElement {
  return el('kbd', deviceOf(button) === 'gamepad' ? 'pad' : '', nameOfButton(button));
}
