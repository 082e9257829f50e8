// The first click of a double click may close a dialog or the game, or move a button away. The
// second would then press whatever has taken its place.

/** Drops the later clicks of a run of clicks, once what the first was on is no longer there. */
export function dropStrayClicks(): void {
  let first: { control: Element; x: number; y: number } | undefined;
  const remember = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
    const element = target as Element;
    // The game's own buttons are replaced as a dialogue goes on, and may be clicked quickly.
    const control = element.closest?.('.play') ?? element.closest?.('button, dialog');
    first = control ? { control, x, y } : undefined;
  };
  const isGone = (): boolean =>
    first !== undefined && !first.control.contains(document.elementFromPoint(first.x, first.y));
  const drop = (event: MouseEvent): void => {
    if (event.type === 'mousedown' && event.detail < 2) remember(event);
    if (event.detail < 2 || !isGone()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const name of ['mousedown', 'click'] as const) addEventListener(name, drop, true);
}
