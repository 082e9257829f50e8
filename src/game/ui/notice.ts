import { el } from './dom.ts';

/** A notice stays for this long, plus the second time for each of its characters. */
const LEAST_MS = 1500;
const CHARACTER_MS = 50;

/** A line of text that is not part of a run, such as "Game saved". It shows over menus too. */
export interface Notice {
  readonly element: HTMLElement;
  /** Answers something that the player did. */
  say(text: string): void;
  /** Tells something that the player did not ask about: in small print, and each text only once. */
  mention(text: string): void;
}

/** Makes an empty notice. It shows nothing after `signal` aborts. */
export function createNotice(signal: AbortSignal): Notice {
  const element = el('div', { className: 'notice', role: 'status', hidden: true });
  const mentioned = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function clear(): void {
    clearTimeout(timer);
    element.hidden = true;
  }

  function show(text: string, isQuiet: boolean): void {
    if (signal.aborted) return;
    clear();
    element.classList.toggle('quiet', isQuiet);
    element.hidden = false;
    element.textContent = text;
    timer = setTimeout(clear, LEAST_MS + CHARACTER_MS * text.length);
  }

  signal.addEventListener('abort', clear);
  return {
    element,
    say: (text) => show(text, false),
    mention(text: string): void {
      if (!mentioned.has(text)) show(text, true);
      mentioned.add(text);
    },
  };
}
