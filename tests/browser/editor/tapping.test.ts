// Taps of a finger and a pen. Each is given its time, so the machine's speed does not matter.
import { describe, expect, test } from 'vitest';
import { context, maker, useEditor } from './set-up.ts';

useEditor({ hasTouch: true });

describe.each(['finger', 'pen'])('with a %s', (pointer) => {
  /** Taps some pixels, so many seconds apart. */
  async function tap(pixels, seconds) {
    const session = await context.newCDPSession(maker.page);
    const start = Date.now() / 1000;
    for (const [at, [x, y]] of pixels.entries()) {
      for (const isDown of [true, false]) {
        const timestamp = start + at * seconds + (isDown ? 0 : 0.05);
        if (pointer === 'pen') {
          const type = isDown ? 'mousePressed' : 'mouseReleased';
          const pen = { pointerType: 'pen', button: 'left', clickCount: 1 };
          await session.send('Input.dispatchMouseEvent', { type, x, y, timestamp, ...pen });
        } else {
          const [type, touchPoints] = isDown ? ['touchStart', [{ x, y }]] : ['touchEnd', []];
          await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
        }
      }
    }
  }

  test.each([
    ['a double tap places one thing', 4, 0.15, 1],
    ['quick taps on neighbouring cells each place a thing', 5, 0.15, 2],
    ['slow taps on one cell each place a thing', 4, 1, 2],
  ])('%s', async (_, secondX, seconds, count) => {
    await maker.tool('Thing');
    await tap([await maker.at([4, 4]), await maker.at([secondX, 4])], seconds);
    expect((await maker.level()).things).toHaveLength(count);
  });

  test('a double tap that closes a dialog does not use the tool on the map behind it', async () => {
    await maker.tool('Brush');
    await maker.tab('Level');
    await maker.button('Resize the map').click();
    const { x, y } = await maker.button('Cancel').boundingBox();
    await tap(Array(2).fill([x + 10, y + 10]), 0.15);
    await maker.button('Undo').click();
    expect(await maker.button('Undo').isDisabled()).toBe(true);
  });
});
