// A page's side of the service worker. Only a built page has a version, so under `npm run dev`
// these functions do nothing.

import { VERSION_META, WORKER_FILE } from './release.ts';

/**
 * Reloads a page that its host did not isolate, so that the service worker can. It never does so
 * once the page has been touched or while it `isBusy`: that visit then draws in one thread.
 */
export async function isolateSite(isBusy = (): boolean => false): Promise<void> {
  if (crossOriginIsolated || window !== top) return;
  // Either of these alone would end a loop, and neither needs storage, which may be denied.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type === 'reload' || navigator.serviceWorker?.controller) return;

  const untouched = new AbortController();
  const { signal } = untouched;
  for (const type of ['pointerdown', 'keydown', 'dragenter']) {
    addEventListener(type, () => untouched.abort(), { capture: true, signal });
  }
  if ((await startWorker()) && !signal.aborted && !isBusy()) location.reload();
  untouched.abort();
}

/** Has the service worker fetch and keep the whole site. Call it once the page has shown itself. */
export async function storeSite(): Promise<void> {
  const announce = async (): Promise<void> => (await startWorker())?.postMessage(ownVersion());
  addEventListener('online', announce);
  // While a page waits in the back-forward cache, the worker takes it for closed.
  addEventListener('pageshow', ({ persisted }) => persisted && announce());
  await announce();
}

function ownVersion(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${VERSION_META}"]`)?.content;
}

/** The site's worker once it is active, or nothing where there can be none. */
async function startWorker(): Promise<ServiceWorker | undefined> {
  const manifest = document.querySelector<HTMLLinkElement>('link[rel="manifest"]');
  if (!manifest || !ownVersion()) return undefined;
  try {
    const registration = await navigator.serviceWorker.register(
      new URL(WORKER_FILE, manifest.href),
    );
    // `serviceWorker.ready` may answer with the worker of another app, higher up on this origin.
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
      await new Promise((changed) =>
        worker.addEventListener('statechange', changed, { once: true }),
      );
    }
    return registration.active ?? undefined;
  } catch {
    // Plain HTTP, a private window or the user's settings: the site works without it.
    return undefined;
  }
}
