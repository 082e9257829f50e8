import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createMaintainer, createUser, drawing } from './user.ts';

test('the package builds itself when it is installed from a git URL', async () => {
  const [maintainer, user] = [await createMaintainer(), await createUser()];
  onTestFinished(() => Promise.all([maintainer.remove(), user.remove()]));
  await maintainer.run('git', 'init');
  await maintainer.run('git', 'add', '.');
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false'];
  await maintainer.run('git', ...settings.flatMap((one) => ['-c', one]), 'commit', '-qm', 'All');

  await user.install(`git+${pathToFileURL(maintainer.folder)}`);

  const printed = await user.node(`${drawing('bandcast')} console.log(JSON.stringify(drawn));`);
  expect(JSON.parse(printed)).toMatchObject({ backend: 'wasm', colorful: true });
  await user.write('hall.txt', 'E..X');
  await user.command('render', 'hall.txt', '-o', 'hall.png');
  expect(existsSync(join(user.folder, 'hall.png'))).toBe(true);
});
