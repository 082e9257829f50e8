// The overlay that says what draws the frames, why, and how fast.

import type { Display } from '../display.ts';
import { el } from '../dom.ts';

const NAMES = { wasm: 'WASM SIMD', ts: 'TypeScript' };
/** The figures are means over this long, which is also slow enough to read. */
const PERIOD_MS = 500;

/** The renderer's details, and the switch between its back ends. */
export interface Overlay {
  readonly element: HTMLElement;
  toggle(): void;
  /** Changes to the other back end, or shows why it cannot. */
  switchBackend(): Promise<void>;
  update(now: number): void;
}

/** An overlay for `display`, hidden at first. */
export function createOverlay(display: Display, canvas: HTMLCanvasElement): Overlay {
  const figures = el('p');
  const refusal = el('p');
  const button = el('button', { tabIndex: -1, onclick: switchBackend, onmousedown: () => false });
  const element = el('div', { className: 'overlay', hidden: true }, figures, refusal, button);
  const last = { at: 0, frames: 0, milliseconds: 0 };
  const other = (): 'wasm' | 'ts' => (display.renderer.info.backend === 'wasm' ? 'ts' : 'wasm');

  function show(now: number): void {
    const { backend, workers, reason } = display.renderer.info;
    const frames = display.totals.frames - last.frames;
    const work = (display.totals.milliseconds - last.milliseconds) / Math.max(frames, 1);
    const steady = now - last.at >= PERIOD_MS && now - last.at < 4 * PERIOD_MS;
    const rate = steady ? ` · ${Math.round((frames * 1000) / (now - last.at))} fps` : '';
    figures.textContent = [
      `${work.toFixed(1)} ms a frame${rate} · ${canvas.width}×${canvas.height}`,
      `${NAMES[backend]} · ${workers} worker${workers === 1 ? '' : 's'}`,
      reason,
    ].join('\n');
    button.textContent = `Switch to ${NAMES[other()]}`;
    Object.assign(last, display.totals, { at: now });
  }

  async function switchBackend(): Promise<void> {
    element.hidden = false;
    refusal.textContent = await display.setBackend(other()).then(
      () => '',
      (error: Error) => error.message,
    );
    show(performance.now());
  }

  return {
    element,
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
