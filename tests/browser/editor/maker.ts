// Someone at the editor, who works only by pointer and keys.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { loadLevel, loadPack } from '../../../src/formats/index.ts';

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

  async function loadZip(load) {
    const { name, bytes } = await download('Zip with the art');
    return load(name, new Map([[name, bytes]]));
  }

  return {
    page,
    errors,
    at,
    button,
    download,
    /** Clicks some buttons in turn. */
    async press(...names) {
      for (const name of names) await button(name).click();
    },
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
    /** Puts the camera on a cell, and aims it at another. */
    async look(from, to) {
      await page.mouse.move(...(await at(from)));
      await page.mouse.down({ button: 'right' });
      await page.mouse.move(...(await at(to)));
      await page.mouse.up({ button: 'right' });
    },
    /** The pixel that is so far right of the middle of the 3D view, and so far below. */
    async inView(right = 0, down = 0) {
      const { x, y, width, height } = await page.locator('.preview .surface').boundingBox();
      return { x: x + width / 2 + right, y: y + height / 2 + down };
    },
    /** Drags a file in from the desktop, and lets go of it over a cell, or at a pixel `{ x, y }`. */
    async drop(name, data, place = [1, 1]) {
      const folder = await mkdtemp(join(tmpdir(), 'bandcast-'));
      page.once('close', () => rm(folder, { recursive: true }));
      await writeFile(join(folder, name), data);
      const [x, y] = place.length ? await at(place) : [place.x, place.y];
      const session = await context.newCDPSession(page);
      const dragged = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x, y, data: dragged });
      }
    },
    /** The first level, by way of a saved zip. */
    level: () => loadZip(loadLevel),
    /** The whole game, by way of a saved zip. */
    pack: () => loadZip(loadPack),
  };
}

/** The share of a canvas that shows pure magenta, however it is lit, and the mean of its red there. */
export const magentaIn = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    const found = data.filter(
      (red, at) => at % 4 === 0 && red > 30 && data[at + 1] < 4 && data[at + 2] > 20,
    );
    const red = found.reduce((sum, one) => sum + one, 0) / found.length;
    return { share: (4 * found.length) / data.length, red };
  });

/** A PNG of pure magenta, which no built-in picture has. */
export function magentaPng(level = 255) {
  const data = Uint8Array.from({ length: 16 * 16 * 3 }, (_, at) => (at % 3 === 1 ? 0 : level));
  return encode({ width: 16, height: 16, channels: 3, data });
}
