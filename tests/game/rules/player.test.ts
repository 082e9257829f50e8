import { describe, expect, test } from 'vitest';
import { placeBody } from '../../../src/engine/index.ts';
import {
  createCommand,
  hashOf,
  MOST_PITCH,
  messageLog,
  messageOf,
  outcomeOf,
  startRun,
  step,
} from '../../../src/game/rules/index.ts';
import { levelOf } from '../../engine/sim/sketch.ts';
import { actorsOf, everything, play, randomPlayer, runOf } from './scenes.ts';

describe('walking', () => {
  function secondOf(command) {
    const run = runOf(Array.from({ length: 9 }, (_, y) => (y === 4 ? '....S....' : '.........')));
    play(run, 60, command);
    return [run.player.x - 4.5, run.player.y - 4.5];
  }

  test('is 3 cells a second, and three quarters of that sideways', () => {
    expect(secondOf({ forward: 1 })).toEqual([expect.closeTo(3), expect.closeTo(0)]);
    expect(secondOf({ forward: -1 })).toEqual([expect.closeTo(-3), expect.closeTo(0)]);
    expect(secondOf({ strafe: 1 })).toEqual([expect.closeTo(0), expect.closeTo(2.25)]);
  });

  test('is no faster for holding forward and strafe, or for asking for more', () => {
    expect(Math.hypot(...secondOf({ forward: 1, strafe: 1 }))).toBeLessThan(3);
    expect(Math.hypot(...secondOf({ forward: Infinity }))).toBeCloseTo(3);
  });

  test('ignores a command that is not a number', () => {
    expect(secondOf({ forward: Number.NaN, turn: Infinity, look: Number.NaN })).toEqual([0, 0]);
  });

  test('looks up and down only so far', () => {
    const run = runOf(['S']);
    play(run, 60, { look: 0.1 });
    expect(run.player.pitch).toBe(MOST_PITCH);
  });

  test('reveals the room that is in sight, and not the one behind a door', () => {
    const run = runOf(['S..#.', '...D.', '...#.']);
    play(run, 100, { turn: 0.01 });
    expect(run.seen.join('')).toBe('111101111011110');
    expect(run.seenCount).toBe(12);
  });
});

describe('items', () => {
  test('from 80 health, two medikits leave 100 health, one medikit, and a message', () => {
    const run = runOf(['Smm..'], { loadout: { health: 80 } });
    while (!messageOf(run)) play(run, 1, { forward: 1 });
    play(run, 135, { forward: 1 });
    expect(messageOf(run)).toBe('Picked up a medikit');
    play(run, 1);
    expect(messageOf(run)).toBeUndefined();
    expect([run.player.health, actorsOf(run, 'medikit').length]).toEqual([100, 1]);
  });

  test('a medikit gives 25 health', () => {
    const run = runOf(['Sm'], { loadout: { health: 40 } });
    play(run, 20, { forward: 1 });
    expect(run.player.health).toBe(65);
  });

  test('an item is picked up within half a cell, and not from a ledge far above it', () => {
    const run = runOf(['S.a.e'], { legend: { e: { floor: -3, thing: { type: 'ammo', x: 4.1 } } } });
    const left = [1.99, 2.01, 3.9].map((x) => {
      placeBody(run.world, run.player, x, 0.5);
      play(run, 1);
      return actorsOf(run, 'ammo').length;
    });
    expect(left).toEqual([2, 1, 1]);
  });

  test('an item under a push wall is found by pushing it', () => {
    const run = runOf(['Se..'], {
      legend: { e: { push: { cells: 2 }, thing: { type: 'red-key' } } },
    });
    play(run, 30, { forward: 1 });
    expect(run.player.keys).toEqual([]);
    play(run, 90, { forward: 1, use: true });
    expect(run.player.keys).toEqual(['red']);
  });

  test('ammo is always taken', () => {
    const run = runOf(['Sa'], { loadout: { ammo: 999 } });
    play(run, 20, { forward: 1 });
    expect(actorsOf(run, 'ammo')).toEqual([]);
  });

  test('messages queue, and each gets at least a second', () => {
    const run = runOf(['Sarm.'], { loadout: { health: 10 } });
    const shown = new Map();
    for (let tick = 0; tick < 400; tick++) {
      play(run, 1, { forward: 1 });
      if (messageOf(run)) shown.set(messageOf(run), (shown.get(messageOf(run)) ?? 0) + 1);
    }
    expect([...shown]).toEqual([
      ['Picked up ammo', 60],
      ['Picked up the red key', 84],
      ['Picked up a medikit', 136],
    ]);
  });

  test('a long message shows for a second to every 15 characters, though another is waiting', () => {
    const long = 'The lever in the north tower lowers the bridge. '.repeat(4);
    const run = runOf(['Swa.'], { legend: { w: { message: long } } });
    let ticks = 0;
    for (let tick = 0; tick < 1200; tick++) {
      play(run, 1, { forward: 1 });
      if (messageOf(run) === long) ticks++;
    }
    expect(ticks / 60).toBe(long.length / 15);
    expect(messageLog(run)).toEqual([long, 'Picked up ammo']);
  });

  test('a locked door says which key it wants, and that key opens it', () => {
    const run = runOf(['rSR.']);
    play(run, 1, { use: true });
    expect(messageOf(run)).toBe('This door needs the red key');
    play(run, 20, { forward: -1 });
    play(run, 20, { forward: 1 });
    play(run, 90, { forward: 1, use: true });
    expect(run.player.x).toBeGreaterThan(3);
  });
});

