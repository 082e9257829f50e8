// The screens that end a level: the tally, death, the ending, and the end of a replay.

import { TICKS_PER_SECOND } from '../../engine/index.ts';
import { type Child, el } from '../dom.ts';
import { load } from '../flow/loading.ts';
import { moveOn, startLevels } from '../flow/playing.ts';
import { saveToFile } from '../flow/saving.ts';
import { nameOfLevel } from '../names.ts';
import type { Play } from '../play.ts';
import { outcomeOf, type Tally } from '../rules/index.ts';
import type { Shell } from '../shell.ts';
import { againButton, waysOut } from './pause.ts';
import { showSaves } from './saves.ts';
import type { Menu } from './stack.ts';
import { button, type PanelLook, panel } from './widgets.ts';

const COUNTS = { kills: 'Kills', items: 'Items', secrets: 'Secrets' } as const;

/** Ticks as minutes and seconds. */
function timeOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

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
  const time = el('b', {}, timeOf(sum((tally) => tally.ticks)));
  return el('div', 'tally', ...rows, el('span', {}, 'Time'), el('div'), time);
}

/** The menu for a level that has ended, however it did. */
export function endMenu(shell: Shell, play: Play): Menu {
  const { run, watching } = play;
  const { tally, tallies, stage } = run.state;
  const outcome = outcomeOf(run);
  const menu = (heading: string, body: Child[], foot: Child[] = [], look?: PanelLook): Menu => ({
    element: panel(heading, body, foot, look),
    back: shell.options.exit?.leave,
  });
  const replay = (): HTMLElement => button('Save replay', () => saveToFile(shell, run, 'replay'));
  const again = againButton(shell, play);

  if (watching)
    return menu('End of the replay', [tableOf([...tallies, tally])], [again, ...waysOut(shell)]);
  if (outcome === 'died') {
    const saves = shell.saves && button('Load game', () => showSaves(shell));
    return menu('You died', [again, saves, replay(), ...waysOut(shell)], [], 'died');
  }

  const ending = (): Menu => {
    const names = run.levels.map(({ name }) => name.trim()).filter(Boolean);
    const words =
      names.length > 1
        ? `${new Intl.ListFormat('en-GB').format(names)} lie behind you. Thank you for playing.`
        : 'You have found the way out.';
    const anew = (): Promise<void> => load(shell, 'level', () => startLevels(shell, run.levels));
    const body = [el('p', {}, words), tableOf([...tallies, tally])];
    return menu('Victory', body, [...waysOut(shell), button('Play again', anew), replay()], 'wide');
  };
  if (outcome === 'won' && stage === 0) return ending();
  const onward =
    outcome === 'won'
      ? button('Continue', () => shell.menus.show(ending()))
      : button('Next level', () => moveOn(shell, play, 'proceed'));
  const words = el('p', {}, `Level ${stage + 1} of ${run.levels.length} finished`);
  return menu(nameOfLevel(run), [words, tableOf([tally])], [onward, replay()]);
}
