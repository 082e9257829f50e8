#!/usr/bin/env node
// The `bandcast` command as a process. All else in this folder takes its surroundings as a value.

import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setTextureSource } from '../art/index.ts';
import { run } from './program.ts';
import { storedArt } from './stored-art.ts';

/** Browsers keep saves by port, so `play` takes the same one whenever it can. */
const USUAL_PORT = 4860;

// A program such as `head` closes the pipe when it has read enough. That is not an error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(1);
  });
}

// This file runs from src/cli or from dist/node.
const site = join(dirname(fileURLToPath(import.meta.url)), '../../dist/site');
setTextureSource(storedArt(site));

process.exitCode = await run(process.argv.slice(2), {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
  folder: process.cwd(),
  site,
  port: USUAL_PORT,
  interrupted: () =>
    new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve)),
});
