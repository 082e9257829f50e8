// Under `ulimit -v`, V8 aborts the process if a new thread cannot reserve its memory.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import source from './limited.ts?node-script';

function drawWithin(kilobytes, options) {
  const command = `ulimit -v ${kilobytes} && exec "$0" - "$1"`;
  const parts = ['-c', command, process.execPath, JSON.stringify(options)];
  return JSON.parse(execFileSync('sh', parts, { input: source, encoding: 'utf8' }));
}

const onLinux = test.runIf(process.platform === 'linux');

onLinux.each([1_400_000, 2_000_000, 4_000_000])(
  'default renderers draw within %i kB of address space',
  (kilobytes) => {
    expect(drawWithin(kilobytes, {})).toEqual(Array(3).fill([255, 0, 0, 255]));
  },
);

onLinux('more workers than the address space holds are refused', () => {
  expect(drawWithin(2_000_000, { workers: 32 })).toMatch(/limit on address space/);
});
