import { appendFile, readFile, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../harness.ts';
import { createMaintainer } from './user.ts';

const KERNELS = 'assembly/index.ts';

test('the dev server shows a kernel that does not compile, and reloads with the last edit', async () => {
  const maintainer = await createMaintainer();
  onTestFinished(maintainer.remove);
  await symlink(resolve('node_modules'), join(maintainer.folder, 'node_modules'), 'junction');
  const vite = 'node_modules/vite/bin/vite.js';
  const url = await maintainer.start(vite, '--host', '127.0.0.1', '--port', '0');
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const connected = page.waitForEvent('console', (line) => line.text().includes('connected'));
  await page.goto(`${url}bench/`);
  await connected;

  await appendFile(join(maintainer.folder, KERNELS), 'export function (');
  await page.getByText('The kernels do not compile').waitFor();

  // The second edit is meant to come while the first compiles. It must show whenever it comes.
  const source = await readFile(KERNELS, 'utf8');
  await maintainer.write(KERNELS, `${source}export function first(): void {}`);
  await new Promise((resolve) => setTimeout(resolve, 700));
  await maintainer.write(KERNELS, `${source}export function second(): void {}`);

  // A page keeps each module that it has imported, so only a reload can show the new ones.
  const built = `/@fs/${maintainer.folder}/build`;
  const exportsInPage = `Promise.all(['shared', 'unshared'].map(async (name) => {
    const { default: text } = await import('${built}/' + name + '.wasm?base64');
    return atob(text).includes('second');
  }))`;
  const seen = () => page.evaluate(exportsInPage).catch(String);
  await expect.poll(seen, { timeout: 120_000 }).toEqual([true, true]);
});
