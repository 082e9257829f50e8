import { readFile } from 'node:fs/promises';

/** Fills in the benchmark page as a visitor would, runs it, and gives the JSON that it saves. */
export async function runBenchPage(page, site, { scenes, sizes, workers, quick = false }) {
  await page.goto(`${site}bench/index.html`);
  const wanted = [...scenes, ...sizes, ...workers.map(String)];
  await page.getByRole('button', { name: 'Run' }).waitFor();
  for (const box of await page.locator('fieldset fieldset input').all()) {
    await box.setChecked(wanted.includes(await box.getAttribute('value')));
  }
  await page.getByLabel('Quick').setChecked(quick);
  // Waiting by a promise, and not by polling, leaves both cores to the benchmark.
  await page.getByRole('button', { name: 'Run' }).click();
  await page.evaluate(
    () =>
      new Promise((done) => {
        const check = () => document.querySelector('progress') || done();
        new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
        check();
      }),
  );
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save JSON' }).click(),
  ]);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}
