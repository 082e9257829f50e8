import { expect, test } from 'vitest';
import { button, hall, playing, useSite } from './site.ts';

const open = useSite({ root: 'dist/browser', base: '/' });

/** Counts all that a page starts and has not ended. */
function keepAccounts() {
  const live = new Map();
  const watch = (owner, start, stop) => {
    const [begin, end] = [owner[start], owner[stop]];
    owner[start] = (callback, delay) => {
      const id = begin((...given) => {
        if (start !== 'setInterval') live.delete(start + id);
        callback(...given);
      }, delay);
      live.set(start + id, start);
      return id;
    };
    owner[stop] = (id) => live.delete(start + id) && end(id);
  };
  watch(window, 'setTimeout', 'clearTimeout');
  watch(window, 'setInterval', 'clearInterval');
  watch(window, 'requestAnimationFrame', 'cancelAnimationFrame');
  for (const [name, stop] of [
    ['Worker', 'terminate'],
    ['AudioContext', 'close'],
    ['ResizeObserver', 'disconnect'],
  ]) {
    const Real = window[name];
    window[name] = class extends Real {
      constructor(...given) {
        super(...given);
        live.set(this, name);
      }
      [stop]() {
        live.delete(this);
        return super[stop]();
      }
    };
  }
  window.living = () => [...live.values()];
}

async function openLibrary() {
  const page = await open('blank.html');
  await page.evaluate(async (text) => {
    document.body.innerHTML =
      '<div id="a" style="width:300px"></div><div id="b" style="width:300px"></div>';
    window.bandcast = await new Function('return import("/index.js")')();
    const files = new Map([['a.json', new TextEncoder().encode(text)]]);
    window.level = await bandcast.loadLevel('a.json', files);
  }, hall('Hall'));
  return page;
}

async function listenersOf(page, expression) {
  const tools = await page.context().newCDPSession(page);
  const { result } = await tools.send('Runtime.evaluate', { expression });
  const { listeners } = await tools.send('DOMDebugger.getEventListeners', result);
  return listeners.map(({ type }) => type);
}

test('dispose leaves no element, worker, listener, timer or audio', async () => {
  const page = await openLibrary();
  const listeners = async () => [
    await listenersOf(page, 'window'),
    await listenersOf(page, 'document'),
  ];
  await page.keyboard.press('Shift');
  const atFirst = await listeners();
  await page.evaluate(keepAccounts);
  await page.evaluate(async () => {
    window.textures = level.textures.size;
    window.game = await bandcast.mountGame(a, { level });
  });
  for (const key of ['KeyF', 'Escape', 'Escape', 'F6', 'KeyB']) await page.keyboard.press(key);
  expect(await page.evaluate('living()')).toEqual(
    expect.arrayContaining(['Worker', 'AudioContext']),
  );
  expect(await listeners()).not.toEqual(atFirst);

  await page.evaluate(() => Promise.all([game.dispose(), game.dispose()]));
  expect(await page.evaluate('living()')).toEqual([]);
  expect(await listeners()).toEqual(atFirst);
  expect(await page.evaluate(() => [a.innerHTML, level.textures.size - textures])).toEqual(['', 0]);
});

test('two games share a page, whose styles reach neither, and only the one in focus hears keys', async () => {
  const page = await openLibrary();
  await page.addStyleTag({
    content: 'body { letter-spacing: 9px } div b, .gauge { display: none }',
  });
  await page.evaluate(async () => {
    window.games = [await bandcast.mountGame(a, { level }), await bandcast.mountGame(b, { level })];
  });
  const walk = async (index) => {
    await page.keyboard.down('KeyW');
    await page.waitForFunction((index) => games[index].run.player.x > 2, index);
    await page.keyboard.up('KeyW');
  };
  await walk(0);
  expect(await page.evaluate(() => games[1].run.recording.ticks)).toBe(0);
  const health = page.locator('#a .health b');
  expect(await health.isVisible()).toBe(true);
  expect(await health.evaluate((b) => getComputedStyle(b).letterSpacing)).toBe('normal');

  await page.getByText('Click to play').click();
  await page.locator('#a').getByText('Paused').waitFor();
  await page.evaluate(() => games[0].dispose());
  await walk(1);
});

test('a game takes a start, rules of its own and a way out', async () => {
  const page = await openLibrary();
  await page.evaluate(async () => {
    level.things.push(bandcast.createThing({ type: 'gem', texture: 'crystal', x: 9.5, y: 1.5 }));
    window.game = await bandcast.mountGame(a, {
      level,
      start: { x: 9.5, y: 1.5, angle: 1 },
      rules: { items: { gem: { message: 'A gem!', ammo: 5 } } },
      saves: false,
      exit: { label: 'Back to work', leave: () => game.dispose() },
    });
  });
  await page.getByText('A gem!').waitFor();
  await page.keyboard.press('Escape');
  await page.getByText('Back to work').waitFor();
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => a.innerHTML)).toBe('');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('a game that cannot start rejects with the reason, and leaves nothing', async () => {
  const page = await openLibrary();
  await page.evaluate(keepAccounts);
  const reasons = await page.evaluate(async () => {
    const lost = () => Promise.reject(new Error('No such level.'));
    const rules = { items: { gem: { message: '', ammo: -1 } } };
    const reasons = [];
    for (const options of [{}, { level: lost }, { level, rules, title: 'Gems' }]) {
      reasons.push(await bandcast.mountGame(a, options).catch(({ message }) => message));
    }
    return reasons;
  });
  expect(reasons).toEqual([
    expect.stringMatching(/needs a level/),
    'No such level.',
    expect.stringMatching(/gem\.ammo/),
  ]);
  expect(await page.evaluate(() => [a.innerHTML, living()])).toEqual(['', []]);
});

test('a game with no title whose level never arrives can be cancelled, and tried again', async () => {
  const page = await openLibrary();
  await page.evaluate(() => {
    window.signals = [];
    const source = (signal) => (signals.push(signal) > 1 ? level : new Promise(() => {}));
    window.mounting = bandcast.mountGame(a, { level: source });
  });
  await button(page, 'Cancel').click();
  expect(await page.evaluate(async () => [(await mounting).run, signals[0].aborted])).toEqual([
    undefined,
    true,
  ]);
  await button(page, 'New game').click();
  await playing(page);
});

test('a game that starts by itself has sound from the first key', async () => {
  const page = await openLibrary();
  await page.evaluate(keepAccounts);
  await page.evaluate(async () => {
    // Scripts that a test runs count as gestures.
    const userActivation = { hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: userActivation });
    addEventListener('keydown', () => Object.assign(userActivation, { hasBeenActive: true }), true);
    await bandcast.mountGame(a, { level });
  });
  expect(await page.evaluate('living()')).not.toContain('AudioContext');
  await page.keyboard.press('KeyW');
  expect(await page.evaluate('living()')).toContain('AudioContext');
});
