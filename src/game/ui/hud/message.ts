// The HUD's message. All of a long one is seen: it gets smaller type, and scrolls if it is still too tall.

import { el, onChange } from '../dom.ts';

/** A message with more characters than this gets the smaller type and the whole width. */
const LONG_CHARACTERS = 240;

/** The box that shows a run's message. */
export interface MessageBox {
  readonly element: HTMLElement;
  show(text: string | undefined): void;
  /** Scrolls to where a reader is who has read this share of the text. */
  scroll(share: number): void;
}

/** Makes an empty box, which is hidden. */
export function createMessageBox(): MessageBox {
  const text = el('div', 'text');
  const element = el('div', { className: 'message', role: 'status', hidden: true }, text);
  return {
    element,
    show: onChange((message = '') => {
      text.textContent = message;
      element.hidden = message === '';
      element.classList.toggle('long', message.length > LONG_CHARACTERS);
      text.scrollTop = 0;
    }),
    scroll(share: number): void {
      if (!element.hidden) text.scrollTop = share * text.scrollHeight - text.clientHeight / 2;
    },
  };
}
