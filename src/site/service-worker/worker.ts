// The site's service worker. It isolates the pages, and serves them offline.
//
// A page is asked of the host first, so a new release shows at the next load and no open tab is ever
// told to reload. All else that a tab asks for comes from the release of its own page. The worker
// itself belongs to no release, and so a new one may take over at any time.

import { ISOLATION_HEADERS } from '../offline/isolation.ts';
import { PAGES, versionOfPage } from '../offline/release.ts';
import { addressOf, type FetchEvent, scope } from './scope.ts';
import {
  fetchRelease,
  noteTab,
  storedFile,
  storedVersions,
  storeRelease,
  versionOfTab,
} from './store.ts';

/** Milliseconds that a page waits for its host, as in a tunnel, before the stored one is shown. */
const PATIENCE = 2000;

/** Storage that is full or denied, or a host that is out of reach, must not stop the other. */
const orNothing = <T>(promise: Promise<T>): Promise<T | undefined> =>
  promise.catch(() => undefined);

/** Releases are stored one at a time, however many tabs ask. */
let storing: Promise<void> = Promise.resolve();

scope.addEventListener('install', (event) => event.waitUntil(scope.skipWaiting()));

scope.addEventListener('message', (event) => {
  const { source, data: version } = event;
  // The tab of a first visit began without this worker, and needs it for what it loads later.
  const claimed = orNothing(noteTab(source.id, version).then(() => scope.clients.claim()));
  storing = Promise.all([claimed, storing])
    .then(() => storeRelease(version))
    .catch((error) => console.info(`Bandcast was not stored for use offline this time. ${error}`));
  event.waitUntil(storing);
});

scope.addEventListener('fetch', (event) => {
  const { url, method, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(addressOf(''))) return;
  const [path] = url.slice(addressOf('').length).split(/[?#]/);
  const page = PAGES.find((file) => file === path || file === `${path}index.html`);
  if (mode !== 'navigate') event.respondWith(answerFile(event, path));
  else if (page) event.respondWith(answerPage(event, page));
  else if (PAGES.includes(`${path}/index.html`)) event.respondWith(answerFolder(event, path));
});

/** `editor` for `editor/`. The host is asked first, since some redirect the other way. */
function answerFolder({ request }: FetchEvent, path: string): Promise<Response> {
  const slashed = request.url.replace(addressOf(path), (address) => `${address}/`);
  return fetch(request).catch(() => Response.redirect(slashed));
}

async function answerPage(event: FetchEvent, path: string): Promise<Response> {
  const fetched = fetch(event.request).then(async (response) => {
    // A page that stalls halfway has not come.
    await response.clone().blob();
    return response;
  });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  let response = await orNothing(Promise.race([fetched, late]));
  if (!response || response.status >= 500) {
    response = (await orNothing(newestPage(path))) ?? (await fetched);
  }
  const version = versionOfPage(await response.clone().text());
  // A redirect, an error, or another app that has taken over the address.
  if (!version) return response;
  if (event.resultingClientId) await orNothing(noteTab(event.resultingClientId, version));
  return isolated(response);
}

async function newestPage(path: string): Promise<Response | undefined> {
  const [newest] = await storedVersions();
  return newest ? storedFile(newest, path) : undefined;
}

async function answerFile({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  const version = await orNothing(versionOfTab(clientId));
  const stored = version && (await orNothing(storedFile(version, path)));
  if (stored) return isolated(stored);
  if (path.startsWith('assets/')) {
    // These are named by their content. An isolated page starts only workers that have the headers.
    const response = await fetch(request);
    return response.ok ? isolated(response) : response;
  }
  return version ? fetchOfRelease(request, path, version) : fetch(request);
}

/** A file that keeps its name from one release to the next, for a tab whose own is not stored. */
async function fetchOfRelease(request: Request, path: string, version: string): Promise<Response> {
  // The browser's HTTP cache may still hold that of the release before.
  const response = await fetch(request, { cache: 'no-cache' });
  const release = await orNothing(fetchRelease());
  if (!release || release.version === version || !(path in release.files)) return response;
  return new Response('The site has been updated. Reload the page.', { status: 409 });
}

function isolated({ body, status, headers }: Response): Response {
  const response = new Response(body, { status, headers });
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.headers.set(name, value);
  return response;
}
