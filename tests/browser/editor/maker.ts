// Someone at the editor, who works only by pointer and keys.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadLevel } from '../../../src/formats/index.ts';

/** Opens the editor in a new tab of `context`. `errors` collects what the page throws. */
export async function openEditor(context, siteUrl, hash = '') {
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${siteUrl}editor/index.html${hash}`);
  await page.waitForFunction(
    () => document.querySelector('.overlay .border')?.getBoundingClientRect().width > 50,
  );

  /** The pixel at the middle of a cell. */
  const at = ([x, y]) =>
    page.evaluate(
      (cell) => {
        const { x, y } = new DOMPoint(...cell).matrixTransform(
          document.querySelector('.overlay > g').getScreenCTM(),
        );
        return [x, y];
      },
      [x + 0.5, y + 0.5],
    );
  const button = (name) => page.getByRole('button', { name, exact: true });
  const inToolbox = (name) => page.getByRole('toolbar').getByRole('button', { name, exact: true });

  async function download(way) {
    await button('Export').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(way).click()]);
    return {
      name: file.suggestedFilename(),
      bytes: new Uint8Array(await readFile(await file.path())),
    };
  }

  return {
    page,
    errors,
    at,
    button,
    download,
    tool: (name) => inToolbox(name).click(),
    swatch: (name) =>
      page
        .getByRole('region', { name: 'Palette' })
        .getByRole('button', { name, exact: true })
        .click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    field: (name) => page.getByLabel(name, { exact: true }).and(page.locator('input, select')),
    saved: () => page.getByText('Saved', { exact: true }).waitFor(),
    click: async (cell, options) => page.mouse.click(...(await at(cell)), options),
    async drag(from, to, { release = true } = {}) {
      await page.mouse.move(...(await at(from)));
      await page.mouse.down();
      await page.mouse.move(...(await at(to)), { steps: 3 });
      if (release) await page.mouse.up();
    },
    /** Drags a file in from the desktop, and lets go of it over a cell. */
    async drop(name, data, cell = [1, 1]) {
      const folder = await mkdtemp(join(tmpdir(), 'bandcast-'));
      page.once('close', () => rm(folder, { recursive: true }));
      await writeFile(join(folder, name), data);
      const [x, y] = await at(cell);
      const session = await context.newCDPSession(page);
      const dragged = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x, y, data: dragged });
      }
    },
    /** The open level, by way of a saved zip. */
    async level() {
      const { name, bytes } = await download('Zip with the art');
      return loadLevel(name, new Map([[name, bytes]]));
    },
  };
}
