import { el } from '../dom.ts';

/** A notice stays for this long, and for this much longer with each character. */
const LEAST_MS = 1500;
const CHARACTER_MS = 50;

/** A line for what is not part of a run, such as "Saved". It shows over menus too. */
export interface Notice {
  readonly element: HTMLElement;
  say(text: string): void;
  dispose(): void;
}

/** A notice that says nothing yet. */
export function createNotice(): Notice {
  const element = el('div', { className: 'notice', role: 'status', hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let disposed = false;
  function clear(): void {
    clearTimeout(timer);
    element.hidden = true;
  }
  return {
    element,
    dispose(): void {
      disposed = true;
      clear();
    },
    say(text: string): void {
      if (disposed) return;
      clear();
      element.hidden = false;
      element.textContent = text;
      timer = setTimeout(clear, LEAST_MS + CHARACTER_MS * text.length);
    },
  };
}
