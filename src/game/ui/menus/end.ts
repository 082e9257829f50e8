// The menus at the end of a level: the tally, death, victory, and the end of a replay.

import { TICKS_PER_SECOND } from '../../../engine/index.ts';
import type { Tally } from '../../rules/index.ts';
import { el } from '../dom.ts';
import { formatDuration } from '../wording.ts';
import type { Menu } from './host.ts';
import { controlsFor, type Items, panel } from './widgets.ts';

interface Choices {
  items: Items;
  back?(): void;
}

const COUNTS = { kills: 'Kills', items: 'Items', secrets: 'Secrets' } as const;

/** The sum of some tallies, as a table. */
function tableOf(tallies: readonly Tally[]): HTMLElement {
  const sum = (of: (tally: Tally) => number): number =>
    tallies.reduce((all, tally) => all + of(tally), 0);
  const rows = (Object.keys(COUNTS) as (keyof typeof COUNTS)[]).flatMap((name) => {
    const found = sum((tally) => tally[name].found);
    const total = sum((tally) => tally[name].total);
    const fill = el('div');
    fill.style.width = `${total > 0 ? (100 * found) / total : 0}%`;
    return [
      el('span', {}, COUNTS[name]),
      el('div', 'bar', fill),
      el('b', {}, `${found} / ${total}`),
    ];
  });
  const time = el('b', {}, formatDuration(sum((tally) => tally.ticks) / TICKS_PER_SECOND));
  return el('div', 'tally', ...rows, el('span', {}, 'Time'), el('div'), time);
}

/** How one level went. `number` counts from 1. */
export function tallyMenu(
  props: Choices & { levelName: string; number: number; levelCount: number; tally: Tally },
): Menu {
  const words = el('p', {}, `Level ${props.number} of ${props.levelCount} finished`);
  const body = [words, tableOf([props.tally])];
  return { element: panel(props.levelName, body, controlsFor(props.items)), back: props.back };
}

/** The end of a game that is won. */
export function victoryMenu(
  props: Choices & { levelNames: readonly string[]; tallies: readonly Tally[] },
): Menu {
  const names = props.levelNames.map((name) => name.trim()).filter(Boolean);
  const words =
    names.length > 1
      ? `${new Intl.ListFormat('en-GB').format(names)} lie behind you. Thank you for playing.`
      : 'You have found the way out.';
  const body = [el('p', {}, words), tableOf(props.tallies)];
  return { element: panel('Victory', body, controlsFor(props.items), 'wide'), back: props.back };
}

/** The menu after the player's death. */
export function deathMenu({ items, back }: Choices): Menu {
  return { element: panel('You died', controlsFor(items), [], 'died'), back };
}

/** The menu after the last tick of a replay. */
export function replayEndMenu(props: Choices & { tallies: readonly Tally[] }): Menu {
  const element = panel('End of the replay', [tableOf(props.tallies)], controlsFor(props.items));
  return { element, back: props.back };
}
