#!/usr/bin/env node
// The `bandcast` command as a process. All else in this folder takes its surroundings as a value.

import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './program.ts';

/** Browsers keep saves by port, so `play` takes the same one whenever it can. */
const USUAL_PORT = 4860;

// A reader that has seen enough, as `head` has, closes the pipe: that is no fault of the command.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(1);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
  folder: process.cwd(),
  // This file runs from src/cli or from dist/node.
  site: join(dirname(fileURLToPath(import.meta.url)), '../../dist/site'),
  port: USUAL_PORT,
  interrupted: () =>
    new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve)),
});
