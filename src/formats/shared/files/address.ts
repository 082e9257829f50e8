import { concatenate } from '../concatenate.ts';
import { checkFileSize } from '../reading/refusal.ts';
import { isFallbackPage } from './fallback-page.ts';
import { joinPaths, leadsOutside } from './paths.ts';
import type { FileSource } from './source.ts';

/**
 * The files in the folder at an address, for `loadLevel` and `loadPack`. A relative address counts
 * from the page. No path leads out of the folder. `request` is called in place of `fetch`, for
 * example to add a signal or headers.
 */
export function addressSource(
  folder: string | URL,
  request: (url: URL) => Promise<Response> = (url) => fetch(url),
): FileSource {
  const base = new URL(folder, globalThis.location?.href);
  if (!base.pathname.endsWith('/')) base.pathname += '/';
  return {
    async read(path) {
      const joined = joinPaths(path);
      if (joined === '' || leadsOutside(joined)) return undefined;
      const response = await request(
        new URL(joined.split('/').map(encodeURIComponent).join('/'), base),
      );
      try {
        if (response.status === 404 || response.status === 410) return undefined;
        if (!response.ok)
          throw new Error(`${path} cannot be fetched: the server says ${response.status}.`);
        checkFileSize(path, Number(response.headers.get('Content-Length')));
        const bytes = await bytesOf(response, path);
        return isFallbackPage(joined, bytes) ? undefined : bytes;
      } finally {
        if (!response.bodyUsed) await response.body?.cancel();
      }
    },
    list: () => [],
  };
}

/** A compressed or chunked response does not tell its size, so its bytes are counted as they come. */
async function bytesOf({ body }: Response, path: string): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    size += chunk.length;
    checkFileSize(path, size);
    chunks.push(chunk);
  };
  await body?.pipeTo(new WritableStream({ write }));
  return concatenate(chunks);
}
