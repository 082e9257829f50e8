// The campaign scene: every 60th tick of release 0.1.0's three campaign replays. A replay holds its
// own level and rules, so the scene stays the same when the game changes.

import { fromBase64 } from '@exodus/bytes/base64.js';
import abyss from '../../tests/stored/abyss.replay?base64';
import foundry from '../../tests/stored/foundry.replay?base64';
import keep from '../../tests/stored/keep.replay?base64';
import { builtinTexture } from '../art/index.ts';
import { createView, texturesOfRun, updateView } from '../game/rules/index.ts';
import { readReplay, startReplay, stepReplay } from '../game/runs/replay.ts';
import type { BenchView, LevelViews } from './views.ts';

const TICKS_PER_VIEW = 60;

/** Plays the replays, and returns each one's level with its views. */
export function loadCampaign(): Promise<LevelViews[]> {
  return Promise.all([keep, foundry, abyss].map((base64) => viewsOfReplay(fromBase64(base64))));
}

async function viewsOfReplay(bytes: Uint8Array): Promise<LevelViews> {
  const replay = await readReplay(bytes);
  const run = startReplay(replay);
  const { level } = run;
  for (const name of texturesOfRun(level, run.rules)) {
    const texture = level.textures.get(name) ?? builtinTexture(name);
    if (texture) level.textures.set(name, texture);
  }
  const view = createView();
  const views: BenchView[] = [];
  while (stepReplay(run, replay)) {
    if (run.recording.ticks % TICKS_PER_VIEW !== 0) continue;
    const { camera, scene } = updateView(view, run);
    // The next update reuses these objects.
    views.push(structuredClone({ camera, scene }));
  }
  return { level, views };
}
