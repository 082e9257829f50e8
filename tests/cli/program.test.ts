import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { jsonLevel } from '../formats/fixtures.ts';
import { folderWith } from './harness.ts';

test.each(['render', 'check', 'play', 'export', 'replay'])('%s has help', async (command) => {
  const { bandcast } = folderWith();
  expect(await bandcast('--help')).toMatchObject({
    code: 0,
    out: expect.stringContaining(command),
  });
  expect(await bandcast([command, '--help'])).toEqual({
    code: 0,
    out: expect.stringContaining(`Usage: bandcast ${command}`),
    err: '',
  });
});

test.each([
  [[], /Usage: bandcast/],
  ['chekc a.json', /Did you mean check/],
  ['check', /missing required argument/],
  ['check a.json --fast', /unknown option/],
  ['render a.json', /--output/],
  ['render a.json a.json -o a.png', /too many arguments/],
  ['render a.json -o a.jpg', /must end in \.png/],
  ['render a.json -o a.png --size 100', /1280x720/],
  ['render a.json -o a.png --size 0x9', /1280x720/],
  ['render a.json -o a.png --size 7681x10', /limit is 7680x4320/],
  ['render a.json -o a.png --at 1,2', /three numbers/],
  ['render a.json -o a.png --at 1,,NaN', /three numbers/],
  ['render a.json -o a.png --backend gpu', /auto, wasm, ts/],
  ['render a.json -o a.png --workers -1', /whole number/],
  ['render a.json -o a.png --workers 9999', /whole number from 0 to/],
  ['render a.json -o no/a.png', /folder does not exist/],
  ['render b.json -o a.png', /b\.json: error: There is no such file/],
  ['export a.json -o a.tar', /\.zip or \.html/],
  ['export . -o a.zip', /is a folder/],
  ['play b.json', /no such file/],
  ['replay a.replay', /no such file/],
])('the wrong call %j says why, exits with 2 and writes nothing', async (call, cause) => {
  const { bandcast, list } = folderWith({ 'a.json': jsonLevel() });
  const { code, out, err } = await bandcast(call);
  expect(err).toMatch(cause);
  expect(err).not.toMatch(/\n\s+at /);
  expect([code, out, list()]).toEqual([2, '', ['a.json']]);
});

test("control characters in a user's files, names and arguments never reach the terminal", async () => {
  const raw = '\u001b[2J\u009b\u202e\r';
  const file = `a${raw}.json`;
  const things = [{ x: 0, y: 0, type: raw }];
  const { bandcast } = folderWith({
    [file]: jsonLevel({ name: raw, things }),
    'b.cub': `${raw} 1`,
  });
  const calls = [
    ['check', file, 'b.cub'],
    ['check', file, 'b.cub', '--json'],
    ['export', file, '-o', `${raw}.zip`],
    ['replay', file],
    [raw],
  ];
  for (const call of calls) {
    const { out, err } = await bandcast(call);
    expect(out + err).toContain('\\u001b[2J');
    expect(out + err).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});

test('as a process it prints its result and exits with its code', () => {
  const path = folderWith({ 'a.json': '{' }).pathOf('a.json');
  const args = ['scripts/run.js', 'src/cli/main.ts', 'check', '--json', path];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, JSON.parse(stdout).files[0].file]).toEqual([1, path]);
});
