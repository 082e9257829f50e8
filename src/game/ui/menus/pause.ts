import { el } from '../dom.ts';
import type { Menu } from './host.ts';
import { choice, controlsFor, dialog, type Items, panel } from './widgets.ts';

interface PauseProps {
  items: Items;
  showsDetails: boolean;
  toggleDetails(): void;
  /** The items that leave the run. They come last. */
  exits: Items;
  back(): void;
}

const OFF_ON = [
  [false, 'Off'],
  [true, 'On'],
] as const;

/** The menu of a paused run. */
export function pauseMenu({ items, showsDetails, toggleDetails, exits, back }: PauseProps): Menu {
  const details = choice('Renderer details', OFF_ON, showsDetails, (wanted) => {
    if (wanted !== showsDetails) toggleDetails();
    showsDetails = wanted;
  });
  const element = panel('Paused', [...controlsFor(items), details, ...controlsFor(exits)]);
  element.classList.add('paused');
  return { element, back };
}

/** The messages of a run, given oldest first and shown newest first. */
export function messageLogMenu(messages: readonly string[], back: () => void): Menu {
  const rows = messages.toReversed().map((text) => el('div', 'logged', text));
  const body = rows.length > 0 ? rows : [el('p', {}, 'There has been no message yet.')];
  return dialog('Messages', body, back, { look: 'wide' });
}
