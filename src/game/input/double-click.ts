/**
 * If the first click of a double click closes a menu, the second would fire a shot or stop a replay.
 * This keeps it from the listeners that are added to `element` later.
 */
export function ignoreClickAfterMenu(
  element: HTMLElement,
  isPlaying: () => boolean,
  signal: AbortSignal,
): void {
  let wasInMenu = false;
  let isIgnored = false;

  function onMouseDown(event: MouseEvent): void {
    isIgnored = event.detail === 2 && wasInMenu && isPlaying();
    wasInMenu = !isPlaying();
    if (!isIgnored) return;
    event.stopImmediatePropagation();
    // Otherwise a touch button under the finger would take the focus from the game.
    event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    if (isIgnored && event.detail === 2) event.stopImmediatePropagation();
  }

  element.addEventListener('mousedown', onMouseDown, { signal, capture: true });
  element.addEventListener('click', onClick, { signal, capture: true });
}
