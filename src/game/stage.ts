// The box that a game lives in.

import { el } from './dom.ts';
import hudStyles from './styles/hud.css?inline';
import menuStyles from './styles/menus.css?inline';
import stageStyles from './styles/stage.css?inline';

/** A game's elements. */
export interface Stage {
  /** What goes into the page. Its shadow root keeps the page's styles and the game's apart. */
  host: HTMLElement;
  /** The picture: the host's only child, so that a page can record or copy it. */
  canvas: HTMLCanvasElement;
  /** Holds the HUD and the menus, and has the focus and the pointer during play. */
  element: HTMLElement;
}

/** Adds an empty stage to `parent`. It fills the parent, or is 16:9 in one with no height. */
export function createStage(parent: HTMLElement): Stage {
  const canvas = el('canvas', { role: 'img', ariaLabel: 'The view from the player’s eyes' });
  const element = el('div', { className: 'stage', tabIndex: 0, role: 'application' }, el('slot'));
  element.ariaLabel = 'Game';
  const host = document.createElement('bandcast-game');
  // A constructed sheet needs no leave from a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(stageStyles + menuStyles + hudStyles);
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.append(element);
  host.append(canvas);
  parent.append(host);
  return { host, canvas, element };
}
