import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test.each([
  ['a name in place of the file', 'imp', ['urn']],
  ['a zoom of 0', 'sheet.png', ['--zoom', '0', 'urn']],
  ['a mistyped name', 'sheet.png', ['urm']],
  ['an unknown option', 'sheet.png', ['--help']],
])('npm run art answers %s with its usage, and writes nothing', (_, name, rest) => {
  const folder = mkdtempSync(join(tmpdir(), 'bandcast-art-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, name);
  const words = ['scripts/run.js', 'scripts/art-sheets.ts', file, ...rest];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect(stderr).toContain('Usage: npm run art -- FILE.png');
  expect([status, existsSync(file)]).toEqual([2, false]);
});
