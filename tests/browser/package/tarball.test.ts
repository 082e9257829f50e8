import { cp, readdir, readFile } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import * as source from '../../../src/index.ts';
import { samplesIn } from '../../samples.ts';
import { launchChromium, serve } from '../harness.ts';
import { createUser, drawing } from './user.ts';

const VITE = resolve('node_modules/vite/bin/vite.js');
const TSC = resolve('node_modules/typescript/bin/tsc');
const UNBUNDLED = './node_modules/bandcast/dist/browser/index.js';

let user;
let packed;
let browser;
let isolated;
let plain;

const installed = (path) => join(user.folder, 'node_modules/bandcast', path);

beforeAll(async () => {
  user = await createUser();
  // What `npm run test:browser` has built is packed, without building it again.
  const args = ['pack', '--ignore-scripts', '--foreground-scripts=false', '--json', resolve('.')];
  [packed] = Object.values(JSON.parse(await user.run('npm', ...args)));
  await user.install(`./${packed.filename}`);
  await cp(installed('docs/examples'), user.folder, { recursive: true });
  browser = await launchChromium();
  isolated = await serve({ root: user.folder });
  plain = await serve({ root: user.folder, isolated: false });
});

afterAll(async () => {
  await Promise.all([browser?.close(), isolated?.close(), plain?.close()]);
  await user?.remove();
});

/** Opens a page that must throw nothing for the rest of the test. */
async function open(url) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const errors = [];
  page.on('pageerror', (error) => {
    errors.push(error.message);
    // Whatever waits for this page would wait in vain.
    void page.close();
  });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const writePage = (name, script) => user.write(name, `<script type="module">${script}</script>`);
const drawnAt = async (url) =>
  (await (await open(url)).waitForFunction('window.drawn')).jsonValue();

describe('the package', () => {
  test('holds what was built and its papers, and nothing else', () => {
    const wanted =
      /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|docs\/([^/]+\.md|(examples|images)\/.+)|dist\/(site\/.+|(browser|node)\/[^/]+\.js|browser\/licenses\.md|types\/.+\.d\.ts))$/;
    const paths = packed.files.map(({ path }) => path);
    expect(paths.filter((path) => !wanted.test(path))).toEqual([]);
    expect(paths.filter((path) => /\.map$|types\/(editor|cli|bench|offline)/.test(path))).toEqual(
      [],
    );
  });

  test('has no dead link in its manual', async () => {
    const paths = packed.files.map(({ path }) => path);
    const dead = [];
    for (const page of paths.filter((path) => /^(docs\/)?[^/]+\.md$/.test(path))) {
      for (const [, link] of (await readFile(page, 'utf8')).matchAll(
        /\]\((?!https?:|#)([^)#]+)/g,
      )) {
        if (!paths.includes(posix.join(posix.dirname(page), link))) dead.push(`${page}: ${link}`);
      }
    }
    expect(dead).toEqual([]);
  });

  test('depends only on what its Node files import', async () => {
    const names = await readdir('dist/node');
    const texts = await Promise.all(names.map((name) => readFile(`dist/node/${name}`, 'utf8')));
    const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));
    const unused = Object.keys(dependencies).filter((name) => !texts.join().includes(`"${name}`));
    expect(unused).toEqual([]);
  });

  test.each([
    ['bundler', 'preserve'],
    ['nodenext', 'nodenext'],
  ])('has types that resolve under %s', async (moduleResolution, module) => {
    await user.write(
      'typed.ts',
      `import { createRenderer, type Level, parseLevel, type RuleRows } from 'bandcast';
      const level: Level = await parseLevel('E..');
      const workers: number = (await createRenderer({ width: level.width, height: 1 })).info.workers;
      // @ts-expect-error
      await createRenderer({ width: workers, height: 1, backend: 'webgl' });
      const rows: RuleRows = {
        monsters: { ghost: { like: 'zombie', tint: '#8080ff', drop: null } },
        items: { torch: { like: 'lantern', light: { color: '#c0d0ff', cone: 0.7 } } },
      };
      // @ts-expect-error
      rows.monsters = { ghost: { like: 'imp', health: null } };`,
    );
    const compilerOptions = { module, moduleResolution, target: 'es2022', strict: true, types: [] };
    await user.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
    expect(await user.run(process.execPath, TSC, '--noEmit')).toBe('');
  });
});

describe('the command', () => {
  test('checks a level and exports it as a page', async () => {
    await user.write('hall.txt', 'E..X');
    await user.command('check', '--strict', 'hall.txt');
    await user.command('export', 'hall.txt', '-o', 'hall.html');
    const page = await open(`${plain.url}hall.html`);
    await page.locator('canvas').first().waitFor();
  });

  test('serves the site that came with it', async () => {
    const response = await fetch(
      await user.start('node_modules/bandcast/dist/node/cli.js', 'play'),
    );
    expect(await response.text()).toContain('<title>Bandcast</title>');
  });
});