describe('a level', () => {
  test('lava takes its damage each second, and not from someone on its brink', () => {
    const run = runOf(['S~'], { legend: { '~': { floor: -0.2, damage: 20 } } });
    play(run, 12, { forward: 1 });
    play(run, 108);
    expect(run.player.health).toBe(100);
    placeBody(run.world, run.player, 1.5, 0.5);
    play(run, 180);
    expect(run.player.health).toBe(40);
  });

  test('a switch says its message when it is thrown', () => {
    const lever = { floor: 1, ceiling: 1, switch: { target: 'gate', texture: 'switch-on' } };
    const run = runOf(['Se'], { legend: { e: { ...lever, message: 'Clank' } } });
    play(run, 1, { use: true });
    expect(messageOf(run)).toBe('Clank');
  });

  test('a use that is held throws a switch once', () => {
    const run = runOf(['Sg']);
    expect(play(run, 50, { use: true }).filter(({ type }) => type === 'switch')).toHaveLength(1);
  });

  test("shows its own message, a cell's on entering it, and a wall's on using it", () => {
    const legend = { e: { message: 'floor' }, w: { solid: true, message: 'wall' } };
    const run = startRun({ ...levelOf(['Seew'], legend), message: 'start' });
    play(run, 50, { forward: 1 });
    play(run, 1, { use: true });
    expect(run.state.messages).toEqual(['start', 'floor', 'wall']);
  });

  test('ends at an exit that is entered, or a solid one that is used, and then stands still', () => {
    const [entered, used] = [runOf(['SX']), runOf(['SY'])];
    for (const run of [entered, used]) play(run, 60, { forward: 1 });
    expect([entered, used].map(outcomeOf)).toEqual(['won', 'unfinished']);
    play(used, 60, { use: true, proceed: true });
    expect([outcomeOf(used), used.state.tally.ticks]).toEqual(['won', 61]);
  });

  test('is tallied by kills, items, secrets and time', () => {
    const run = runOf(['SP..#Z', 'a#####', 'Z####a']);
    play(run, 1, { use: true });
    play(run, 1, { turn: Math.PI / 2 });
    play(run, 98, { fire: true, forward: 1 });
    expect(run.state.tally).toEqual({
      kills: { found: 1, total: 2 },
      items: { found: 1, total: 2 },
      secrets: { found: 1, total: 1 },
      ticks: 100,
    });
  });

  test('with nothing in it is a walk, with the weapon put away until it is wanted', () => {
    const run = runOf(['S.oD.']);
    expect([run.state.walk, runOf(['S.X']).state.walk]).toEqual([true, false]);
    play(run, 60);
    expect(run.player.lowered).toBeGreaterThan(0);
    expect(play(run, 20, { fire: true }).map(({ type }) => type)).toContain('fire');
  });

  test('with nothing to shoot begins with the weapon put away, though it has an exit', () => {
    const inHand = ['SmX', 'SbX', 'SZX'].map((row) => runOf([row]).player.wanted);
    expect(inHand).toEqual(['', 'pistol', 'pistol']);
  });

  test('is put back whole by a restart, and is never changed itself', () => {
    const level = everything();
    const run = startRun(level);
    const fresh = hashOf(run);
    const next = randomPlayer(3);
    for (let tick = 0; tick < 3000; tick++) step(run, next());
    expect(outcomeOf(run)).toBe('died');
    step(run, createCommand({ restart: true }));
    expect([hashOf(run), run.seenCount, run.events[0].type]).toEqual([fresh, 0, 'level']);
    expect(level).toEqual(everything());
  });

  test('leads to the next, with weapons and ammo but no keys, and a restart goes back to those', () => {
    const run = startRun([levelOf(['SsraX']), levelOf(['S..X'])]);
    play(run, 100, { forward: 1 });
    expect([run.state.phase, outcomeOf(run)]).toEqual(['finished', 'unfinished']);
    play(run, 1, { proceed: true });
    const entered = { weapon: 'shotgun', ammo: 48, keys: [], x: 0.5 };
    expect(run.player).toMatchObject(entered);
    play(run, 30, { fire: true, forward: 1 });
    play(run, 1, { restart: true });
    expect(run.player).toMatchObject(entered);
    play(run, 100, { forward: 1 });
    expect([outcomeOf(run), run.state.tallies.length]).toEqual(['won', 1]);
  });
});
