import { el } from '../dom.ts';

/** A notice stays for this long, and for this much longer with each character. */
const LEAST_MS = 1500;
const CHARACTER_MS = 50;

/** A line for what is not part of a run, such as "Saved". It shows over menus too. */
export interface Notice {
  readonly element: HTMLElement;
  say(text: string): void;
}

/** A notice that says nothing yet, and nothing more once `signal` aborts. */
export function createNotice(signal: AbortSignal): Notice {
  const element = el('div', { className: 'notice', role: 'status', hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;
  function clear(): void {
    clearTimeout(timer);
    element.hidden = true;
  }
  signal.addEventListener('abort', clear);
  return {
    element,
    say(text: string): void {
      if (signal.aborted) return;
      clear();
      element.hidden = false;
      element.textContent = text;
      timer = setTimeout(clear, LEAST_MS + CHARACTER_MS * text.length);
    },
  };
}
