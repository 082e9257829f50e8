import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { changeCell, createTile, setTile, tileAt } from '../../../src/engine/index.ts';
import {
  BUILTIN_RULES,
  hashOf,
  messageLog,
  startRun,
  step,
} from '../../../src/game/rules/index.ts';
import { restoreRun } from '../../../src/game/rules/run.ts';
import { seal, unseal } from '../../../src/game/runs/format/container.ts';
import {
  playReplay,
  playReplayWith,
  readReplay,
  readSave,
  startReplay,
  stepReplay,
  writeReplay,
  writeSave,
} from '../../../src/game/runs/index.ts';
import { levelOf } from '../../engine/sim/sketch.ts';
import { everything, play, randomPlayer, runOf, TOUGH } from '../rules/scenes.ts';

function commandsOf(seed, ticks) {
  return Array.from({ length: ticks }, randomPlayer(seed));
}

function runAfter(commands, level = everything()) {
  const run = startRun(level, { loadout: { ...TOUGH, ammo: 999 } });
  for (const command of commands) step(run, command);
  return run;
}

function withJson(parts, index, change) {
  const value = JSON.parse(new TextDecoder().decode(parts[index]));
  change(value);
  return parts.with(index, new TextEncoder().encode(JSON.stringify(value)));
}

describe('a save', () => {
  test('of the state on every tick, with all that moves in motion, changes nothing', () => {
    const busy = new Set();
    for (const seed of [26, 40]) {
      const commands = commandsOf(seed, 1500);
      const run = runAfter([]);
      for (const command of commands) {
        step(run, command);
        restoreRun(run, JSON.parse(JSON.stringify(run.state)), run.seen);
        const { doors, lifts, pushWalls } = run.state.world;
        if (doors.some(({ open }) => open % 1 > 0)) busy.add('door');
        if (lifts.some(({ floor, goal }) => floor !== goal)) busy.add('lift');
        if (pushWalls.some(({ stopped }) => !stopped)) busy.add('wall');
        if (run.state.shots.length > 0) busy.add('shot');
      }
      expect(hashOf(run)).toBe(hashOf(runAfter(commands)));
    }
    expect([...busy].sort()).toEqual(['door', 'lift', 'shot', 'wall']);
  });

  test('goes on to the same end, and the run across many loads is one whole replay', async () => {
    const commands = commandsOf(40, 1500);
    let run = runAfter([]);
    for (const [tick, command] of commands.entries()) {
      if (tick % 97 === 0) run = await readSave(await writeSave(run));
      step(run, command);
    }
    const unsaved = runAfter(commands);
    expect([hashOf(run), run.seen]).toEqual([hashOf(unsaved), unsaved.seen]);
    expect(await playReplay(await writeReplay(run))).toEqual({
      outcome: 'unfinished',
      ticks: 1500,
      hash: hashOf(unsaved),
    });
  });

  test('is of the moment when it was asked for, though the game goes on', async () => {
    const run = runAfter(commandsOf(1, 100));
    const hash = hashOf(run);
    const saving = writeSave(run);
    play(run, 50, { forward: 1 });
    const loaded = await readSave(await saving);
    expect([hashOf(loaded), loaded.recording.ticks]).toEqual([hash, 100]);
  });

  test('holds each cell as it was at that moment, after any earlier save or load', async () => {
    const wall = createTile({ solid: true });
    let run = runOf(['S#.#.']);
    await writeSave(run);
    for (const x of [1, 3]) {
      changeCell(run.world, x, 0, createTile());
      const saving = writeSave(run);
      changeCell(run.world, x, 0, wall);
      run = await readSave(await saving);
      expect(tileAt(run.level, x, 0).solid).toBe(false);
    }
    run.level.ambient = 0x808080;
    expect((await readSave(await writeSave(run))).level.ambient).toBe(0x808080);
  });

  test('keeps endless health and ammo, through a pickup and a restart', async () => {
    const loadout = { health: Infinity, ammo: Infinity };
    const run = runOf(['Sa.X'], { loadout });
    play(run, 20, { forward: 1 });
    const loaded = await readSave(await writeSave(run));
    expect([loaded.player, loaded.state.tally.items.found]).toMatchObject([loadout, 1]);
    play(loaded, 1, { restart: true });
    expect(loaded.player).toMatchObject(loadout);
    expect((await playReplay(await writeReplay(loaded))).hash).toBe(hashOf(loaded));
  });

  test('takes rules that leave a field out by null, as JSON does', async () => {
    const zombie = { ...BUILTIN_RULES.monsters.zombie, drop: null };
    const run = runOf(['S.Z'], { rules: { monsters: { zombie } } });
    play(run, 200, { fire: true });
    expect((await readSave(await writeSave(run))).state.tally.kills.found).toBe(1);
  });

  test('that would not open is not written', async () => {
    const run = runOf(['S.']);
    run.player.angle = Number.NaN;
    await expect(writeSave(run)).rejects.toThrow('This run cannot be saved');
  });

  test('keeps the log of messages', async () => {
    const run = runOf(['Sar.']);
    play(run, 400, { forward: 1 });
    const loaded = await readSave(await writeSave(run));
    expect(messageLog(loaded)).toEqual(['Picked up ammo', 'Picked up the red key']);
  });

  test('plays by the numbers that it carries, whatever the game has now', async () => {
    const parts = unseal('save', await writeSave(runOf(['S.......'])));
    const slow = withJson(parts, 1, (setup) => {
      setup.mechanics.player.speed = 1;
    });
    const run = await readSave(seal('save', slow));
    play(run, 60, { forward: 1 });
    expect(run.player.x).toBeCloseTo(1.5);
  });

  test.each(
    Object.entries({
      'a body off the map': [3, (state) => Object.assign(state.world.bodies[1], { x: -4 })],
      'a body with the id of another': [
        3,
        (state) => Object.assign(state.world.bodies[2], { id: 1 }),
      ],
      'an unknown type': [3, (state) => Object.assign(state.world.bodies[1], { type: 'x' })],
      'no player': [3, (state) => state.world.bodies.shift()],
      'an unknown level': [3, (state) => Object.assign(state, { stage: 4 })],
      'an unknown weapon': [3, (state) => Object.assign(state.world.bodies[0], { weapon: 'x' })],
      'text for a number': [3, (state) => Object.assign(state.world, { ticks: '1' })],
      'a tick without end': [
        1,
        (setup) => Object.assign(setup.mechanics.senses, { watchTicks: 0 }),
      ],
      'a row without its fields': [1, (setup) => Object.assign(setup.rules.monsters, { imp: {} })],
    }),
  )('with %s is refused as damaged', async (_, [index, change]) => {
    const parts = unseal('save', await writeSave(runAfter([])));
    const bytes = seal('save', withJson(parts, index, change));
    await expect(readSave(bytes)).rejects.toMatchObject({ code: 'damaged' });
  });

  test('holds the levels to come', async () => {
    const run = startRun([levelOf(['SX']), levelOf(['S.m.X'])], { difficulty: 'hard' });
    play(run, 30, { forward: 1 });
    const loaded = await readSave(await writeSave(run));
    play(loaded, 100, { forward: 1, proceed: true });
    expect(loaded).toMatchObject({ difficulty: 'hard', state: { stage: 1, phase: 'finished' } });
    expect((await playReplay(await writeReplay(loaded))).outcome).toBe('won');
  });
});

