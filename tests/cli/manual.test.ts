import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { samplesIn } from '../samples.ts';
import { folderWith } from './harness.ts';

const page = readFileSync('docs/command.md', 'utf8');

function checkout(files) {
  const folder = folderWith(files);
  cpSync('public', folder.pathOf('public'), { recursive: true });
  return folder;
}

test("the manual's calls work, one after another", async () => {
  const { bandcast } = checkout();
  const calls = samplesIn(page, 'sh').join('').trim().split('\n');
  for (const call of calls) {
    expect(await bandcast(call.replace('bandcast ', '')), call).toMatchObject({ code: 0 });
  }
});

test("the manual's check prints what it shows", async () => {
  const sample = /^\$ printf '(.+)' > (\S+)\n\$ bandcast (check .+)\n([^`]+)/m;
  const [, map, name, call, shown] = sample.exec(page);
  const { bandcast } = checkout({ [name]: map.replaceAll('\\n', '\n') });
  expect((await bandcast(call)).out).toBe(shown);
});

test('the manual lists each command with all of its options', async () => {
  const { bandcast } = folderWith();
  const found = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);
  const commands = found((await bandcast('--help')).out, /^ {2}(?!help)(\w+)/gm);
  expect(found(page, /^## (\w+)/gm).sort()).toEqual(commands.sort());
  for (const command of commands) {
    const options = found((await bandcast(`${command} --help`)).out, /^ {2}(?!-h,)(-[\w-]+)/gm);
    const [synopsis] = new RegExp(`^bandcast ${command} .+`, 'm').exec(page);
    expect(found(synopsis, /[ [](-[\w-]+)/g)).toEqual(options);
  }
});
