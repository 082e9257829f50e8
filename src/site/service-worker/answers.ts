// The service worker's answers to requests.
//
// A page is requested from the host first, so a new release shows at the next load. If the host or
// the new release's code cannot be had, the page comes from the newest stored release. All other
// files that a tab asks for are those of its own page's release.

import { ISOLATION_HEADERS } from '../offline/isolation.ts';
import { versionOfPage } from '../offline/release.ts';
import {
  addressOf,
  completeVersions,
  isAsset,
  setVersionOfTab,
  storedAsset,
  storedFile,
  versionOfTab,
} from './caches.ts';
import { downloadRelease, fetchRelease } from './download.ts';

/** How long to wait for the host's page, and then for a new release's code, if a page is stored. */
const PAGE_WAIT_MS = 2000;
const CODE_WAIT_MS = 5000;

/** Statuses that the visitor must see: the site needs a password now, or has been taken down. */
const FINAL_STATUSES = [401, 404, 410];

/** A failure of storage must not stop the use of the host, nor the reverse. */
export function orNothing<T>(promise: Promise<T>): Promise<T | undefined> {
  return promise.catch(() => undefined);
}

/** The promise's value, or nothing if it rejects or takes too long. */
function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, milliseconds));
  return Promise.race([orNothing(promise), late]);
}

/** Whether a response is a temporary failure or a refusal, such as 403, 429 or 503. */
function isFailure({ status }: Response): boolean {
  return status >= 400 && !FINAL_STATUSES.includes(status);
}

/**
 * Redirects `editor` to `editor/`, which the page's relative addresses need. The host is asked
 * first, because it may redirect elsewhere or have another app there.
 */
export async function answerFolder({ request }: FetchEvent, path: string): Promise<Response> {
  const response = await within(PAGE_WAIT_MS, fetch(request));
  if (response && response.status < 400) {
    const html = await within(PAGE_WAIT_MS, response.clone().text());
    if (html !== undefined && !versionOfPage(html)) return response;
  }
  return Response.redirect(request.url.replace(addressOf(path), (address) => `${address}/`));
}

/** Answers a navigation to the page whose file is `path`. */
export async function answerPage(event: FetchEvent, path: string): Promise<Response> {
  const fetched = fetchPage(event.request, path);
  const [newest] = (await orNothing(completeVersions())) ?? [];
  const stored = newest && (await orNothing(storedFile(newest, path)));
  const response = stored && !(await isUsable(event, fetched, newest)) ? stored : await fetched;
  const version = versionOfPage(await response.clone().text());
  // A redirect, an error, or another app that now has this address.
  if (!version) return response;
  if (event.resultingClientId) await orNothing(setVersionOfTab(event.resultingClientId, version));
  return isolated(response);
}

async function fetchPage(request: Request, path: string): Promise<Response> {
  // Without `no-cache`, the HTTP cache would answer with the last release until its `max-age` ends.
  const response = await fetch(request, { cache: 'no-cache' });
  if (response.type === 'opaqueredirect')
    return (await fetchWithoutSlash(request, path)) ?? response;
  // Some hosts serve no index for a folder.
  return [403, 404].includes(response.status) && !request.url.startsWith(addressOf(path))
    ? fetch(addressOf(path), { cache: 'no-cache' })
    : response;
}

/**
 * The page at `path`, if the host redirects it to its folder's name with no slash. The tab must not
 * follow, because `answerFolder` would send it back.
 */
async function fetchWithoutSlash({ url }: Request, path: string): Promise<Response | undefined> {
  const response = await orNothing(fetch(url, { cache: 'no-cache', mode: 'same-origin' }));
  if (!response || `${response.url.split('?')[0]}/index.html` !== addressOf(path)) return undefined;
  // A new response is not marked as redirected. Browsers refuse a page that is.
  return new Response(response.body, response);
}

/** Whether to show what the host answers, when the release `stored` could be shown instead. */
async function isUsable(
  event: FetchEvent,
  fetched: Promise<Response>,
  stored: string,
): Promise<boolean> {
  const html = await within(
    PAGE_WAIT_MS,
    fetched.then((response) => (isFailure(response) ? undefined : response.clone().text())),
  );
  if (html === undefined) return false;
  const version = versionOfPage(html);
  if (!version || version === stored) return true;
  return (await within(CODE_WAIT_MS, fetchCode(event, version))) ?? false;
}

/** Starts to store a new release, and tells whether the host has all of its code. */
async function fetchCode(event: FetchEvent, version: string): Promise<boolean> {
  const release = await fetchRelease();
  if (release.version !== version) return false;
  const { code, all } = downloadRelease(release);
  event.waitUntil(orNothing(all));
  // A full disk must not keep a visitor on the old release for good.
  return code.then(
    () => true,
    (error: Error) => error.name === 'QuotaExceededError',
  );
}

/** Answers a tab's request for any file that is not a page. */
export async function answerFile(event: FetchEvent, path: string): Promise<Response> {
  const { request, clientId } = event;
  if (isAsset(path)) {
    const response = (await orNothing(storedAsset(path))) ?? (await fetchAsset(request));
    // An isolated page starts only workers whose script has the headers. Other responses are passed
    // on unchanged, which lets the browser keep their compiled code.
    return request.destination === 'worker' && response.ok ? isolated(response) : response;
  }
  const version = await orNothing(versionOfTab(clientId));
  if (!version) return fetch(request);
  return (await orNothing(storedFile(version, path))) ?? fetchOfRelease(request, path, version);
}

/** Tries twice: the HTTP cache may hold a 404 from the time of an upload. */
async function fetchAsset(request: Request): Promise<Response> {
  const response = await orNothing(fetch(request));
  return response?.ok ? response : fetch(request, { cache: 'reload' });
}

/** A file that has the same name in every release, for a tab whose release is not stored. */
async function fetchOfRelease(request: Request, path: string, version: string): Promise<Response> {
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
