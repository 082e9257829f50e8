import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { samplesIn } from './samples.ts';

const read = (path) => readFileSync(path, 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);
const DOCS = readdirSync('docs').flatMap((name) =>
  name.endsWith('.md') ? join('docs', name) : [],
);
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS];

/** Each link of a page within the repository, as the file and the heading that it leads to. */
const linksOf = (page) =>
  found(read(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { file: path ? join(dirname(page), path) : page, anchor };
  });

const anchorsOf = (page) =>
  found(read(page).toLowerCase(), /^#+ (.+)/gm).map((heading) =>
    heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'),
  );

test.each(PAGES)('the links, files and scripts that %s names exist', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
  const files = found(read(page), /[` ]((?:assembly|docs|scripts|src|tests)\/[\w./-]*[\w/])/g);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  expect(found(read(page), /npm\s+run\s+(\w+(?::\w+)?)/g).filter((name) => !scripts[name])).toEqual(
    [],
  );
});

test('the README leads to every page', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(DOCS));
});

test("the README's ten lines are the maze, word for word", () => {
  expect(samplesIn(read('README.md'), 'html')).toContain(read('docs/examples/maze.html'));
});
