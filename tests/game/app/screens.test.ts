import { expect, test, vi } from 'vitest';
import { createScreens } from '../../../src/game/app/screens.ts';

const session = {};

/** A machine that has been led through some screens. */
function after(...names) {
  const onChange = vi.fn();
  const screens = createScreens(onChange);
  for (const name of names) expect(screens.enter({ name, session }), name).toBe(true);
  onChange.mockClear();
  return { screens, onChange };
}

test('a dialog opens over a screen and closes back to it, and a main screen closes all dialogs', () => {
  const { screens } = after('title', 'settings');
  const settings = screens.top;
  screens.enter({ name: 'controls' });
  screens.close(settings);
  expect(screens.top.name).toBe('title');
  for (const name of ['saves', 'loading', 'play']) screens.enter({ name, session });
  expect([screens.main.name, screens.top.name]).toEqual(['play', 'play']);
});

test('a request that the top screen does not allow changes nothing', () => {
  const { screens, onChange } = after('title', 'play', 'pause', 'saves');
  for (const name of ['saves', 'pause', 'play', 'tally']) {
    expect(screens.enter({ name, session })).toBe(false);
  }
  screens.close(screens.main);
  screens.close({ name: 'settings' });
  expect(onChange).not.toHaveBeenCalled();
});

test('a load ends in play even under an error, but not once it has been closed', () => {
  const { screens } = after('title', 'loading');
  const closed = screens.top;
  screens.close(closed);
  expect(screens.enterFrom(closed, { name: 'play', session })).toBe(false);
  const loading = { name: 'loading' };
  for (const screen of [loading, { name: 'error' }]) screens.enter(screen);
  screens.enterFrom(loading, { name: 'play', session });
  expect([screens.top.name, screens.session]).toEqual(['play', session]);
});

test('a screen under a dialog can be given new data', () => {
  const { screens } = after('title', 'saves');
  screens.update({ name: 'title', newest: 'entry' });
  expect([screens.main.newest, screens.top.name]).toEqual(['entry', 'saves']);
});
