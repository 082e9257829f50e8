// The box that says which back end draws the frames, why, and how fast.

import type { Backend, Renderer } from '../../../engine/index.ts';
import { el } from '../dom.ts';

const NAMES = { wasm: 'WASM SIMD', ts: 'TypeScript' };
/** The figures are means over this time, so they change slowly enough to read. */
const PERIOD_MS = 500;

/** What the details show. */
export interface RendererFigures {
  info: Renderer['info'];
  width: number;
  height: number;
  /** The frames shown so far, and the milliseconds of work that they took in all. */
  frames: number;
  milliseconds: number;
}

/** The renderer details, with a button that switches the back end. */
export interface RendererDetails {
  readonly element: HTMLElement;
  readonly isShown: boolean;
  toggle(): void;
  /** Changes to the other back end, or shows why it cannot. */
  switchBackend(): Promise<void>;
  update(now: number): void;
}

/** Makes the details, hidden at first. */
export function createRendererDetails(
  read: () => RendererFigures,
  setBackend: (backend: Backend) => Promise<void>,
): RendererDetails {
  const figures = el('p');
  const refusal = el('p');
  const button = el('button', { tabIndex: -1, onclick: switchBackend, onmousedown: () => false });
  const element = el('div', { className: 'overlay', hidden: true }, figures, refusal, button);
  let last = { at: 0, frames: 0, milliseconds: 0 };
  const other = (): Backend => (read().info.backend === 'wasm' ? 'ts' : 'wasm');

  function show(now: number): void {
    const { info, width, height, frames, milliseconds } = read();
    const drawn = frames - last.frames;
    const work = (milliseconds - last.milliseconds) / Math.max(drawn, 1);
    const steady = now - last.at >= PERIOD_MS && now - last.at < 4 * PERIOD_MS;
    const rate = steady ? ` · ${Math.round((drawn * 1000) / (now - last.at))} fps` : '';
    figures.textContent = [
      `${work.toFixed(1)} ms a frame${rate} · ${width}×${height}`,
      `${NAMES[info.backend]} · ${info.workers} worker${info.workers === 1 ? '' : 's'}`,
      info.reason,
    ].join('\n');
    button.textContent = `Switch to ${NAMES[other()]}`;
    last = { at: now, frames, milliseconds };
  }

  async function switchBackend(): Promise<void> {
    element.hidden = false;
    refusal.textContent = await setBackend(other()).then(
      () => '',
      (error: Error) => error.message,
    );
    show(performance.now());
  }

  return {
    element,
    get isShown(): boolean {
      return !element.hidden;
    },
    switchBackend,
    toggle(): void {
      element.hidden = !element.hidden;
      if (!element.hidden) show(performance.now());
    },
    update(now: number): void {
      if (!element.hidden && now - last.at >= PERIOD_MS) show(now);
    },
  };
}