describe('in Node', () => {
  test('importing gives every public name, and starts and defines nothing', async () => {
    const printed = await user.node(`
      const state = () => [...Reflect.ownKeys(globalThis), ...process.eventNames(), ...process.getActiveResourcesInfo()];
      const before = state();
      const names = Object.keys(await import('bandcast'));
      await new Promise((done) => setImmediate(() => process.nextTick(done)));
      const added = state().filter((name) => !before.includes(name) && !/Req$|^Immediate$/.test(String(name)));
      console.log(JSON.stringify({ names, added: added.map(String) }));`);
    expect(JSON.parse(printed)).toEqual({ names: Object.keys(source).sort(), added: [] });
  });

  test('a script that draws in threads and forgets to dispose still exits', async () => {
    const script = `${drawing('bandcast', { workers: 2 })} console.log(JSON.stringify(drawn));`;
    const drawn = JSON.parse(await user.node(script));
    expect(drawn).toMatchObject({ backend: 'wasm', workers: 2, colorful: true });
  });
});

describe('with no bundler', () => {
  test('an isolated page draws in threads', async () => {
    await writePage('threads.html', drawing(UNBUNDLED, { workers: 2 }));
    const drawn = await drawnAt(`${isolated.url}threads.html`);
    expect(drawn).toMatchObject({ backend: 'wasm', workers: 2, colorful: true });
  });

  test('any other page draws with WebAssembly in its own thread', async () => {
    await writePage('alone.html', drawing(UNBUNDLED));
    const drawn = await drawnAt(`${plain.url}alone.html`);
    expect(drawn).toMatchObject({ backend: 'wasm', workers: 0, colorful: true });
  });

  test('importing starts nothing and changes nothing in the page', async () => {
    const page = await open(`${isolated.url}blank.html`);
    const { before, after, calls, names } = await page.evaluate(`(async () => {
      const calls = [];
      const watch = (owner, names) => names.split(' ').forEach((name) => {
        owner[name] = function () { calls.push(name); };
      });
      watch(window, 'Worker AudioContext setTimeout setInterval requestAnimationFrame fetch');
      watch(EventTarget.prototype, 'addEventListener');
      watch(WebAssembly, 'compile instantiate validate Module Memory');
      watch(Storage.prototype, 'getItem setItem');
      watch(IDBFactory.prototype, 'open');
      watch(URL, 'createObjectURL');
      const state = () => [Object.keys(window), document.documentElement.outerHTML, document.adoptedStyleSheets.length];
      const before = state();
      const names = Object.keys(await import('${UNBUNDLED}'));
      return { before, after: state(), calls, names };
    })()`);
    expect(calls).toEqual([]);
    expect(after).toEqual(before);
    expect(names).toEqual(Object.keys(source).sort());
  });
});

