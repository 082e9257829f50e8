// Lets the robot win each level of the campaign, and writes its runs to public/replays.
//
//   npm run replays                  records them all
//   npm run replays -- LEVEL...      only reports how the robot does on some level files

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Level, TICKS_PER_SECOND } from '../src/engine/index.ts';
import { loadLevel } from '../src/formats/index.ts';
import { playRobot } from '../src/game/robot/index.ts';
import { DIFFICULTIES, type Difficulty, type Run, startRun } from '../src/game/rules/index.ts';
import { writeReplay } from '../src/game/runs/index.ts';

const CAMPAIGN = ['keep', 'foundry', 'abyss'];

/** Attempts that the robot gets at a recording, each with other luck. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function open(path: string): Promise<Level> {
  return loadLevel(path, new Map([[path, readFileSync(path)]]));
}

/** Plays a level from the usual start, prints how it went, and returns the run if it was won. */
function attempt(
  level: Level,
  difficulty: Difficulty,
  seed: number,
  thorough = false,
): Run | undefined {
  const run = startRun(level, { difficulty, seed });
  const least = { health: run.player.health, ammo: run.player.ammo };
  const watch = ({ player }: Run): void => {
    least.health = Math.min(least.health, player.health);
    least.ammo = Math.min(least.ammo, player.ammo);
  };
  const trouble = playRobot(run, { seed, thorough, watch });
  const { ticks, ...counts } = run.state.tally;
  const facts = [
    `${Math.round(ticks / TICKS_PER_SECOND)} s`,
    ...Object.entries(counts).map(([name, { found, total }]) => `${name} ${found}/${total}`),
    `least health ${least.health}`,
    `least ammo ${least.ammo}`,
  ];
  const manner = thorough ? `${difficulty}, thorough` : difficulty;
  console.log(`${level.name} (${manner}): ${trouble ?? 'Won.'} ${facts.join(', ')}`);
  return trouble ? undefined : run;
}

async function record(name: string): Promise<void> {
  const level = await open(`public/levels/${name}.json`);
  for (const seed of SEEDS) {
    const run = attempt(level, 'normal', seed);
    if (!run) continue;
    mkdirSync('public/replays', { recursive: true });
    writeFileSync(`public/replays/${name}.replay`, await writeReplay(run));
    return;
  }
  console.error(`The robot did not win ${name}, so its replay is as it was.`);
  process.exitCode = 1;
}

const paths = process.argv.slice(2);
for (const path of paths) {
  const level = await open(path);
  for (const difficulty of Object.keys(DIFFICULTIES)) attempt(level, difficulty as Difficulty, 1);
  attempt(level, 'normal', 1, true);
}
if (paths.length === 0) for (const name of CAMPAIGN) await record(name);
