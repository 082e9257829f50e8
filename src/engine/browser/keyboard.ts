import type { Buttons } from './buttons.ts';

/** Feeds `buttons` with the keys that `wants` accepts, while the focus is within `element`. */
export function watchKeyboard(
  element: HTMLElement,
  buttons: Buttons,
  wants: (code: string) => boolean,
  signal: AbortSignal,
): void {
  const press = (event: KeyboardEvent): void => {
    // Shortcuts are left to the browser. On a Mac, no keyup comes for a key released while ⌘ is held.
    if (event.metaKey) buttons.reset();
    if (event.ctrlKey || event.metaKey || event.altKey || !wants(event.code)) return;
    event.preventDefault();
    if (!event.repeat) buttons.set(event.code, true);
  };
  element.addEventListener('keydown', press, { signal });
  element.addEventListener('keyup', ({ code }) => buttons.set(code, false), { signal });
  // No keyup comes after a blur either.
  element.addEventListener('blur', buttons.reset, { signal });
  window.addEventListener('blur', buttons.reset, { signal });
}