describe('in a Vite app with no configuration', () => {
  test('the dev server draws, and runs the game', async () => {
    await writePage('index.html', drawing('bandcast'));
    const url = await user.start(VITE, '--host', '127.0.0.1', '--port', '0');
    expect(await drawnAt(url)).toMatchObject({ backend: 'wasm', workers: 0, colorful: true });
    await untilColorful(await open(`${url}maze.html`));
  });

  test('the build draws in threads', async () => {
    await writePage('index.html', drawing('bandcast', { workers: 2 }));
    await user.run(process.execPath, VITE, 'build', '--base', './');
    const drawn = await drawnAt(`${isolated.url}dist/`);
    expect(drawn).toMatchObject({ backend: 'wasm', workers: 2, colorful: true });
  });

  test('the build runs the game', async () => {
    await user.write('index.html', await readFile('docs/examples/maze.html'));
    await user.run(process.execPath, VITE, 'build', '--base', './');
    await untilColorful(await open(`${plain.url}dist/`));
  });

  test('the renderer alone builds to under 60 kB gzipped', async ({ annotate }) => {
    await writePage('index.html', "import { createRenderer as c } from 'bandcast'; window.c = c;");
    await user.run(process.execPath, VITE, 'build');
    const assets = join(user.folder, 'dist/assets');
    let bytes = 0;
    for (const name of await readdir(assets)) {
      bytes += gzipSync(await readFile(join(assets, name))).length;
    }
    await annotate(`${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(60_000);
  });
});

/** Waits until a page's first canvas shows a picture. */
async function untilColorful(page) {
  const count = (canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  };
  const colors = () => page.locator('canvas').first().evaluate(count);
  await expect.poll(colors, { timeout: 120_000 }).toBeGreaterThan(200);
}

/** What the comments beside a page's calls of `console.log` say that they print. */
const saidIn = (page) => [...page.matchAll(/^console\.log.* \/\/ (.+)/gm)].map(([, text]) => text);

describe('the examples', () => {
  test('the maze is ten lines, and shows', async () => {
    expect((await readFile('docs/examples/maze.html', 'utf8')).trim().split('\n')).toHaveLength(10);
    await untilColorful(await open(`${plain.url}maze.html`));
  });

  test("the haunt's own weapon kills its own monster, whose own item opens the door", async () => {
    const page = await open(`${isolated.url}haunt.html`);
    await untilColorful(page);
    await page.keyboard.down('KeyW');
    await page.waitForFunction("window.game?.run.player.weapon === 'banisher'");
    await page.mouse.move(320, 180);
    await page.keyboard.down('KeyF');
    await page.waitForFunction("game.run.player.keys.includes('red')");
  });

  test('the cave is walked through and dug', async () => {
    const page = await open(`${isolated.url}cave.html`);
    await untilColorful(page);
    await page.keyboard.down('ArrowUp');
    const dug = async () => {
      await page.keyboard.press('Space');
      return Number(await page.locator('output').textContent());
    };
    await expect.poll(dug, { timeout: 120_000 }).toBeGreaterThan(1);
  });

  test("a click on one of the gallery's paintings names it, and one beside it does not", async () => {
    const page = await open(`${plain.url}gallery.html`);
    await untilColorful(page);
    const click = async (x, y) => {
      const { width, height } = await page.locator('canvas').boundingBox();
      await page.locator('canvas').click({ position: { x: x * width, y: y * height } });
      return page.locator('output').textContent();
    };
    expect(await click(0.5, 0.45)).toBe('A landscape, in oils');
    expect(await click(0.5, 0.1)).toBe('Click a painting.');
  });

  test.each([
    ['canvas', 'by the canvas worker', () => plain],
    ['video', 'in an isolated page', () => isolated],
  ])("a game's wall shows a %s as it plays, drawn %s", async (kind, _, server) => {
    await writePage(
      `live-${kind}.html`,
      `import { createLiveTexture, mountGame, parseLevel } from '${UNBUNDLED}';
      const canvas = document.createElement('canvas');
      window.color = 'lime';
      setInterval(() => Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 300, 150), 30);
      const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
      video.play();
      const level = await parseLevel('E1');
      level.textures.set(level.tiles.find(({ solid }) => solid).walls.west, createLiveTexture(${kind}, { fullbright: true }));
      await mountGame(document.body, { level, saves: false });`,
    );
    const page = await open(`${server().url}live-${kind}.html`);
    const brightest = (canvas) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, canvas.width / 4, canvas.height / 4, 1, 1, 0, 0, 1, 1);
      return copy
        .getImageData(0, 0, 1, 1)
        .data.slice(0, 3)
        .findIndex((byte) => byte > 200);
    };
    const channel = () => page.locator('canvas').first().evaluate(brightest);
    await expect.poll(channel, { timeout: 120_000 }).toBe(1);
    await page.evaluate("color = 'blue'");
    await expect.poll(channel, { timeout: 120_000 }).toBe(2);
  });

  test("the guide's samples run, and print what they say", async () => {
    const guide = await readFile('docs/embedding.md', 'utf8');
    const blocks = (language) => samplesIn(guide, language).join('');
    const script = `const printed = [];
      const console = { log: (...values) => printed.push(values.join(' ')) };
      ${blocks('js').replaceAll("'bandcast'", `'${UNBUNDLED}'`)}
      window.drawn = printed;`;
    await user.write('guide.html', `${blocks('html')}<script type="module">${script}</script>`);
    await cp(installed('dist/site/levels/keep.json'), join(user.folder, 'keep.json'));
    await cp(installed('dist/site/levels'), join(user.folder, 'cellar'), { recursive: true });
    expect(await drawnAt(`${isolated.url}guide.html`)).toEqual(saidIn(guide));
  });

  test('the samples of the rules run in Node, and print what they say', async () => {
    const page = await readFile('docs/rules.md', 'utf8');
    const printed = await Promise.all(samplesIn(page, 'js').map(user.node));
    expect(printed.join('').trim().split('\n')).toEqual(saidIn(page));
  });

  test('the picture is rendered in Node', async () => {
    await user.run(process.execPath, 'picture.mjs');
    const image = await source.decodeImage(await readFile(join(user.folder, 'picture.png')));
    expect(image).toMatchObject({ width: 960, height: 540 });
    expect(new Set(new Uint32Array(image.pixels.slice().buffer)).size).toBeGreaterThan(1000);
  });
});
