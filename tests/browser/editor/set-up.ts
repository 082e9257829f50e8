// The browser, the site and the open editor of a test file. Its hooks assign the exported variables.
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { launchChromium, serve } from '../harness.ts';
import { openEditor } from './maker.ts';

let browser;
export let site, context, maker, page;

/** For waits that only end a hang. */
export const PATIENT = { timeout: 120_000 };

/** Keeps a browser and the built site for all the tests of a file. */
export function useSite(options) {
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve(options)]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));
}

/** A browser profile with nothing stored. It is closed when the test ends. */
export async function newContext(options) {
  const fresh = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  fresh.setDefaultTimeout(PATIENT.timeout);
  onTestFinished(() => fresh.close());
  return fresh;
}

/** A blank editor in a new profile. The test fails if its page throws. */
export async function newEditor(options) {
  const opened = await openEditor(await newContext(options), site.url);
  onTestFinished(() => expect(opened.errors).toEqual([]));
  return opened;
}

/** Gives each test of a file a new editor, as `maker`, and then calls `prepare`. */
export function useEditor({ prepare = drawRoom, base, hasTouch } = {}) {
  useSite({ base });
  beforeEach(async () => {
    maker = await newEditor({ hasTouch });
    page = maker.page;
    context = page.context();
    await prepare();
  });
}

/** Draws a room whose walls go from cell 2, 2 to cell 12, 10. */
export const drawRoom = () => maker.drag([2, 2], [12, 10]);
