import { expect, test } from 'vitest';
import { createRandom, nextRandom } from '../../../src/engine/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { createRobot, nextCommand, playRobot } from '../../../src/game/robot/index.ts';
import { outcomeOf, startRun, step } from '../../../src/game/rules/index.ts';
import { levelOf } from '../../engine/sim/sketch.ts';
import { actorsOf, armedWith, everything, runOf, TOUGH } from '../rules/scenes.ts';

test.each([
  ['through doors to an exit that is used', ['S.D.D.Y']],
  ['back for a key', ['r..S.R.X']],
  ['by way of a switch', ['g..S.G.X']],
  ['up stairs and down a drop', ['S1234._X'], { X: { floor: -1, exit: true } }],
  ['up a lift', ['S.L4X'], { X: { floor: 1, exit: true } }],
  ['down a lift, under a lintel', ['SLX'], { S: { floor: 1 }, X: { ceiling: 1, exit: true } }],
  ['up a lift that a switch works', ['##t##', 'S.T4X'], { X: { floor: 1, exit: true } }],
  ['through a push wall', ['S.P..#', '###.##', '###X##']],
  ['past a barrel in a corridor', ['S....b..X']],
  ['round a fence of pillars', ['S.o.X', '..o..', '.....']],
  ['over lava where it must', ['S.~~.X']],
  [
    'taking the key before the drop',
    ['r...S_RX'],
    { R: { floor: -1, door: { texture: 'door', key: 'red' } }, X: { floor: -1, exit: true } },
  ],
])('the robot finds its way %s', (_, rows, legend) => {
  expect(playRobot(runOf(rows, { legend }))).toBeUndefined();
});

test('the robot walks round lava where it can', () => {
  const run = runOf(['S~~~X', '.~~~.', '.....']);
  playRobot(run);
  expect([outcomeOf(run), run.player.health]).toEqual(['won', 100]);
});

test('the robot goes out of its way for a medikit when it is hurt', () => {
  const run = runOf(['m............S.X'], { loadout: { health: 20 } });
  playRobot(run);
  expect(actorsOf(run, 'medikit')).toEqual([]);
});

test('the robot cuts its way through with a knife when it has no ammo', () => {
  const run = runOf(['S...Z..I.X'], { loadout: armedWith('knife', { ammo: 0 }) });
  expect([playRobot(run), run.state.tally.kills.found]).toEqual([undefined, 2]);
});

test.each(['easy', 'normal', 'hard'])(
  'the robot wins a level of everything on %s',
  (difficulty) => {
    expect(playRobot(startRun(everything(), { difficulty }))).toBeUndefined();
  },
);

test('a thorough robot finds the secrets, and a plain one leaves them', () => {
  const found = [true, false].map((thorough) => {
    const run = runOf(['##a###', '#..P.S', '#####X']);
    playRobot(run, { thorough });
    return [run.state.tally.secrets.found, run.state.tally.items.found, outcomeOf(run)];
  });
  expect(found).toEqual([
    [1, 1, 'won'],
    [0, 0, 'won'],
  ]);
});

test('the robot plays one level after another, and starts again when it dies', () => {
  expect(playRobot(startRun([levelOf(['S.X']), levelOf(['S.D.X'])]))).toBeUndefined();
  const run = runOf(['S~~~~~X'], { loadout: { health: 1 } });
  const robot = createRobot();
  const events = [];
  for (let tick = 0; tick < 200; tick++) {
    step(run, nextCommand(robot, run));
    events.push(...run.events.map(({ type }) => type));
  }
  expect(events.filter((type) => type === 'died' || type === 'level').slice(0, 2)).toEqual([
    'died',
    'level',
  ]);
});

test('the robot says where it is stuck', () => {
  expect(playRobot(runOf(['S.R.X']))).toBe('It finds no way to an exit from 0,0.');
});

/** A maze with a few loops, strewn with all that can be in a player's way. */
function mazeOf(seed) {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(nextRandom(random) * list.length)];
  const side = 11;
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => {
      if (x % 2 && y % 2) return pick('########gt');
      return x % 2 || y % 2 ? pick('......#####DDRG|1LT~bo') : pick('.........112rmaZI');
    }),
  );
  // The robot does not look for a switch in the jamb of a door.
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of row.entries()) {
      const around = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].join('');
      if (/[gt]/.test(mark) && /[DRG|]/.test(around)) row[x] = '#';
    }
  }
  rows[0][0] = 'S';
  rows[side - 1][side - 1] = 'X';
  return levelOf(rows.map((row) => row.join('')));
}

test('the robot wins the random mazes in which the check of levels finds a way', () => {
  const failures = [];
  let played = 0;
  for (let seed = 0; played < 20; seed++) {
    const level = mazeOf(seed);
    if (findProblems(level).some(({ code }) => code === 'unreachable-exit' || code === 'undecided'))
      continue;
    played++;
    const trouble = playRobot(startRun(level, { loadout: TOUGH }));
    if (trouble) failures.push(`${seed}: ${trouble}`);
  }
  expect(failures).toEqual([]);
});
