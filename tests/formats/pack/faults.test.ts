import { expect, test } from 'vitest';
import { filesOfPack, loadPack } from '../../../src/formats/index.ts';
import { findNameFaults } from '../../../src/formats/pack/names.ts';
import { filesOf, jsonLevel } from '../fixtures.ts';
import { cellarFiles, PACK } from '../packs.ts';
import { openPack, saidOf, warningsOf } from './opening.ts';

test.each([
  ['cellar.json', '"say"', '"sya"', 'error unknown-action', '"say"'],
  ['cellar.json', '"ghost"', '"gohst"', 'error unknown-row', '"ghost"'],
  ['cellar.json', '"say": "Cold."', '"give": "celar-key"', 'error unknown-row', '"cellar-key"'],
  ['cellar.json', '"say": "Cold."', '"goTo": "celar"', 'error unknown-level', '"cellar"'],
  ['cellar.json', '"say": "Cold."', '"say": "", "open": "gaet"', 'warning unknown-tag', '"gate"'],
  [
    'cellar.json',
    '"say": "Cold."',
    '"order": { "tag": "hall", "state": "folow"',
    'error unknown-row',
    '"follow"',
    ' }',
  ],
  ['cellar.json', '"slam"', '"slma"', 'warning unknown-sound', '"slam"'],
  ['cellar.json', '"theme"', '"thme"', 'warning unknown-sound', '"theme"'],
  ['cellar.json', '"cellar"', '"celar"', 'warning unknown-door-key', '"cellar"'],
  ['cellar.json', '"cellar-key"', '"celar-key"', 'warning missing-image', '"cellar-key"'],
  ['pack.json', '"imp"', '"ipm"', 'error unknown-row', '"imp"'],
  ['pack.json', '"health": 10', '"drop": "medkit"', 'error unknown-row', '"medikit"'],
  [
    'pack.json',
    '"health": 10',
    '"sounds": { "pain": "slma"',
    'warning unknown-sound',
    '"slam"',
    ' }',
  ],
  ['pack.json', '"weapons": []', '"weapons": ["knif"', 'error unknown-row', '"knife"', ']'],
  ['pack.json', '"ending": "You got out."', '"logo": "gost"', 'warning missing-image', '"ghost"'],
  ['pack.json', '"ending"', '"endng"', 'warning unknown-key', '"ending"'],
  ['pack.json', '"cellar.json"', '"celar.json"', 'error missing-file', '"cellar.json"'],
  ['pack.json', '"audio/slam.wav"', '"audio/slam"', 'warning missing-sound', '"slam.wav"'],
])(
  'in %s, %s as %s is told with its place and the nearest name',
  async (file, from, to, kind, nearest, end = '') => {
    const files = cellarFiles({ [file]: [from, to + end] });
    const said = await saidOf(loadPack('pack.json', filesOf(files)));
    expect(said.map((each) => `${each.file} ${each.severity} ${each.code}`)).toEqual([
      `${file} ${kind}`,
    ]);
    const [{ message, line, column }] = said;
    expect(message).toContain(`Did you mean ${nearest}?`);
    const [wrong] = /"[^"]*"$/.exec(to);
    expect(files[file].split('\n')[line - 1].slice(column - 1, column - 1 + wrong.length)).toBe(
      wrong,
    );
  },
);

test('an empty pack.json is told as such', async () => {
  await expect(openPack({ 'pack.json': '\r\n' })).rejects.toThrow(/The file is empty/);
});

test('a file that is no sound is told by name, and the pack opens without it', async () => {
  const pack = await openPack({ 'audio/theme.ogg': 'fLaC' });
  expect([...pack.sounds.keys()]).toEqual(['slam']);
  expect(warningsOf(pack)).toMatchObject([
    { code: 'bad-sound', line: 7, message: expect.stringContaining('audio/theme.ogg') },
  ]);
});

test('the names of a pack in memory are checked too, and it can be stored with their faults', async () => {
  const pack = await openPack();
  expect(findNameFaults(pack)).toEqual([]);
  pack.rules = { monsters: { spectre: { like: 'imp' } } };
  pack.levels[0].things[0].texture = 'red-kye';
  for (const { textures } of [pack, ...pack.levels]) textures.delete('ghost');
  expect(
    findNameFaults(pack).map(({ code, level, path }) => `${code} ${level} ${path.join('.')}`),
  ).toEqual([
    'unknown-door-key 0 tiles.3.door.key',
    'unknown-row 0 triggers.0.do.2.spawn.type',
    'missing-image 0 things.0.texture',
  ]);
  pack.rules = { monsters: { ghost: { like: 'gone' } } };
  const again = await loadPack('pack.json', await filesOfPack(pack), { checksNames: false });
  expect(again.rules).toEqual(pack.rules);
});

test.each([
  ['monsters', '"health": 10 } }', '"health": 0 } }'],
  ['barrels', '"items":', '"barrels": { "keg": { "like": "barrel", "health": 0 } }, "items":'],
])('a row of %s with no health is a warning at that value', async (_, from, to) => {
  const said = warningsOf(await openPack({ 'pack.json': [from, to] }));
  expect(said).toMatchObject([{ severity: 'warning', code: 'no-health', file: 'pack.json' }]);
  const [{ line, column }] = said;
  expect(
    PACK.replace(from, to)
      .split('\n')
      [line - 1].slice(column - 1),
  ).toMatch(/^0 /);
});

test('a level with the name of an earlier one is a warning in its own file', async () => {
  const pack = await openPack({
    'pack.json': ['"cellar.json"', '"cellar.json", "attic.json"'],
    'attic.json': jsonLevel({ name: 'cellar', legend: { '.': {} }, map: ['.'] }),
  });
  expect(pack.levels.map(({ warnings }) => warnings)).toMatchObject([
    [],
    [{ code: 'duplicate-name', file: 'attic.json', message: expect.stringContaining('Level 1') }],
  ]);
  for (const level of pack.levels) level.name = '';
  expect(findNameFaults(pack)).toEqual([]);
});
