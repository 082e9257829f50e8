import { describe, expect, test } from 'vitest';
import { addressSource, loadLevels, loadPack } from '../../../src/formats/index.ts';
import { PACK_LIMITS } from '../../../src/formats/pack/schema.ts';
import { bytesOf, filesOf, pngOf } from '../fixtures.ts';
import { CELLAR, cellarFiles, PACK, WAV } from '../packs.ts';
import { meaningOf, openPack, saidOf, warningsOf } from './opening.ts';

test.each(['../secret', '/secret', 'art/../../secret', '..\\\\secret', 'file:///secret'])(
  'a pack does not read %s',
  async (path) => {
    const outside = { 'secret.png': pngOf([9]), 'secret.wav': WAV, 'secret.json': CELLAR };
    const text = PACK.replace('art/ghost', path)
      .replace('audio/slam', path)
      .replace('cellar.json', `${path}.json`);
    const files = filesOf({ ...outside, ...cellarFiles({ 'pack.json': text }, 'game/') });
    const asked = [];
    const source = { read: (each) => asked.push(each) && files.get(each), list: () => [] };
    for (const given of [files, source]) {
      const said = await saidOf(loadPack('game/pack.json', given));
      expect(said.map(({ message }) => message)).toEqual(
        Array(3).fill(expect.stringContaining('only its own folder')),
      );
    }
    expect(asked.filter((each) => !each.startsWith('game/'))).toEqual([]);
  },
);

test.each(['levels', 'textures', 'sounds'])(
  'too many %s are refused before any is read',
  async (kind) => {
    const paths = Array(PACK_LIMITS[kind] + 1).fill('a');
    const text = JSON.stringify({
      ...JSON.parse(PACK),
      [kind]: kind === 'levels' ? paths : { ...paths },
    });
    const asked = [];
    const source = { read: (path) => asked.push(path) && bytesOf(text), list: () => [] };
    await expect(loadPack('pack.json', source)).rejects.toThrow(`more ${kind} than the limit`);
    expect(asked).toEqual(['pack.json']);
  },
);

describe('at an address', () => {
  const serve = (contents, asked = []) => {
    const files = filesOf(contents);
    return addressSource('https://games.test/a?b', async (url) => {
      asked.push(url.href);
      const bytes = files.get(decodeURIComponent(url.pathname));
      return new Response(bytes ?? 'No', { status: bytes ? 200 : 404 });
    });
  };

  test('each file of a pack is fetched once', async () => {
    const asked = [];
    const changes = { 'pack.json': ['art/ghost', 'art/#1 ?'], 'art/#1 ?.png': pngOf([1, 2]) };
    const pack = await loadPack('pack.json', serve(cellarFiles(changes, '/a/'), asked));
    expect([meaningOf(pack), asked.length]).toEqual([meaningOf(await openPack()), 5]);
  });

  test('no path leads out of the folder', async () => {
    const asked = [];
    for (const path of ['../b', '/b', '//other.test/b', 'https://other.test/b', '%2e%2e/b'])
      expect(await serve({ '/b': 'secret' }, asked).read(path)).toBeUndefined();
    expect(asked.filter((href) => !href.startsWith('https://games.test/a/'))).toEqual([]);
  });

  test.each([
    ['pack.json', { status: 500 }, 'This file cannot be fetched: the server says 500.'],
    ['a/pack.json', { status: 500 }, 'This file cannot be fetched: the server says 500.'],
    ['pack.json', { headers: { 'Content-Length': `${2 ** 30}` } }, 'This file is 1024 MB'],
  ])('an error that is placed at %s does not name it again', async (path, answer, words) => {
    const files = addressSource('https://games.test/', async () => new Response('', answer));
    await expect(loadPack(path, files)).rejects.toThrow(`${path}: ${words}`);
  });

  test('a server’s error and a file with no end are told', async () => {
    const from = (response) =>
      loadPack(
        'pack.json',
        addressSource('https://games.test/', async () => response),
      );
    await expect(from(new Response('', { status: 500 }))).rejects.toThrow('the server says 500');
    const chunk = new Uint8Array(2 ** 24);
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
    await expect(from(new Response(endless))).rejects.toThrow('the limit for one file');
  });
});

test("a host's own page in place of a file means that the file is missing", async () => {
  const files = filesOf(cellarFiles());
  files.delete('audio/slam.wav');
  const source = addressSource('http://localhost/', async ({ pathname }) => {
    const body = files.get(pathname.slice(1)) ?? '\n<!DOCTYPE html><title>Home</title>';
    return new Response(body, { headers: { 'Content-Type': 'text/html' } });
  });
  expect(warningsOf(await loadPack('pack.json', source))).toMatchObject([
    { code: 'missing-sound' },
  ]);
  await expect(loadLevels('attic.json', source)).rejects.toThrow('There is no such file');
  expect(await source.read('game.html')).toBeDefined();
});
