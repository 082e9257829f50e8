// What browser tests share: a Chromium, and a static server on loopback for the built files.
import { accessSync, constants } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ISOLATION_HEADERS } from '../../src/site/offline/isolation.ts';

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  if (process.env[variable]) return process.env[variable];
  for (const name of names) {
    for (const folder of process.env.PATH.split(delimiter)) {
      try {
        accessSync(join(folder, name), constants.X_OK);
        return join(folder, name);
      } catch {}
    }
  }
  throw new Error(`No ${names[0]} on the PATH. Install it, or set ${variable} to its path.`);
}

export const findChromium = () =>
  findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', ...args],
  });
}

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves `root` under `base`. `/blank.html` is an empty page to run scripts in. Each answer waits
 * for `onRequest`, which may return a status to refuse the request with. `replaced` names another
 * file for a path, and `redirects` another address.
 */
export async function serve({
  root = 'dist/site',
  base = '/',
  isolated = true,
  headers = {},
  replaced = {},
  redirects = {},
  onRequest = (_path, _body, _request) => {},
} = {}) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    if (redirects[pathname])
      return response.writeHead(307, { Location: redirects[pathname] + search }).end();
    const path = pathname.replace(/\/$/, '/index.html');
    const body =
      path === '/blank.html'
        ? '<!doctype html><title>Blank</title><link rel="icon" href="data:,"><body>'
        : path.startsWith(base) &&
          (await readFile(replaced[path] ?? join(root, path.slice(base.length))).catch(
            () => false,
          ));
    const refusal = await onRequest(path, body, request);
    if (typeof refusal === 'number') return response.writeHead(refusal).end('Refused.');
    response.writeHead(body ? 200 : 404, {
      'Content-Type':
        TYPES[extname(path) || extname(replaced[path] ?? '')] ?? 'application/octet-stream',
      ...(isolated && ISOLATION_HEADERS),
      ...headers,
    });
    response.end(body || undefined);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
