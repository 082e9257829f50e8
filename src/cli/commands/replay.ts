import type { Command } from 'commander';
import { TICKS_PER_SECOND } from '../../engine/level/physics.ts';
import { Disk } from '../disk.ts';
import { EXIT, Failure } from '../failure.ts';
import { counted, printableJson } from '../printable.ts';
import type { Surroundings } from '../surroundings.ts';

/** Adds `bandcast replay`. */
export function addReplay(program: Command, around: Surroundings): void {
  program
    .command('replay')
    .description('play a recorded run with no screen, and say how it ends')
    .argument('<file>', 'a .replay file')
    .option('--json', 'print { "outcome": "won"|"died"|"unfinished", "ticks", "hash" }')
    .action((file: string, { json = false }) => replay(file, json, around));
}

async function replay(file: string, json: boolean, around: Surroundings): Promise<void> {
  const disk = new Disk(around.folder);
  const bytes = await disk.read(disk.pathOf(file));
  if (!bytes) throw new Failure(EXIT.wrongCall, `${file}: ${await disk.faultOf(file)}`);
  const { playReplay } = await import('../../game/runs/index.ts');
  const result = await playReplay(bytes).catch((error: Error) => {
    throw new Failure(EXIT.badInput, `${file}: ${error.message}`);
  });
  const { outcome, ticks, hash } = result;
  const time = `${counted(ticks, 'tick')} (${(ticks / TICKS_PER_SECOND).toFixed(1)} s)`;
  around.out(json ? printableJson(result) : `${outcome} after ${time}, state hash ${hash}\n`);
}