describe('a replay', () => {
  test('tells of a death, and goes on through a restart', async () => {
    const run = runOf(['S~~~X'], { legend: { '~': { damage: 300 } } });
    play(run, 100, { forward: 1 });
    expect((await playReplay(await writeReplay(run))).outcome).toBe('died');
    play(run, 1, { restart: true });
    expect(await playReplay(await writeReplay(run))).toMatchObject({ outcome: 'unfinished' });
  });

  test('is watched tick by tick', async () => {
    const run = runAfter(commandsOf(5, 300));
    const replay = await readReplay(await writeReplay(run));
    const watched = startReplay(replay);
    let ticks = 0;
    while (stepReplay(watched, replay)) ticks++;
    expect([ticks, hashOf(watched)]).toEqual([300, hashOf(run)]);
  });

  test('carries the rules that were added, and angles that no file holds exactly', async () => {
    const rules = { monsters: { rat: { ...BUILTIN_RULES.monsters.imp, speed: 2.5 } } };
    const legend = { k: { thing: { type: 'rat', texture: 'imp', angle: 3 + 1 / 81 } } };
    const level = levelOf(['S....k'], legend);
    level.start.angle = 1 / 7;
    const run = startRun(level, { rules });
    play(run, 200, { forward: 0.3 });
    expect(run.player.health).toBeLessThan(100);
    expect((await playReplay(await writeReplay(run))).hash).toBe(hashOf(run));
  });

  test('of five minutes is small', async () => {
    const run = runAfter(commandsOf(1, 18_000), levelOf(['S..', '...']));
    expect((await writeReplay(run)).length).toBeLessThan(20_000);
  });

  test('is played in parts, and can be stopped after any', async () => {
    const bytes = await writeReplay(runAfter(commandsOf(1, 600), levelOf(['S..', '...'])));
    const shares = [];
    let clock = 0;
    const spy = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));
    onTestFinished(() => spy.mockRestore());
    const playing = playReplayWith(bytes, (share) => {
      if (shares.push(share) === 3) throw new Error('Stopped.');
    });
    await expect(playing).rejects.toThrow('Stopped.');
    expect(shares).toEqual([0.1, 0.2, 0.3]);
  });

  test('that does not end as it was recorded says so', async () => {
    const parts = unseal('replay', await writeReplay(runAfter(commandsOf(1, 50))));
    parts[2].fill(0);
    await expect(playReplay(seal('replay', parts))).rejects.toMatchObject({ code: 'out-of-step' });
  });
});

