import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { loadLevel } from '../../../src/formats/index.ts';
import { exportPage, levelLink } from '../../../src/game/export/index.ts';
import { readReplay } from '../../../src/game/runs/index.ts';
import {
  button,
  colorsShown,
  drop,
  hall,
  hold,
  playing,
  startGame,
  ticks,
  useSite,
  whereabouts,
} from './site.ts';

const open = useSite();
const MARKUP = '</title></script><!--<img src=x onerror="window.ran=1">&amp;';

const levelOf = (text) => loadLevel('a.json', new Map([['a.json', Buffer.from(text)]]));
const overlayShows = (page, text) => page.locator('.overlay p', { hasText: text }).waitFor();

test('the overlay names the back end, and switches it while the game goes on', async () => {
  const page = await open();
  await startGame(page);
  await page.keyboard.press('KeyO');
  await overlayShows(page, /ms a frame.*\nWASM SIMD · [1-9]/);
  await page.keyboard.press('KeyB');
  await overlayShows(page, 'TypeScript ·');
  expect((await hold(page, 'KeyW')).x).toBe(3);
  await page.locator('.overlay button').click();
  await overlayShows(page, 'WASM SIMD ·');
});

test('a page without isolation, on one core, plays on WASM in its own thread', async () => {
  const before = (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
  const page = await open('', { before, server: { isolated: false } });
  await startGame(page);
  await page.keyboard.press('KeyO');
  await overlayShows(page, /WASM SIMD · 0 workers\n.*isolat/);
  await ticks(page, 2);
  expect(await colorsShown(page)).toBeGreaterThan(20);
});

test('a browser without WebAssembly plays on TypeScript, and says why it cannot switch', async () => {
  const before = (page) => page.addInitScript('delete window.WebAssembly');
  const page = await open('', { before });
  await startGame(page);
  await page.keyboard.press('KeyB');
  await page.locator('.overlay p + p', { hasText: 'WebAssembly' }).waitFor();
  await overlayShows(page, 'TypeScript ·');
  expect((await hold(page, 'KeyW')).x).toBe(3);
  expect(await colorsShown(page)).toBeGreaterThan(20);
});

test('the picture follows the window, and a paused game asks for no frames', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      localStorage['bandcast-settings'] = '{"version":1,"resolution":0.5}';
      const ask = requestAnimationFrame;
      window.asked = 0;
      window.nextFrame = () => new Promise(ask);
      window.requestAnimationFrame = (callback) => ++asked && ask(callback);
    });
  const page = await open('', { before });
  await startGame(page);
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 500, height: 700 });
  const size = () =>
    page.locator('bandcast-game > canvas').evaluate(({ width, height }) => [width, height]);
  await expect.poll(size, { timeout: 60_000 }).toEqual([250, 350]);
  const requests = await page.evaluate(async () => {
    await nextFrame();
    asked = 0;
    for (let frame = 0; frame < 10; frame++) await nextFrame();
    return asked;
  });
  expect(requests).toBe(0);
});

test('the title shows before 200 kB have come, with no compression', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      const { replaceChildren } = Element.prototype;
      Element.prototype.replaceChildren = function (...children) {
        const entries = performance.getEntries().map(({ decodedBodySize = 0 }) => decodedBodySize);
        if (children[0]?.className === 'title') window.bytes ??= entries.reduce((a, b) => a + b);
        replaceChildren.apply(this, children);
      };
    });
  const page = await open('', { before });
  await button(page, 'New game').waitFor();
  expect(await page.evaluate('bytes')).toBeGreaterThan(10_000);
  expect(await page.evaluate('bytes')).toBeLessThan(200_000);
});

test('a dropped scene plays, and a bad one is explained and leaves it running', async () => {
  const page = await open();
  const scene =
    'NO a.png\nSO a.png\nWE a.png\nEA a.png\nF 1,2,3\nC 4,5,6\n\n11111\n10001\n1E001\n11111\n';
  await drop(page, { 'one.cub': scene });
  await playing(page);
  await page.getByText('open its whole folder').waitFor();
  await hold(page, 'KeyW');
  const { x } = await whereabouts(page);

  await drop(page, { 'two.cub': scene.replace('1,2,3', '1,2,300') });
  expect(await page.locator('.fault.error').innerText()).toMatch(
    /two\.cub:5:\d+.*F 1,2,300\n *\^/s,
  );
  await page.keyboard.press('Enter');
  await drop(page, { 'notes.pdf': 'x' });
  await page.getByText('notes.pdf is not a level').waitFor();
  await page.keyboard.press('Escape');
  await ticks(page, 2);
  expect((await whereabouts(page)).x).toBe(x);

  await drop(page, { 'a.json': hall('First'), 'b.json': hall('Second') });
  await button(page, 'b.json').click();
  await playing(page);
  expect((await whereabouts(page)).level).toBe('Second');
});

