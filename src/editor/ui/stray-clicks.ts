// The first click of a double click may close a dialog or the game, or move a button away. The
// second would then press whatever has taken its place.

import { createTapWatcher } from './double-taps.ts';

/** Drops the later clicks or taps of a run, once what the first was on is no longer there. */
export function dropStrayClicks(): void {
  let clicked: Press | undefined;
  const drop = (event: MouseEvent): void => {
    if (event.type === 'mousedown' && event.detail < 2) clicked = pressOf(event);
    if (event.detail < 2 || !isGone(clicked)) return;
    event.preventDefault();
    event.stopPropagation();
    // Its `pointerdown` has arrived already, and a view would act on the `pointerup`.
    if (event.type === 'mousedown')
      event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true }));
  };
  for (const name of ['mousedown', 'click'] as const) addEventListener(name, drop, true);

  const repeatsTap = createTapWatcher();
  let tapped: Press | undefined;
  const dropTap = (event: PointerEvent): void => {
    if (!repeatsTap(event)) tapped = pressOf(event);
    else if (isGone(tapped)) event.stopPropagation();
  };
  addEventListener('pointerdown', dropTap, true);
}

/** A button, a dialog or the game, and the pixel where it was pressed. */
interface Press {
  control: Element;
  x: number;
  y: number;
}

function pressOf({ target, clientX: x, clientY: y }: MouseEvent): Press | undefined {
  const element = target as Element;
  // The game's own buttons are replaced as a dialogue goes on, and may be clicked quickly.
  const control = element.closest?.('.play') ?? element.closest?.('button, dialog');
  return control ? { control, x, y } : undefined;
}

function isGone(press: Press | undefined): boolean {
  return !!press && !press.control.contains(document.elementFromPoint(press.x, press.y));
}
