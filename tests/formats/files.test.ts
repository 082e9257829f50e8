import { strFromU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { missingTexture } from '../../src/art/index.ts';
import {
  excerptOf,
  findLevelFiles,
  loadLevel,
  loadLevels,
  writeLevel,
  writeZip,
} from '../../src/formats/index.ts';
import {
  bytesOf,
  diagnosticsOf,
  faultsOf,
  filesOf,
  jsonLevel,
  open,
  pngOf,
  redsOf,
} from './fixtures.ts';

const scene = (path, map = '111\n1N1\n111') =>
  `NO ${path}\nSO ${path}\nWE ${path}\nEA ${path}\nF 0,0,0\nC 0,0,0\n${map}`;
const wallOf = (level) => redsOf(level.textures.get('north').images[0])[0];
const zipOf = (contents, options) => zipSync(Object.fromEntries(filesOf(contents)), options);
const TEXT_MAP = '###\n#N#\n###';

describe("a scene's image", () => {
  test("is sought in the scene's folder, then in each parent, then by its name", async () => {
    const places = [
      'a/maps/good/art/w.png',
      'a/maps/art/w.png',
      'a/ART/W.png',
      'art/w.png',
      'b/art/w.png',
      'a/other/w.png',
      'c/w.png',
    ];
    for (const best of places.keys()) {
      const art = places
        .map((path, index) => [path, pngOf([index])])
        .slice(best)
        .reverse();
      const level = await open({
        'a/maps/good/a.cub': scene('./art/w.png'),
        ...Object.fromEntries(art),
      });
      expect([wallOf(level), level.warnings]).toEqual([best, []]);
    }
  });

  test('is never a file that does not decode', async () => {
    const files = { 'maps/a.cub': scene('w.png'), 'maps/w.png': 'secret' };
    expect(wallOf(await open({ ...files, 'w.png': pngOf([7]) }))).toBe(7);
    const level = await open(files);
    expect(level.textures.get('north').images).toEqual(missingTexture().images);
    expect(level.warnings[0].code).toBe('bad-image');
    expect(JSON.stringify(level.warnings)).not.toContain('secret');
  });

  test('is read from a disk by its candidates alone', async () => {
    const disk = filesOf({
      '/p/maps/a.cub': scene('art/w.png'),
      '/p/maps/W.PNG': pngOf([7]),
      '/p/deep/w.png': pngOf([8]),
    });
    const folders = {
      '/': ['p'],
      '/p': ['maps', 'deep'],
      '/p/maps': ['a.cub', 'W.PNG'],
      '/p/deep': ['w.png'],
    };
    const touched = new Set();
    const level = await loadLevel('/p/maps/a.cub', {
      read: async (path) => touched.add(path) && disk.get(path),
      list: async (folder) => touched.add(folder) && (folders[folder] ?? []),
    });
    expect(wallOf(level)).toBe(7);
    expect([...touched]).toEqual([
      '/p/maps/a.cub',
      '/p/maps/art/w.png',
      '/p/maps',
      '/p/art/w.png',
      '/p',
      '/art/w.png',
      '/',
      '/p/maps/w.png',
      '/p/maps/W.PNG',
    ]);
  });
});

test('the levels of a dropped project are found among its other files, in order', () => {
  const files = filesOf({
    'p/map10.cub': '',
    'p/map2.CUB': '',
    'p/._map2.cub': '',
    '__MACOSX/p/a.cub': '',
    'p/package.json': '{ "name": "p", "version": "1.0.0" }',
    'p/README.txt': '# Notes\n\n1. Build it.\n2. Run it.\n3. Enjoy.\n',
    'p/a.json': jsonLevel(),
    'p/b.txt': TEXT_MAP,
    'p/c.txt': 'int map[] = {\r\n  1, 1, 1,\r\n  1, 0, 1,\r\n  1, 1, 1\r\n};',
    'p/d.zip': '',
    'p/w.png': '',
  });
  expect(findLevelFiles(files)).toEqual([
    'p/a.json',
    'p/b.txt',
    'p/c.txt',
    'p/d.zip',
    'p/map2.CUB',
    'p/map10.cub',
  ]);
  expect(findLevelFiles(filesOf({ 'broken.json': '{', 'w.png': '' }))).toEqual(['broken.json']);
});

test.each([
  [{ 'a.png': pngOf([1]) }, 'unknown-format'],
  [{ 'a.txt': pngOf([1]) }, 'not-text'],
  [{ 'a.txt': '{\\rtf1\\ansi\n###\\\n#N#\\\n###}' }, 'not-text'],
  [{ 'a.zip': 'not a zip, though long enough to be one' }, 'bad-zip'],
  [{ 'a.zip': zipOf({ 'w.png': '' }) }, 'no-level'],
])('a file that is no level is told so: $1', async (files, code) => {
  expect(await faultsOf(files)).toEqual([`error ${code}`]);
});

test('a file that is not there is told so', async () => {
  await expect(loadLevel('a.cub', new Map())).rejects.toThrow('a.cub: There is no such file.');
});

test('an excerpt of a long line is short, and holds nothing that drives a terminal', async () => {
  const [diagnostic] = await diagnosticsOf({
    'a.txt': `N${'.'.repeat(500)}\x1b${'.'.repeat(500)}`,
  });
  expect(excerptOf(diagnostic)).toBe(
    `…${'.'.repeat(50)}\ufffd${'.'.repeat(49)}…\n${' '.repeat(51)}^`,
  );
  expect(diagnostic.message).not.toContain('\x1b');
});

describe('a zip', () => {
  test('of a folder, as macOS packs it, gives its levels in order', async () => {
    const zip = zipOf({
      'pack/': '',
      'pack/maps/10.txt': TEXT_MAP,
      'pack\\maps\\9.cub': scene('art/é.png'),
      'pack/art/e\u0301.png': pngOf([7]),
      'pack/notes.txt': 'Have fun.',
      'pack/.DS_Store': '\0',
      '__MACOSX/pack/maps/._9.cub': '\0',
    });
    const levels = await loadLevels('a.zip', filesOf({ 'a.zip': zip }));
    expect(levels.map(({ name, warnings }) => [name, warnings])).toEqual([
      ['9', []],
      ['10', []],
    ]);
    expect(wallOf(levels[0])).toBe(7);
    expect(await faultsOf({ 'a.zip': zip })).toEqual(['warning more-levels']);
  });

  test.each(['../w.png', '/w.png', 'a/../../w.png', '..\\w.png', 'C:\\w.png'])(
    'never leads outside itself by %s',
    async (path) => {
      const zip = zipOf({ 'a.json': jsonLevel({ textures: { a: path } }), [path]: pngOf([1]) });
      const diagnostics = await diagnosticsOf({
        'in/a.zip': zip,
        'in/w.png': pngOf([2]),
        'w.png': pngOf([3]),
      });
      expect(diagnostics.map(({ code }) => code)).toEqual(['unsafe-path', 'missing-image']);
    },
  );

  test('reports the faults of all its levels, each in its own file', async () => {
    const diagnostics = await diagnosticsOf({
      'a.zip': zipOf({ 'a.txt': '####\n#NN#\n####', 'b.cub': '' }),
    });
    expect(diagnostics.map(({ file, code }) => `${file} ${code}`)).toEqual([
      'a.zip/a.txt two-starts',
      'a.zip/b.cub no-map',
    ]);
    expect(excerptOf(diagnostics[0])).toBe('#NN#\n  ^');
  });

  test('can open without its faulty levels, and tells of each, unless none is sound', async () => {
    const load = (files, options) =>
      loadLevels('a.zip', new Map([['a.zip', zipOf(files)]]), options);
    const faulty = { 'a.txt': '####\n#NN#\n####', 'c.cub': '' };
    const mixed = { ...faulty, 'b.txt': '####\n#EX#\n####' };
    const [level, ...others] = await load(mixed, { skipFaulty: true });
    expect([level.name, others]).toEqual(['b', []]);
    expect(level.warnings).toMatchObject([
      { severity: 'warning', code: 'skipped-level', file: 'a.zip/a.txt', line: 2, column: 3 },
      { severity: 'warning', code: 'skipped-level', file: 'a.zip/c.cub' },
    ]);
    await expect(load(mixed)).rejects.toThrow(/second start/);
    await expect(load(faulty, { skipFaulty: true })).rejects.toThrow(/second start/);
  });

  test('that is damaged anywhere is refused, or opens as it was', async () => {
    for (const level of [0, 6]) {
      const zip = zipOf({ 'a.txt': TEXT_MAP }, { level });
      for (const at of zip.keys()) {
        expect(await faultsOf({ 'a.zip': zip.subarray(0, at) })).toEqual(['error bad-zip']);
        const outcome = await open({ 'a.zip': zip.with(at, zip[at] ^ 0x41) }).then(
          ({ cells }) => cells.join(''),
          ({ name }) => name,
        );
        expect(['111101111', 'LevelError']).toContain(outcome);
      }
    }
  });
});

describe("an export holds no path of the maker's disk", () => {
  const textOf = (zip) =>
    Object.entries(unzipSync(zip))
      .map(([path, bytes]) => path + strFromU8(bytes))
      .join();

  test.each([
    '/home/ada/art/w.png',
    'C:\\Users\\ada\\w.png',
    '../../../home/ada/w.png',
    '~/ada/w.png',
    '\\\\server\\ada\\w.png',
    'file:///Users/ada/w.png',
  ])('where %s is missing', async (path) => {
    for (const files of [
      { 'a.cub': scene(path) },
      { 'a.json': jsonLevel({ textures: { w: path } }) },
    ]) {
      const zip = await writeZip(await open(files));
      expect(textOf(zip)).not.toContain('ada');
      expect((await diagnosticsOf({ 'a.zip': zip }))[0].message).toContain(
        '"w.png" cannot be found',
      );
    }
    expect(writeLevel(await open({ 'a.cub': scene(path) }))).not.toContain('ada');
  });

  test('where a path leads out of the folder, though the level itself keeps that path', async () => {
    const level = await open({ 'a.cub': scene('../ada/w.png') });
    expect(writeLevel(level)).toContain('"../ada/w.png"');
    expect(textOf(await writeZip(level))).not.toContain('ada');
  });

  test('where the level and its image are found by whole paths', async () => {
    const files = {
      'C:\\Users\\ada\\a.cub': scene('../ada/w.png'),
      'C:/Users/ada/w.png': pngOf([1]),
    };
    const level = await open(files);
    expect([level.name, level.warnings]).toEqual(['a', []]);
    expect(textOf(await writeZip(level))).not.toContain('ada');
  });
});

describe('past a limit, the refusal names it', () => {
  /** A zip whose directory says that each of its images unpacks to `size` bytes. */
  function claiming(count, size) {
    const images = Array.from({ length: count }, (_, index) => [`${index}.png`, '']);
    const zip = Buffer.from(zipOf(Object.fromEntries(images)));
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(size, at + 24);
    return zip;
  }
  const imps = `N${`${'i'.repeat(2000)}\n`.repeat(26)}`;
  const header = pngOf([1]).slice(0, 33);
  new DataView(header.buffer).setBigUint64(16, (4096n << 32n) + 4096n);
  const nine = [...'abcdefghi'];

  test.each([
    ['columns', () => ({ 'a.cub': scene('w', '1'.repeat(2049)) }), '2048'],
    ['rows', () => ({ 'a.txt': '#\n'.repeat(2049) }), '2048'],
    ['numbers', () => ({ 'a.txt': `${'1,'.repeat(2049)}\n1,0` }), '2048×2048'],
    ['a JSON map', () => ({ 'a.json': jsonLevel({ map: ['#'.repeat(2049)] }) }), '2048×2048'],
    ['things on a map', () => ({ 'a.txt': imps }), '50000'],
    [
      'things in a list',
      () => ({ 'a.json': jsonLevel({ things: Array(50_001).fill(0) }) }),
      '50000',
    ],
    [
      'lights',
      () => ({
        'a.json': jsonLevel({
          legend: { '.': { light: {} } },
          map: Array(6).fill('.'.repeat(2000)),
        }),
      }),
      '10000',
    ],
    ['lines', () => ({ 'a.cub': '\n'.repeat(100_001) }), '100000'],
    ['brackets', () => ({ 'a.json': '['.repeat(100_000) }), '64'],
    ['a file', () => ({ 'a.cub': new Uint8Array(64 * 2 ** 20 + 1) }), '64 MB'],
    ['a file in a zip', () => ({ 'a.zip': claiming(1, 2 ** 30) }), '64 MB'],
    ['all in a zip', () => ({ 'a.zip': claiming(9, 60 * 2 ** 20) }), '512 MB'],
    ['entries', () => ({ 'a.zip': claiming(10_001, 0) }), '10000'],
    ['folders', () => ({ 'a.zip': zipOf({ [`${'a/'.repeat(64)}a.txt`]: TEXT_MAP }) }), '64'],
    [
      'all that is decoded',
      () => ({
        'a.json': jsonLevel({ textures: { a: { image: nine } } }),
        ...Object.fromEntries(nine.map((name) => [name, header])),
      }),
      '512 MB',
    ],
  ])('%s', async (_, files, limit) => {
    const errors = (await diagnosticsOf(files())).filter(({ severity }) => severity === 'error');
    expect(errors[0]).toMatchObject({
      code: 'too-large',
      message: expect.stringMatching(`limit.* ${limit}`),
    });
  });

  test('and at the limit a map opens', async () => {
    const level = await open({ 'a.txt': bytesOf(`N${'.'.repeat(2047)}${'\n#'.repeat(2047)}`) });
    expect([level.width, level.height]).toEqual([2048, 2048]);
  });

  test('a file of faults lists a hundred of a kind', async () => {
    const diagnostics = await diagnosticsOf({ 'a.txt': 'N'.repeat(2000) });
    expect([diagnostics.length, diagnostics[99].message]).toEqual([
      100,
      expect.stringContaining('not listed'),
    ]);
  });
});