test('a dropped zip plays its sound levels, and warns of a faulty one', async () => {
  const page = await open();
  await button(page, 'New game').waitFor();
  const zip = zipSync({ 'a.json': strToU8(hall('A', { map: 5 })), 'b.json': strToU8(hall('B')) });
  await drop(page, { 'both.zip': zip });
  await playing(page);
  expect((await whereabouts(page)).level).toBe('B');
  await page.keyboard.press('KeyP');
  await button(page, 'Warnings').click();
  expect(await page.locator('.fault.warning').innerText()).toContain('a.json');
});

test('a picked folder plays with its images', async () => {
  const page = await open();
  await button(page, 'Open a level').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a folder').click(),
  ]);
  await chooser.setFiles('tests/baseline/classic');
  await playing(page);
  expect(await page.evaluate(() => game.run.level.warnings)).toEqual([]);
  await ticks(page, 2);
  expect(await colorsShown(page)).toBeGreaterThan(200);
});

test('the address can name a level on the site or carry one, and a bad one leads to the title', async () => {
  const page = await open('?level=levels/mine.json');
  await playing(page);
  await page.waitForFunction(() => window.game?.run.level.name === 'mine');

  const link = await levelLink(await levelOf(hall('Linked', { message: MARKUP })), page.url());
  await page.goto(link);
  await page.locator('.message', { hasText: MARKUP }).waitFor();

  await page.goto('about:blank');
  await page.goto(link.replace(/\?.*#/, '#').slice(0, -40));
  await page.getByText('This link is damaged').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Explore the showcase').waitFor();
});

test('the demo plays by itself, and a key leads to the title', async () => {
  const page = await open('?demo');
  await page.waitForFunction(() => window.game?.run?.player.walked > 0.5);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await ticks(page, 5);
  expect(await page.evaluate(() => game.inProgress)).toBe(false);
  await page.keyboard.press('Enter');
  await button(page, 'New game').waitFor();
});

test('an exported page plays from the disk on WASM, asks for nothing, and keeps text as text', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'bandcast-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const url = pathToFileURL(join(folder, 'game.html'));
  const campaign = ['keep', 'foundry', 'abyss'].map(
    async (name) => (await readReplay(await readFile(`tests/stored/${name}.replay`))).levels[0],
  );
  const first = await levelOf(hall(MARKUP, { message: MARKUP, length: 1 }));
  const html = await exportPage([first, ...(await Promise.all(campaign))]);
  expect(Buffer.byteLength(html)).toBeLessThan(800_000);
  await writeFile(url, html);

  const requests = [];
  const before = (page) => page.on('request', (request) => requests.push(request.url()));
  const page = await open(url.href, { before });
  expect(await page.locator('h1').textContent()).toBe(MARKUP);
  expect([html.includes('Loading…'), await page.locator('#loading').count()]).toEqual([true, 0]);
  await page.keyboard.press('Enter');
  await page.locator('.message', { hasText: MARKUP }).waitFor();
  await page.keyboard.press('KeyO');
  await overlayShows(page, 'WASM SIMD');
  await page.keyboard.down('KeyW');
  await page.getByText('Level 1 of 4 finished').waitFor();
  expect(await page.evaluate(() => [document.title, window.ran])).toEqual([MARKUP, undefined]);
  expect(requests.filter((request) => !/^(data|blob):/.test(request))).toEqual([url.href]);
});

test('with reduced motion, the backdrop is one still picture', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      const { putImageData } = CanvasRenderingContext2D.prototype;
      window.pictures = new Set();
      CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
        if (this.canvas.assignedSlot) pictures.add(image.data.join());
        putImageData.call(this, image, ...rest);
      };
    });
  const page = await open('', {
    before,
    reducedMotion: 'reduce',
    viewport: { width: 200, height: 150 },
  });
  await page.waitForFunction(() => pictures.size > 0);
  for (let frame = 0; frame < 10; frame++)
    await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => pictures.size)).toBe(1);
});
