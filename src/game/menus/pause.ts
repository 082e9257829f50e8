import type { Child } from '../dom.ts';
import { load } from '../flow/loading.ts';
import { moveOn } from '../flow/playing.ts';
import { save, saveToFile } from '../flow/saving.ts';
import { showTitle } from '../flow/title.ts';
import type { Play } from '../play.ts';
import type { Shell } from '../shell.ts';
import { warningsMenu } from './report.ts';
import { showSaves } from './saves.ts';
import { settingsMenu } from './settings.ts';
import type { Menu } from './stack.ts';
import { button, panel } from './widgets.ts';

/** The buttons that lead out of a run, where the game has anywhere to go. */
export function waysOut(shell: Shell): Child[] {
  const { title, exit } = shell.options;
  return [
    title !== undefined && button('Title screen', () => showTitle(shell)),
    exit && button(exit.label, exit.leave),
  ];
}

/** The button that starts the level, or the replay, from its beginning. */
export function againButton(shell: Shell, play: Play): HTMLElement {
  const { watching } = play;
  return watching
    ? button('Watch again', () => load(shell, 'level', watching.again))
    : button('Restart level', () => moveOn(shell, play, 'restart'));
}

/** The menu of a run that is paused. */
export function pauseMenu(shell: Shell, play: Play): Menu {
  const { menus, saves, options } = shell;
  const { run, watching } = play;
  const warnings = run.levels.flatMap((level) => level.warnings);
  const canSave = !watching && run.state.phase !== 'dead';
  const toFile = (): void => {
    const body = [
      canSave && button('Saved game', () => saveToFile(shell, run, 'save'), 'to go on from'),
      button('Replay', () => saveToFile(shell, run, 'replay'), 'to watch'),
    ];
    menus.push({ element: panel('Save to a file', body, [button('Back', menus.pop)]) });
  };
  const body = [
    button('Resume', menus.close),
    canSave && saves && button('Save game', () => save(shell, run, 'Save')),
    saves && button('Load game', () => showSaves(shell)),
    !watching && button('Save to a file', toFile),
    againButton(shell, play),
    button('Settings', () => menus.push(settingsMenu(shell))),
    button('Renderer details', shell.overlay.toggle),
    warnings.length > 0 &&
      button('Warnings', () => menus.push(warningsMenu(warnings, menus.pop)), `${warnings.length}`),
    ...waysOut(shell),
  ];
  return { element: panel('Paused', body), back: options.exit?.leave ?? menus.close };
}
