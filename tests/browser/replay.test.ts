import { expect, test } from 'vitest';
import { hashOf, startRun, step } from '../../src/game/rules/index.ts';
import { writeReplay, writeSave } from '../../src/game/runs/index.ts';
import { everything, randomPlayer, TOUGH } from '../game/rules/scenes.ts';
import { launchChromium, serve } from './harness.ts';

test('a run ends in the same hash in Chromium as in Node, also when it goes on from a save', async () => {
  const run = startRun(everything(), { loadout: { ...TOUGH, ammo: 999 } });
  const commands = Array.from({ length: 6000 }, randomPlayer(2));
  for (const command of commands.slice(0, 1000)) step(run, command);
  const save = [...(await writeSave(run))];
  for (const command of commands.slice(1000)) step(run, command);
  const replay = [...(await writeReplay(run))];

  const [browser, server] = await Promise.all([launchChromium(), serve({ root: 'dist/browser' })]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}blank.html`);
    await page.evaluate(`import('/index.js').then((library) => { window.bandcast = library; })`);
    const hashes = await page.evaluate(
      async ([replay, save, commands]) => {
        const { playReplay, readSave, step, writeReplay } = window.bandcast;
        const loaded = await readSave(Uint8Array.from(save));
        for (const command of JSON.parse(commands)) step(loaded, command);
        const files = [Uint8Array.from(replay), await writeReplay(loaded)];
        return (await Promise.all(files.map(playReplay))).map(({ hash }) => hash);
      },
      [replay, save, JSON.stringify(commands.slice(1000))],
    );
    expect(hashes).toEqual([hashOf(run), hashOf(run)]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
