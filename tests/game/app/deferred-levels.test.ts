import { expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { loadPack } from '../../../src/formats/index.ts';
import { Session } from '../../../src/game/app/session.ts';
import { hashOf } from '../../../src/game/rules/hash.ts';
import { createCommand } from '../../../src/game/rules/index.ts';
import { playReplay, readSave } from '../../../src/game/runs/index.ts';

const hall = (name, fields) => ({
  format: 'bandcast-level',
  version: 2,
  name,
  start: { x: 0.5, y: 0.5 },
  defaults: { walls: '#907050', floorTexture: '#405060', ceilingTexture: '#202030' },
  legend: { '.': {}, X: { exit: true } },
  map: ['...X'],
  ...fields,
});

function open(last, defersLevels = true) {
  const levels = { 'a.json': hall('A'), 'b.json': hall('B'), 'c.json': last };
  const pack = { format: 'bandcast-pack', version: 1, title: 'Halls', levels: Object.keys(levels) };
  const files = Object.entries({ ...levels, 'pack.json': pack }).map(([path, file]) => [
    path,
    Buffer.from(typeof file === 'string' ? file : JSON.stringify(file)),
  ]);
  return loadPack('pack.json', new Map(files), { paintsBuiltins: false, defersLevels });
}

const start = async (...given) => Session.ofPack(await open(...given), 'own', {});
const widths = ({ run }) => run.levels.map(({ width }) => width);

function finish(session) {
  while (session.run.state.phase === 'playing') session.step(createCommand({ forward: 1 }));
  return session;
}
const next = (session) => finish(session).proceed(new AbortController().signal);

test('a level is read when it is reached, and the run is that of the whole pack', async () => {
  let [session, whole] = [await start(hall('C')), await start(hall('C'), false)];
  expect(session.run.levels.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
  expect(widths(session)).toEqual([4, 1, 1]);
  [session, whole] = [await next(session), await next(whole)];
  expect(widths(session)).toEqual([4, 4, 1]);
  expect(hashOf(session.run)).toBe(hashOf(whole.run));
  expect(session.gameId).toBe(whole.gameId);
});

test('its saves hold every level, share one pack, and play on to a true replay', async () => {
  const first = await start(hall('C'));
  const { pack } = await first.writeForStore();
  const second = await next(first);
  expect((await second.writeForStore()).pack.bytes).toBe(pack.bytes);

  const save = await second.write('save');
  expect(widths({ run: await readSave(save) })).toEqual([4, 4, 4]);
  const loaded = await Session.ofSave(save);
  expect(widths(loaded)).toEqual([4, 4, 1]);
  const last = finish(await next(loaded));
  const result = await playReplay(await last.write('replay'));
  expect(result).toMatchObject({ outcome: 'won', hash: hashOf(last.run) });
});

test('a save of the game that is being played shares its levels, and plays on as any other', async () => {
  const session = await next(await start(hall('C')));
  const save = await session.write('save');
  const later = await next(session);
  const [shared, read] = [await Session.ofSave(save, later), await Session.ofSave(save)];
  expect(shared.run.level).toBe(later.run.levels[1]);
  expect(hashOf(finish(shared).run)).toBe(hashOf(finish(read).run));
});

test('a save has its own levels when those that are being played differ, or have been changed', async () => {
  const session = await start(hall('C'), false);
  const save = await session.write('save');
  const other = await start(hall('D'), false);
  await other.write('save');
  session.run.level.cells.reverse();
  for (const present of [other, session]) {
    const { levels } = (await Session.ofSave(save, present)).run;
    expect(levels.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
    expect(tileAt(levels[0], 3, 0).exit).toBe(true);
  }
});

test.each([
  ['a thing', { things: [{ type: 'shells', x: 1.5, y: 0.5 }] }],
  ['the legend', { legend: { '.': { thing: 'shells' }, X: { exit: true } } }],
  ['a gift', { triggers: [{ on: 'start', do: [{ give: 'shells' }] }] }],
  ['a spawn', { triggers: [{ on: 'start', do: [{ spawn: { type: 'shells', x: 1, y: 0.5 } }] }] }],
])('shells that an unread level has by %s are the ammo of the shotgun', async (_, fields) => {
  const { run } = await start(hall('C', fields));
  expect(run.rules.weapons.shotgun.ammoType).toBe('shells');
});

test('a level with comments is read at once', async () => {
  expect(widths(await start(`// Mine\n${JSON.stringify(hall('C'))}`))).toEqual([4, 1, 4]);
});

test('a fault in an unread level is told when it is reached, and the run stays as it is', async () => {
  const second = await next(await start(hall('C', { map: ['..?X'] })));
  await expect(next(second)).rejects.toThrow(/c\.json.*"\?" is not in the legend/s);
  expect(second.run.state).toMatchObject({ stage: 1, phase: 'finished' });
});
