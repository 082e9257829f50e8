import { createHash } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { decodeImage } from '../../src/formats/index.ts';
import { sample } from '../formats/images/samples.ts';
import { launchChromium, serve } from './harness.ts';

const digestOf = (pixels) => createHash('sha1').update(Uint8Array.from(pixels)).digest('hex');

test('a browser decodes images to the bytes that Node does, and fetches a decoder only for its format', async () => {
  const [server, browser] = await Promise.all([serve({ root: 'dist/browser' }), launchChromium()]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${server.url}blank.html`);
  await page.evaluate('import("/index.js").then((library) => { window.bandcast = library; })');
  for (const name of ['weave.gif', 'ramp-restarts.jpg', 'fade-lossy.webp', 'dot.webp']) {
    const found = await page.evaluate(
      async (bytes) => [...(await bandcast.decodeImage(bytes)).pixels],
      sample(name),
    );
    expect(digestOf(found)).toBe(digestOf((await decodeImage(sample(name))).pixels));
    expect(fetched.some((url) => url.includes('/webp-'))).toBe(name.endsWith('.webp'));
  }
});
