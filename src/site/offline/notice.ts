const SHOWN_MS = 8000;

const STYLE = `position: fixed; z-index: 1000; bottom: 8px; left: 50%; translate: -50%;
  box-sizing: border-box; width: max-content; max-width: calc(100% - 16px); padding: 6px 12px;
  border: 1px solid #4a4250; border-radius: 6px; background: #18141c; color: #f3e9d8;
  font: 13px/1.4 system-ui, sans-serif; pointer-events: none`;

const shown = new Set<string>();

/**
 * Shows a line of text at the bottom of any page for a few seconds. Each text is shown only once.
 */
export function showNotice(text: string): void {
  if (shown.has(text)) return;
  shown.add(text);
  document.getElementById('site-notice')?.remove();
  const notice = document.createElement('div');
  Object.assign(notice, { id: 'site-notice', role: 'status', textContent: text });
  notice.style.cssText = STYLE;
  document.body.append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
