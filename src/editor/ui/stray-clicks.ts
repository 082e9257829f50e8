// A double click that closes a dialog or the game would press whatever lay behind it.

/** Drops the later clicks of a run of clicks, once what the first was on has closed. */
export function dropStrayClicks(): void {
  let layer: Element | null | undefined;
  const drop = (event: MouseEvent): void => {
    if (event.type === 'mousedown' && event.detail < 2)
      layer = (event.target as Element).closest?.('dialog, .play');
    if (event.detail < 2 || !layer || layer.isConnected) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const name of ['mousedown', 'click'] as const) addEventListener(name, drop, true);
}
