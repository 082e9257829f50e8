import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLevel, open } from '../formats/fixtures.ts';
import { folderWith, OWN_ART } from './harness.ts';

const SITE = {
  'site/index.html': 'game',
  'site/editor/index.html': 'editor',
  'site/assets/a.js': 'code',
  'site/assets/a.wasm': 'kernels',
  'notes.txt': 'private',
};

/** Runs `bandcast play` until the test ends. */
async function play(call = 'play', files = {}, port = 0) {
  const folder = folderWith({ ...SITE, ...files });
  let stop, out;
  const printed = new Promise((resolve) => (out = resolve));
  const stopped = new Promise((resolve) => (stop = resolve));
  const running = folder.bandcast(call, { port, out, interrupted: () => stopped });
  onTestFinished(async () => {
    stop();
    expect((await running).code).toBe(0);
  });
  const url = new URL(/http:\S+/.exec(await printed)[0]);

  /** Sends a path as it is written, which `fetch` would tidy. */
  async function get(path, options = {}) {
    const [response] = await once(request(url, { path, ...options }).end(), 'response');
    const body = await buffer(response);
    return { status: response.statusCode, headers: response.headers, body, text: `${body}` };
  }
  return { ...folder, url, get };
}

test('the site is served isolated, on loopback, with the right types', async () => {
  const { url, get } = await play();
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const [path, text, type] of [
    ['/?demo', 'game', 'text/html; charset=utf-8'],
    ['/editor/', 'editor', 'text/html; charset=utf-8'],
    ['/assets/a.js', 'code', 'text/javascript; charset=utf-8'],
    ['/assets/a.wasm', 'kernels', 'application/wasm'],
  ]) {
    const headers = {
      'content-type': type,
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    };
    expect(await get(path)).toMatchObject({ status: 200, text, headers });
  }
  expect((await get('/editor?a')).headers.location).toBe('/editor/?a');
});

test('text is compressed for a browser that takes it', async () => {
  const { get } = await play();
  const accepting = (encodings) => get('/', { headers: { 'Accept-Encoding': encodings } });
  expect(`${gunzipSync((await accepting('br, gzip;q=0.5')).body)}`).toBe('game');
  expect((await accepting('gzip;q=0')).text).toBe('game');
});

test('a port that is taken is passed over', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const { url, get } = await play('play', {}, taken.address().port);
  expect(Number(url.port)).not.toBe(taken.address().port);
  expect((await get('/')).text).toBe('game');
});

test('only requests to read, by a name of this machine, are answered', async () => {
  const { url, get } = await play();
  const statusFor = async (host) => (await get('/', { headers: { host } })).status;
  expect(await statusFor(`localhost:${url.port}`)).toBe(200);
  expect(await statusFor(`localhost.example:${url.port}`)).toBe(403);
  expect((await get('/', { method: 'PUT' })).status).toBe(405);
  expect(await get('/', { method: 'HEAD' })).toMatchObject({ status: 200, text: '' });
});

test('nothing outside the site is served', async () => {
  const { get, pathOf } = await play('play maps/own.json', OWN_ART);
  symlinkSync(pathOf('notes.txt'), pathOf('site/link.txt'));
  const paths = [
    '/../notes.txt',
    '/%2e%2e%2fnotes.txt',
    '/..\\notes.txt',
    '/link.txt',
    '/%',
    '/%00',
  ];
  for (const path of [...paths, '/maps/own.json', '//editor', pathOf('notes.txt')]) {
    expect((await get(path)).status, path).toBe(404);
  }
});

test('a level is served as a zip, with no file in it that is not an image', async () => {
  const level = jsonLevel({ textures: { stone: 'art/wall.png', planks: 'notes.txt' } });
  const { url, get } = await play('play a.json', { ...OWN_ART, 'a.json': level });
  const { body } = await get(`/${url.searchParams.get('level')}`);
  expect(Object.keys(unzipSync(body))).toEqual(['a.json', 'art/wall.png']);
  const typed = await get('/', { headers: { 'Sec-Fetch-Mode': 'navigate' } });
  expect(typed.headers.location).toBe(`/${url.search}`);
});

test('a reload gets the level as it is now, or what is wrong with it', async () => {
  const { get, write } = await play('play a.json', { 'a.json': jsonLevel() });
  write('a.json', '{');
  expect(await get('/played.zip')).toMatchObject({
    status: 422,
    text: expect.stringMatching(/^a\.json:1:2: error/),
  });
  write('a.json', jsonLevel({ name: 'Mended' }));
  expect((await open({ 'a.zip': (await get('/played.zip')).body })).name).toBe('Mended');
});

test('it does not start with a bad level, or with no site', async () => {
  const { bandcast } = folderWith({ 'a.json': '{' });
  const failure = (cause) => ({ code: 1, out: '', err: expect.stringContaining(cause) });
  expect(await bandcast('play a.json')).toEqual(failure('a.json:1:2: error'));
  expect(await bandcast('play')).toEqual(failure('npm run build'));
});
