// Menus that tell what went wrong.

import { type Diagnostic, LevelError, placeOf } from '../../../engine/index.ts';
import { excerptOf } from '../../../formats/shared/reading/source-file.ts';
import { el } from '../dom.ts';
import type { Menu } from './host.ts';
import { button, panel } from './widgets.ts';

/** A file may have thousands of faults. Only this many are listed. */
const MOST_SHOWN = 50;

function faultOf(diagnostic: Diagnostic): HTMLElement {
  const { severity, message } = diagnostic;
  const excerpt = excerptOf(diagnostic);
  const place = el('small', {}, `${placeOf(diagnostic)} · ${severity}`);
  return el('div', `fault ${severity}`, place, message, excerpt && el('pre', {}, excerpt));
}

function report(heading: string, faults: HTMLElement[], label: string, done: () => void): Menu {
  const element = panel(heading, faults, [button(label, done)], 'wide');
  element.role = 'alertdialog';
  return { element, back: done };
}

function listOf(diagnostics: readonly Diagnostic[]): HTMLElement[] {
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const more = diagnostics.length - MOST_SHOWN;
  const faults = errorsFirst.slice(0, MOST_SHOWN).map(faultOf);
  return more > 0 ? [...faults, el('p', {}, `And ${more} more.`)] : faults;
}

/** Says what could not be done, and why. */
export function errorMenu(heading: string, error: unknown, done: () => void): Menu {
  const faults =
    error instanceof LevelError
      ? listOf(error.diagnostics)
      : [el('div', 'fault error', error instanceof Error ? error.message : String(error))];
  return report(heading, faults, 'OK', done);
}

/** Lists what was ignored or guessed in a level that can still be played. */
export function warningsMenu(warnings: readonly Diagnostic[], done: () => void): Menu {
  return report('Warnings', listOf(warnings), 'Back', done);
}
