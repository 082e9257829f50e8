// The server behind `bandcast play`: it serves the built site, isolated, to this machine only.

import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { ISOLATION_HEADERS } from '../site/offline/isolation.ts';
import { causeOf } from './failure.ts';

const LOOPBACK = '127.0.0.1';

/** A request for any other host comes from a site that has pointed its DNS name at this machine. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** So many ports are tried in turn, and then the system is asked for any free one. */
const PORTS_TRIED = 10;

const LEVEL_FILE = 'played.zip';

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.zip': 'application/zip',
};
const COMPRESSIBLE = /^text\/|json|xml|wasm/;

/** What `serveSite` takes. */
export interface SiteOptions {
  /** The folder of the built site. */
  site: string;
  /** The port to try first. */
  port: number;
  /** Packs the level to play as a zip. If it rejects, the page is sent the error's message. */
  level?(): Promise<Uint8Array>;
}

/** A server that is listening. */
export interface RunningSite {
  /** The address to open. */
  url: string;
  close(): Promise<void>;
}

interface Answer {
  status: number;
  body: string | Uint8Array;
  type?: string;
  headers?: Record<string, string>;
}

/** Serves a site, and a level if there is one, on loopback. */
export async function serveSite(options: SiteOptions): Promise<RunningSite> {
  const server = createServer(async (request, response) => {
    const answer = await answerTo(request, options).catch(
      (error): Answer => ({ status: 500, body: causeOf(error) }),
    );
    const type = answer.type ?? TYPES['.txt'];
    const compresses = COMPRESSIBLE.test(type) && acceptsGzip(request);
    const body = compresses ? await promisify(gzip)(answer.body) : answer.body;
    response.writeHead(answer.status, {
      ...ISOLATION_HEADERS,
      'Cross-Origin-Resource-Policy': 'same-origin',
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': 'no-store',
      'Content-Type': type,
      'Content-Length': Buffer.byteLength(body),
      Vary: 'Accept-Encoding',
      ...(compresses && { 'Content-Encoding': 'gzip' }),
      ...answer.headers,
    });
    response.end(body);
  });
  await listen(server, options.port);
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address}:${port}/${options.level ? `?level=${LEVEL_FILE}` : ''}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function listen(server: Server, first: number): Promise<void> {
  for (let port = first; port < first + PORTS_TRIED; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return;
    } catch {
      // The port is in use, or this user may not use it.
    }
  }
  await once(server.listen(0, LOOPBACK), 'listening');
}

function acceptsGzip({ headers }: IncomingMessage): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers['accept-encoding'] ?? '');
}

async function answerTo(request: IncomingMessage, { site, level }: SiteOptions): Promise<Answer> {
  const { headers, method, url = '/' } = request;
  if (!LOCAL_HOST.test(headers.host ?? '')) {
    return { status: 403, body: `This server answers only to ${LOOPBACK} and localhost.` };
  }
  if (method !== 'GET' && method !== 'HEAD') {
    return { status: 405, body: 'This server only sends files.', headers: { Allow: 'GET, HEAD' } };
  }
  const [path] = url.split('?');
  // A navigation that the service worker passes on has the mode `same-origin`.
  if (level && url === '/' && /^(navigate|same-origin)$/.test(`${headers['sec-fetch-mode']}`)) {
    return redirect(`/?level=${LEVEL_FILE}`);
  }
  if (level && path === `/${LEVEL_FILE}`) {
    return level().then(
      (body) => ({ status: 200, body, type: TYPES['.zip'] }),
      (error) => ({ status: 422, body: causeOf(error) }),
    );
  }
  const files = await filesOf(site);
  if (files.has(`${path}/index.html`)) return redirect(`${path}/${url.slice(path.length)}`);
  const file = files.get(path.replace(/\/$/, '/index.html'));
  if (!file) return { status: 404, body: 'The site has no such file.' };
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  return { status: 200, body: await readFile(file), type };
}

function redirect(to: string): Answer {
  return { status: 302, body: '', headers: { Location: to } };
}

/**
 * The site's files by address, leaving out symbolic links. A request is looked up in this map and
 * never joined to a path, so it cannot reach a file outside the site. The map is made for each
 * request, because the site may be rebuilt at any time.
 */
async function filesOf(
  folder: string,
  address = '',
  files = new Map<string, string>(),
): Promise<Map<string, string>> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const [path, url] = [join(folder, entry.name), `${address}/${encodeURI(entry.name)}`];
    if (entry.isDirectory()) await filesOf(path, url, files);
    else if (entry.isFile()) files.set(url, path);
  }
  return files;
}
