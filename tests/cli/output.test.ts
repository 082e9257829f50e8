import { chmodSync, linkSync, lstatSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Disk } from '../../src/cli/disk.ts';
import { createCommand, hashOf, startRun, step } from '../../src/game/rules/index.ts';
import { writeReplay } from '../../src/game/runs/index.ts';
import { createRenderer, decodeImage, loadLevel, loadLevels } from '../../src/index.ts';
import { bytesOf, comparable, filesOf, jsonLevel, open } from '../formats/fixtures.ts';
import { folderWith, OWN_ART } from './harness.ts';

describe('render', () => {
  test.each([
    ['', { x: 1.5, y: 0.5, angle: 0 }],
    [' --backend ts --at 1.2,0.3,-90', { x: 1.2, y: 0.3, angle: -Math.PI / 2 }],
    [' --backend wasm --workers 2', { x: 1.5, y: 0.5, angle: 0 }],
  ])('with the options "%s" it writes the frame that the library draws', async (more, pose) => {
    const { bandcast, read } = folderWith(OWN_ART);
    expect(await bandcast(`render maps/own.json -o a.png --size 33x21${more}`)).toEqual({
      code: 0,
      out: 'Wrote a.png: 33×21 pixels.\n',
      err: '',
    });
    const renderer = await createRenderer({ width: 33, height: 21, workers: 0 });
    await renderer.setLevel(await open(OWN_ART));
    const { pixels } = await renderer.render({ ...pose, fov: 1.35 });
    expect([...(await decodeImage(read('a.png'))).pixels]).toEqual([...pixels]);
    await renderer.dispose();
  });

  test('a camera in a wall is a warning', async () => {
    const { bandcast } = folderWith(OWN_ART);
    const { code, err } = await bandcast('render maps/own.json -o a.png --size 4x4 --at -1,0,0');
    expect([code, err]).toEqual([0, expect.stringMatching(/^warning: The camera at -1,0/)]);
  });
});

describe('export', () => {
  test('a zip holds the levels whole and in the order given', async () => {
    const files = { ...OWN_ART, 'b.txt': '####\n#EX#\n####\n' };
    const { bandcast, read } = folderWith(files);
    expect((await bandcast('export maps/own.json b.txt -o all.ZIP')).code).toBe(0);
    const packed = await loadLevels('all.zip', filesOf({ 'all.zip': read('all.ZIP') }));
    const given = [await open(files), await loadLevel('b.txt', filesOf(files))];
    expect(packed.map(comparable)).toEqual(given.map(comparable));
  });

  test('it lists the files that it packs, and no other that it has read', async () => {
    const { bandcast } = folderWith({
      ...OWN_ART,
      'b.json': jsonLevel({ textures: { wall: 'art/wall.png', none: 'notes.md' } }),
      'notes.md': 'Private',
    });
    expect((await bandcast('export maps/own.json b.json -o a.zip')).out).toBe(
      'Wrote a.zip: 2 levels. It holds:\n  maps/own.json\n  art/wall.png\n  b.json\n',
    );
  });

  test('a page holds the game and the level, in under 800 kB', async () => {
    const { bandcast, read } = folderWith({ 'a.json': jsonLevel({ name: 'Mine' }) });
    expect((await bandcast('export a.json -o game.html')).code).toBe(0);
    expect((await bandcast('export game.html -o again.zip')).code).toBe(0);
    expect((await open({ 'a.zip': read('again.zip') })).name).toBe('Mine');
    expect(read('game.html').length).toBeLessThan(800_000);
  });
});

describe('an output', () => {
  test('never replaces a level or an image that was read, by any name', async () => {
    const { bandcast, pathOf, read } = folderWith(OWN_ART);
    await bandcast('export maps/own.json -o a.zip');
    symlinkSync(pathOf('art/wall.png'), pathOf('soft.png'));
    linkSync(pathOf('art/wall.png'), pathOf('hard.png'));
    const images = ['maps/../art/wall.png', 'soft.png', 'hard.png'];
    const calls = images.map((image) => `render maps/own.json -o ${image}`);
    for (const call of [...calls, 'export a.zip -o a.zip']) {
      const { code, err } = await bandcast(call);
      expect([code, err]).toEqual([2, expect.stringContaining('one of the files being read')]);
    }
    expect(read('art/wall.png')).toEqual(OWN_ART['art/wall.png']);
  });

  test('is left as it was when a level has an error or the work fails', async () => {
    const { bandcast, pathOf, read, list } = folderWith({ 'a.json': '{', 'a.zip': 'old' });
    expect((await bandcast('export a.json -o a.zip')).code).toBe(1);
    // Writing this fails only once the draft has been opened.
    const writing = new Disk(pathOf('.')).write('a.zip', async () => ['half', 1]);
    await expect(writing).rejects.toThrow('a.zip cannot be written');
    expect([read('a.zip'), list()]).toEqual([bytesOf('old'), ['a.json', 'a.zip']]);
  });

  test('replaces an older one, through a link', async () => {
    const { bandcast, pathOf, read } = folderWith({ 'a.json': jsonLevel(), 'old.zip': 'old' });
    symlinkSync(pathOf('old.zip'), pathOf('link.zip'));
    await bandcast('export a.json -o link.zip');
    expect(lstatSync(pathOf('link.zip')).isSymbolicLink()).toBe(true);
    expect((await open({ 'a.zip': read('old.zip') })).name).toBe('a');
  });
});

describe('replay', () => {
  async function record(ticks) {
    const run = startRun(await open({ 'a.txt': '#####\n#E.X#\n#####\n' }));
    for (let tick = 0; tick < ticks; tick++) step(run, createCommand({ forward: 1 }));
    return { run, bytes: await writeReplay(run) };
  }

  test.each([
    [60, 'won'],
    [6, 'unfinished'],
  ])('after %i ticks forward it tells that the run is %s', async (ticks, outcome) => {
    const { run, bytes } = await record(ticks);
    const { bandcast } = folderWith({ 'a.replay': bytes });
    const { code, out, err } = await bandcast('replay a.replay --json');
    const result = { outcome, ticks: run.recording.ticks, hash: hashOf(run) };
    expect([code, JSON.parse(out), err]).toEqual([0, result, '']);
    expect((await bandcast('replay a.replay')).out).toContain(
      `${outcome} after ${result.ticks} ticks`,
    );
  });

  test('a damaged one is an error, and prints no result', async () => {
    const { bandcast } = folderWith({ 'a.replay': (await record(6)).bytes.subarray(0, -1) });
    expect(await bandcast('replay a.replay --json')).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(/^error: a\.replay: This replay is damaged[^\n]*\n$/),
    });
  });
});

test('a read-only file is not replaced', async () => {
  const { bandcast, pathOf, read } = folderWith({ 'a.txt': 'E..X', 'kept.zip': 'mine' });
  chmodSync(pathOf('kept.zip'), 0o444);
  const { code, err } = await bandcast('export a.txt -o kept.zip');
  expect([code, err]).toEqual([2, 'error: kept.zip cannot be written: it is read-only.\n']);
  expect(new TextDecoder().decode(read('kept.zip'))).toBe('mine');
});
