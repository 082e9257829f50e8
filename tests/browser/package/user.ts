// Someone outside the checkout, with a folder of their own that they install the package into.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** `npm run` and Vitest pass on settings that a user's shell would not have. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|VITEST)/.test(name),
  ),
);

export async function createUser() {
  const folder = await mkdtemp(join(tmpdir(), 'bandcast-user-'));
  const write = (name, text) => writeFile(join(folder, name), text);
  /** Gives what a program prints, and rejects with that if it fails. */
  const run = (program, ...args) =>
    promisify(execFile)(program, args, { cwd: folder, env }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );
  await write('package.json', '{ "private": true, "type": "module" }');
  return {
    folder,
    write,
    run,
    install: (what) => run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', what),
    node: (script) => run(process.execPath, '--input-type=module', '--eval', script),
    command: (...args) => run(join(folder, 'node_modules/.bin/bandcast'), ...args),
    start: (...args) => startServer(folder, args),
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

/** A user whose folder holds the checkout's files as they are now, committed or not. */
export async function createMaintainer() {
  const user = await createUser();
  const listed = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard']).toString();
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(user.folder, file));
  return user;
}

/** Has Node run a server for the rest of the test, and gives the address that it prints. */
async function startServer(cwd, args) {
  const stdio = ['pipe', 'pipe', 'inherit'];
  const child = spawn(process.execPath, args, { cwd, env: { ...env, NO_COLOR: '1' }, stdio });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  let printed = '';
  for await (const text of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += text;
    const url = /http:\S+\/(?=\s)/.exec(printed)?.[0];
    if (url) return url;
  }
  throw new Error(`No address was printed:\n${printed}`);
}

/** A script that draws one frame, and leaves in `drawn` what drew it and how many colours it has. */
export const drawing = (from, options = {}) => `
  import { createRenderer, parseLevel } from '${from}';
  const level = await parseLevel('E..i');
  const renderer = await createRenderer({ width: 64, height: 48, ...${JSON.stringify(options)} });
  await renderer.setLevel(level);
  const { pixels } = await renderer.render({ ...level.start, fov: 1.3 });
  const colors = new Set(new Uint32Array(pixels.slice().buffer)).size;
  globalThis.drawn = { ...renderer.info, colorful: colors > 100 };`;