test('a save and a replay play on the level that they were made with, after it is edited', async () => {
  const level = levelOf(['S...X']);
  const run = startRun(level);
  play(run, 10, { forward: 1 });
  const save = await writeSave(run);
  play(run, 100, { forward: 1 });
  const replay = await writeReplay(run);
  setTile(level, 2, 0, createTile({ solid: true }));
  const loaded = await readSave(save);
  play(loaded, 100, { forward: 1 });
  expect([loaded.state.phase, (await playReplay(replay)).outcome]).toEqual(['finished', 'won']);
});

describe.each([
  ['save', writeSave, readSave, writeReplay],
  ['replay', writeReplay, playReplay, writeSave],
])('a bad %s', (kind, write, read, writeOther) => {
  const run = () => runAfter(commandsOf(1, 20), levelOf(['S.']));

  test('with any byte changed, or cut short anywhere, is refused', async () => {
    const bytes = await write(run());
    for (let at = 0; at < bytes.length; at += at < 40 ? 1 : 17) {
      const changed = bytes.with(at, bytes[at] ^ 1);
      await expect(read(changed)).rejects.toMatchObject({ name: 'RunFileError' });
      await expect(read(bytes.subarray(0, at))).rejects.toMatchObject({ name: 'RunFileError' });
    }
    await expect(read(bytes.subarray(0, -1))).rejects.toThrow(`This ${kind} is damaged`);
  });

  test('from a newer version says so', async () => {
    const bytes = (await write(run())).with(8, 3);
    await expect(read(bytes)).rejects.toThrow(`This ${kind} is from a newer version`);
  });

  test('that is some other file says what it is not', async () => {
    await expect(read(new Uint8Array(99))).rejects.toThrow(`This is not a Bandcast ${kind}.`);
    await expect(read(await writeOther(run()))).rejects.toThrow(`, not a ${kind}.`);
  });

  test('with a good checksum and nonsense in any part is refused', async () => {
    const parts = unseal(kind, await write(run()));
    for (const index of [0, 1, 3]) {
      const bytes = seal(kind, parts.with(index, new TextEncoder().encode('{"rules": [1')));
      await expect(read(bytes)).rejects.toMatchObject({ code: 'damaged' });
    }
  });
});
