import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { clamp } from '../../engine/index.ts';

/** Milliseconds that the pointer rests before a tooltip shows. */
const DELAY = 300;
/** In pixels, as in the style sheet. */
const [WIDTH, HEIGHT] = [260, 110];

/** The one tooltip. It shows the label, shortcut and description of any element with `data-tip`. */
export function Tooltip(): JSX.Element | null {
  const about = useSignal<HTMLElement | undefined>();
  useEffect(() => {
    const listening = new AbortController();
    let timer = 0;
    let last: HTMLElement | undefined;
    const follow = ({ type, target }: Event): void => {
      const selector = type === 'focusin' ? '[data-tip]:focus-visible' : '[data-tip]';
      const pointing = type === 'pointerover' || type === 'focusin';
      const element = (pointing && (target as Element).closest<HTMLElement>(selector)) || undefined;
      if (element === last) return;
      last = element;
      clearTimeout(timer);
      about.value = undefined;
      if (!element || element.closest('dialog')) return;
      timer = window.setTimeout(() => {
        about.value = element;
      }, DELAY);
    };
    for (const name of ['pointerover', 'focusin', 'pointerdown', 'keydown', 'scroll']) {
      document.body.addEventListener(name, follow, { capture: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);

  const element = about.value;
  if (!element?.isConnected) return null;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const across =
    left + WIDTH < innerWidth
      ? { left: `${left}px` }
      : { right: `${clamp(innerWidth - right, 4, innerWidth - WIDTH)}px` };
  const down =
    bottom + HEIGHT < innerHeight
      ? { top: `${bottom + 6}px` }
      : { bottom: `${innerHeight - top + 6}px` };
  const hint = element.getAttribute('aria-description');
  return (
    <div class="tooltip" role="tooltip" style={{ ...across, ...down }}>
      <strong>{element.ariaLabel}</strong> {element.dataset.tip && <kbd>{element.dataset.tip}</kbd>}
      {hint && <p>{hint}</p>}
    </div>
  );
}
