// The part of a service worker's global scope that the site uses. TypeScript's own types for it
// cannot be in one program with those of the DOM.

/** An event that keeps the worker alive until a promise settles. */
export interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** A request from a tab, or for the page of a new one. */
export interface FetchEvent extends LastingEvent {
  readonly request: Request;
  readonly clientId: string;
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: LastingEvent;
  fetch: FetchEvent;
  /** A page says what its version is. */
  message: LastingEvent & { readonly data: string; readonly source: { readonly id: string } };
}

interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; get(id: string): Promise<object | undefined> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
}

/** The service worker's `self`. */
export const scope = globalThis as unknown as Scope;

/** The address of a path from the site's root. */
export function addressOf(path: string): string {
  return scope.registration.scope + path;
}
