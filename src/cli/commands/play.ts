import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { serveSite } from '../server.ts';
import type { Surroundings } from '../surroundings.ts';

/** Adds `bandcast play`. */
export function addPlay(program: Command, around: Surroundings): void {
  program
    .command('play')
    .description('serve the game and the editor to a browser on this machine')
    .action(() => play(around));
}

async function play(around: Surroundings): Promise<void> {
  const { site, port } = around;
  if (!existsSync(join(site, 'index.html'))) {
    throw new Error(`There is no built site in ${site}. Run "npm run build" first.`);
  }
  const server = await serveSite({ site, port });
  const interrupted = around.interrupted();
  around.out(`Bandcast is at ${server.url}\nOpen that in a browser. Ctrl+C stops the server.\n`);
  await interrupted;
  await server.close();
}
