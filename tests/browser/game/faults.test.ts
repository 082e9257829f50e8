// Faults that no other tier can mend. The player must still be able to save and to leave.
import { expect, test } from 'vitest';
import { button, startGame, ticks, useSite } from './site.ts';

const open = useSite();

/** The number of animation frames that the page asks for, while a fresh one is given twenty. */
function framesAsked(page) {
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => {
      asked++;
      return request(callback);
    };
    for (let frame = 0; frame < 20; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return asked;
  });
}

test.each([
  ['The picture cannot be drawn', 'CanvasRenderingContext2D.prototype', 'putImageData'],
  ['The game cannot go on', 'game.run.player', 'angle'],
])('"%s" is said once, over the pause menu', async (heading, owner, member) => {
  const page = await open();
  await startGame(page);
  await page.evaluate(`{
    addEventListener('error', (event) => event.preventDefault());
    const sound = Object.getOwnPropertyDescriptor(${owner}, '${member}');
    window.mend = () => void Object.defineProperty(${owner}, '${member}', sound);
    void Object.defineProperty(${owner}, '${member}', { get() { throw new Error('A stray fault.'); } });
  }`);
  const report = page.getByRole('alertdialog');
  for (const isMended of [false, true]) {
    expect(await report.innerText()).toMatch(new RegExp(`${heading}.*A stray fault`, 'is'));
    await expect.poll(() => framesAsked(page), { timeout: 20_000 }).toBe(0);
    await button(page, 'OK').click({ delay: 100 });
    await button(page, 'Save game').waitFor();
    await expect.poll(() => framesAsked(page), { timeout: 20_000 }).toBe(0);
    expect(await report.count()).toBe(0);
    if (isMended) await page.evaluate('mend()');
    await button(page, 'Resume').click();
  }
  await ticks(page, 3);
  expect(await report.count()).toBe(0);
});
