import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { firstValue, shapeOf } from '../../src/editor/pack/forms/schemas.ts';
import { addLevel, duplicateOf, removeLevel, renameLevel } from '../../src/editor/pack/levels.ts';
import { startDemo } from '../../src/editor/pack/rows/demo.ts';
import { guessGrid, sheetOf, withGrid } from '../../src/editor/pack/rows/grids.ts';
import { describeLostOrders } from '../../src/editor/pack/rows/lost-orders.ts';
import {
  addRow,
  removeRow,
  renameRow,
  replaceState,
  setRowField,
  wholeRow,
} from '../../src/editor/pack/rows/rows.ts';
import { addSheets } from '../../src/editor/pack/rows/sheets.ts';
import { addSounds, removeSound, renameSound } from '../../src/editor/pack/sounds/sounds.ts';
import { describeUses } from '../../src/editor/pack/uses.ts';
import { CHECKS, dependsOnOthers } from '../../src/editor/problems/check.ts';
import { findGameProblems } from '../../src/editor/problems/game.ts';
import { contentsOf, partsOf } from '../../src/editor/storage/parts.ts';
import { gameOf } from '../../src/editor/transfer/saving.ts';
import { decodeImage, loadPack, writeZip } from '../../src/formats/index.ts';
import { TABLES } from '../../src/game/rules/extend.ts';
import { BUILTIN_RULES, createPack } from '../../src/game/rules/index.ts';
import { ROW_SCHEMAS } from '../../src/game/rules/schema.ts';
import { twoRooms, use } from './fixtures.ts';
import { sheetPng, wav } from './media.ts';

const GHOST = { table: 'monsters', name: 'ghost' };
const CANDLE = { table: 'items', name: 'candle' };

/** An editor of two rooms with some triggers, and some fields of a pack. */
function editorOf(fields = {}, triggers = []) {
  const editor = new Editor(createPack({ levels: [{ ...twoRooms().level, triggers }], ...fields }));
  const run = (change, ...values) => editor.edit(() => change(editor.project, ...values));
  return { editor, run, rules: () => editor.project.settings.value.rules };
}

const haunted = (triggers) =>
  editorOf({ rules: { monsters: { ghost: { like: 'imp' } } } }, triggers);

test('a copy of a row holds only what differs, and can lose what its like has', () => {
  const { editor, run, rules } = editorOf();
  const place = { table: 'monsters', name: 'my-zombie' };
  run(addRow, { table: 'monsters', name: 'zombie' });
  run(setRowField, place, 'health', 5);
  run(setRowField, place, 'speed', 9);
  run(setRowField, place, 'speed', BUILTIN_RULES.monsters.zombie.speed);
  run(setRowField, place, 'drop', undefined);
  expect(rules().monsters).toEqual({ 'my-zombie': { like: 'zombie', health: 5, drop: null } });
  const lantern = { table: 'items', name: 'lantern' };
  const { cone, ...allRound } = BUILTIN_RULES.items.lantern.light;
  run(setRowField, lantern, 'light', allRound);
  expect(wholeRow(editor.project, lantern).light).toEqual(allRound);
  run(removeRow, lantern);
  expect(Object.keys(rules())).toEqual(['monsters']);
});

test('a whole row under a built-in name takes nothing from the built-in one when it is edited', () => {
  const { editor, run } = editorOf({ rules: { items: { medikit: { message: 'Dust' } } } });
  const place = { table: 'items', name: 'medikit' };
  run(setRowField, place, 'armour', 3);
  expect(wholeRow(editor.project, place)).toEqual({ message: 'Dust', armour: 3 });
});

test.each(TABLES)('each part that a form adds to a row of %s is valid', (table) => {
  const { editor, run } = editorOf();
  const place = { table, name: Object.keys(BUILTIN_RULES[table])[0] };
  for (const [field, given] of Object.entries(ROW_SCHEMAS[table].entries)) {
    const { item, entries } = shapeOf(given).schema;
    if (!item && !entries) continue;
    const first = firstValue(item ?? given, field, editor.project);
    run(setRowField, place, field, item ? [first] : first);
    expect(wholeRow(editor.project, place)[field]).toEqual(item ? [first] : first);
  }
  expect(editor.notice.value).toBeUndefined();
});

test('a renamed item keeps its things, triggers, variable, heirs and place with the player', () => {
  const triggers = (name) => [
    { on: 'pickup', type: name, if: { [name]: 2 }, do: [{ give: name }, { add: { [name]: -1 } }] },
  ];
  const pack = (name) => ({
    rules: {
      items: { [name]: { like: 'note', keep: true }, stub: { like: name } },
      monsters: { ghost: { like: 'imp', drop: name } },
    },
    player: { items: [name, 'ammo'] },
  });
  const { editor, run } = editorOf(pack('candle'), triggers('candle'));
  use(editor, 'Thing', [[3, 3]], { thing: 'candle' });
  editor.project.stamps.value = [structuredClone(editor.level)];
  run(renameRow, CANDLE, 'taper');
  expect(editor.project.stamps.value[0].things[0].type).toBe('taper');
  expect(editor.project.settings.value).toMatchObject(pack('taper'));
  expect(editor.level).toMatchObject({
    things: [{ type: 'taper', texture: 'note' }],
    triggers: triggers('taper'),
  });
});

test.each(['imp', 'medikit', 'torch', 'decoration'])('a monster cannot be renamed %s', (name) => {
  const { editor, run, rules } = haunted();
  run(renameRow, GHOST, name);
  expect(editor.notice.value.text).toContain('Choose another name');
  expect(Object.keys(rules().monsters)).toEqual(['ghost']);
});

test('a deleted monster takes its things, actions and summonings with it, and its heir keeps its values', () => {
  const spawn = { spawn: { type: 'ghost', x: 3.5, y: 3.5 } };
  const talk = (actions) => ({ dialogue: { text: '', choices: [{ text: '', do: actions }] } });
  const attack = { damage: 1, range: 1, sound: 'claw', windUp: 1, pause: 1 };
  const monsters = {
    ghost: { like: 'imp', health: 7, sounds: { alert: 'gong' } },
    wraith: {
      like: 'ghost',
      sounds: { pain: 'chime' },
      attacks: [{ ...attack, summon: { type: 'ghost', most: 1 } }],
    },
  };
  const { editor, run, rules } = editorOf({ rules: { monsters } }, [
    { on: 'death', type: 'ghost', do: [spawn] },
    { on: 'start', do: [spawn, talk([spawn, { say: 'Hello' }]), spawn] },
  ]);
  for (const thing of ['ghost', 'wraith']) use(editor, 'Thing', [[3, 3]], { thing });
  expect(describeUses(editor.project, { kind: 'monsters', name: 'ghost' })).toEqual([
    '1 thing in “Untitled”',
    '2 triggers in “Untitled”',
    'the monster “wraith”',
  ]);
  run(removeRow, GHOST);
  expect(editor.level.things.map(({ type }) => type)).toEqual(['wraith']);
  expect(editor.level.triggers).toEqual([{ on: 'start', do: [talk([{ say: 'Hello' }])] }]);
  expect(rules().monsters).toEqual({
    wraith: { like: 'imp', health: 7, sounds: { alert: 'gong', pain: 'chime' }, attacks: [attack] },
  });
});

test.each([
  ['deleted', 'stalker'],
  ['reset', 'coward'],
])(
  'an order goes with its state when the behaviour is %s, so the zip still opens',
  async (_, name) => {
    const orders = ['loom', 'chase'].map((state) => ({ order: { tag: 'it', state } }));
    const { states } = BUILTIN_RULES.behaviours.coward;
    const row = { like: 'coward', states: { loom: states.chase } };
    const { editor, run } = editorOf({ rules: { behaviours: { [name]: row } } }, [
      { on: 'start', do: orders },
    ]);
    run(removeRow, { table: 'behaviours', name });
    const zip = await writeZip(editor.project.toPack());
    const { levels } = await loadPack('a.zip', new Map([['a.zip', zip]]));
    expect(levels[0].triggers[0].do).toEqual([orders[1]]);
  },
);

test('a behaviour is used by the triggers that order a state which only it has', () => {
  const order = (state) => ({ on: 'start', do: [{ order: { tag: 'it', state } }] });
  const { chase } = BUILTIN_RULES.behaviours.coward.states;
  const behaviours = {
    stalker: { like: 'coward', states: { loom: chase, lurk: chase } },
    coward: { like: 'coward', states: { cower: chase } },
    sneak: { like: 'coward', states: { lurk: chase } },
  };
  const orders = ['loom', 'lurk', 'chase', 'flee', 'cower', 'cower'].map(order);
  const { editor } = editorOf({ rules: { behaviours } }, orders);
  const usesOf = (name) =>
    describeLostOrders(editor.project, (from) => removeRow(from, { table: 'behaviours', name }));
  expect(usesOf('stalker')).toEqual(['1 trigger in “Untitled”']);
  expect(usesOf('sneak')).toEqual([]);
  expect(usesOf('coward')).toEqual(['2 triggers in “Untitled”']);
});

test('a picture is used by the row that shows it because it has the same name', () => {
  const rules = { monsters: { ghost: { like: 'imp' } } };
  const { editor } = editorOf({ rules });
  expect(describeUses(editor.project, { kind: 'texture', name: 'ghost' })).toEqual([
    'the monster “ghost”',
  ]);
});

test('the ways to a state follow it when it is renamed, and go when it is deleted', () => {
  const { editor, run } = editorOf();
  const statesNow = () => wholeRow(editor.project, { table: 'behaviours', name: 'coward' }).states;
  run(replaceState, 'coward', 'flee', 'hide');
  expect(statesNow()).toMatchObject({
    chase: { when: [{ next: 'hide' }] },
    pain: { next: 'hide' },
  });
  run(replaceState, 'coward', 'hide', undefined);
  expect([statesNow().chase.when, statesNow().pain.next, statesNow().hide]).toEqual([
    [],
    undefined,
    undefined,
  ]);
});

test('all that plays a sound follows its new name, and is silent once it is deleted', () => {
  const playing = (name) => ({
    music: name,
    rules: { weapons: { bell: { like: 'knife', sound: name } } },
  });
  const { editor, run, rules } = editorOf(playing('toll'), [
    { on: 'start', do: [{ sound: 'toll' }] },
  ]);
  addSounds(editor, new Map([['audio/toll.wav', wav(8)]]));
  editor.edit((document) => document.set({ music: 'toll' }));
  run(renameSound, 'toll', 'knell');
  expect(editor.project.settings.value).toMatchObject(playing('knell'));
  expect(editor.level).toMatchObject({ music: 'knell', triggers: [{ do: [{ sound: 'knell' }] }] });
  run(removeSound, 'knell');
  expect([editor.level.music, editor.level.triggers[0].do]).toEqual([undefined, []]);
  expect(rules().weapons.bell).toEqual({ like: 'knife' });
});

test('sounds that are too large together, or are no sounds, are refused whole', () => {
  const { editor } = editorOf();
  const add = (bytes) => () =>
    addSounds(
      editor,
      new Map([
        ['a.wav', wav(8)],
        ['b.wav', bytes],
      ]),
    );
  expect(add(Uint8Array.of(1, 2, 3))).toThrow('b.wav cannot be used');
  expect(add(wav(40 * 2 ** 20))).toThrow('may come to 40 MB');
  expect(editor.project.sounds.value.size).toBe(0);
});

test('a trigger that goes to a level follows its new name, and ends its own level once that is removed', () => {
  const first = { ...twoRooms().level, triggers: [{ on: 'start', do: [{ goTo: 'Crypt' }] }] };
  const editor = new Editor([first, { ...twoRooms().level, name: 'Crypt' }]);
  editor.show(editor.documents.value[1]);
  for (const name of ['', 'Untitled', 'Vault']) editor.amend(() => renameLevel(editor, name));
  expect(first.triggers[0].do).toEqual([{ goTo: 'Vault' }]);
  removeLevel(editor);
  expect(first.triggers[0].do).toEqual([{ finish: true }]);
});

test('a duplicate of a project goes to its own first level, which has a new name', () => {
  const { editor } = editorOf({}, [{ on: 'start', do: [{ goTo: 'Untitled' }] }]);
  const [copy] = duplicateOf(editor.project).levels;
  expect([copy.name, copy.triggers[0].do]).toEqual([
    'Untitled (copy)',
    [{ goTo: 'Untitled (copy)' }],
  ]);
  expect([editor.level.name, editor.level.triggers[0].do]).toEqual([
    'Untitled',
    [{ goTo: 'Untitled' }],
  ]);
});

test('an added level has a name that no other has', () => {
  const editor = new Editor([{ ...twoRooms().level, name: 'Level 2' }]);
  addLevel(editor);
  expect(editor.level.name).toBe('Level 3');
});

test('two levels cannot be given one name if a trigger goes to either', () => {
  const first = { ...twoRooms().level, triggers: [{ on: 'start', do: [{ goTo: 'Crypt' }] }] };
  const editor = new Editor([first, { ...twoRooms().level, name: 'Crypt' }]);
  for (const [index, name] of ['Crypt', 'Untitled'].entries()) {
    editor.show(editor.documents.value[index]);
    editor.edit(() => renameLevel(editor, name));
    expect(editor.notice.value.text).toContain(`“${name}”`);
    expect(editor.documents.value.map(({ level }) => level.name)).toEqual(['Untitled', 'Crypt']);
  }
});

test.each([
  [1, 1],
  [4, 1],
  [6, 1],
  [40, 1],
  [3, 8],
])('a sheet of %i frames and %i facings is known by its gaps', async (frames, facings) => {
  const image = await decodeImage(sheetPng([9, 9, 9], frames, facings));
  expect(guessGrid(image)).toEqual({ frames, facings });
});

test('sheets that are dropped together become a monster’s poses, and its placed things show them', async () => {
  const { editor } = haunted();
  use(editor, 'Thing', [[3, 3]], { thing: 'ghost' });
  const files = new Map([
    ['art/Ghost_Walk.png', sheetPng([1, 0, 0], 4, 8)],
    ['art/ghost.png', sheetPng([2, 0, 0])],
  ]);
  await addSheets(editor, GHOST, files);
  expect(editor.level.things[0].texture).toBe('ghost');
  const { textures } = contentsOf(structuredClone(partsOf(editor.project.contents())), 1);
  const walk = textures.get('ghost-walk');
  expect([walk.images.length, walk.facings, walk.height]).toEqual([
    32,
    8,
    textures.get('ghost').height,
  ]);
  expect(withGrid(walk, sheetOf(walk), { frames: 2, facings: 1 }).images[0].width).toBe(64);
  editor.undo();
  expect([editor.level.things[0].texture, editor.project.textures.value.size]).toEqual(['imp', 0]);
});

test.each([
  [['baddie'], ['ghost']],
  [
    ['Freddie', 'Freddie-die'],
    ['ghost', 'ghost-die'],
  ],
  [
    ['baddie', 'baddiewalk', 'myPain', 'die'],
    ['ghost', 'ghost-die', 'ghost-pain', 'ghost-walk'],
  ],
])('a file is for a pose only if that is a word of its name: %j', async (names, pictures) => {
  const { editor } = haunted();
  const files = new Map(names.map((name) => [`${name}.png`, sheetPng([1, 0, 0])]));
  await addSheets(editor, GHOST, files);
  expect([...editor.project.textures.value.keys()].sort()).toEqual(pictures);
});

test('a picture for a copy of a row leaves the picture of the original alone', async () => {
  const { editor, run } = haunted();
  await addSheets(editor, GHOST, new Map([['a.png', sheetPng([1, 0, 0])]]));
  const original = editor.document.textureOf('ghost');
  run(addRow, GHOST);
  const copy = { ...GHOST, name: 'my-ghost' };
  await addSheets(editor, copy, new Map([['die.png', sheetPng([3, 0, 0])]]));
  expect(editor.notice.value.text).toContain('standing picture of its own');
  await addSheets(editor, copy, new Map([['b.png', sheetPng([2, 0, 0])]]));
  expect([...editor.project.textures.value.keys()]).toEqual(['ghost', 'my-ghost']);
  expect(editor.document.textureOf('ghost')).toBe(original);
});

test.each([
  ['monsters', 'imp', /^dead · 0 health · [1-9]\d* harm done/],
  ['behaviours', 'coward', /^flee/],
  ['items', 'lantern', /Picked up a lantern/],
  ['weapons', 'knife', /Target: 0 health/],
  ['ammo', 'shells', /Shells: 48/],
])('the preview of one of the %s shows what it does', async (table, name, words) => {
  const demo = await startDemo({ rules: {}, textures: new Map() }, { table, name });
  const captions = [];
  while (demo.advance()) captions.push(demo.caption());
  expect(captions).toContainEqual(expect.stringMatching(words));
});

test('a project is exported as plain levels until it has something that they cannot hold', () => {
  const { editor } = editorOf();
  editor.edit(() => editor.project.set({ colors: {}, subtitle: undefined }));
  expect(gameOf(editor)).toHaveLength(1);
  editor.edit(() => editor.project.set({ player: { weapons: [] } }));
  expect(gameOf(editor).player).toEqual({ weapons: [] });
});

test('a name that means nothing leads to where it is written', () => {
  const rules = { monsters: { ghost: { like: 'imp', sounds: { alert: 'wial' } } } };
  const { editor } = editorOf({ rules, music: 'nope' }, [{ on: 'start', do: [{ sound: 'gogn' }] }]);
  expect(findGameProblems(editor.project.contents(), new Map())).toMatchObject([
    { section: { name: 'title' } },
    { section: { name: 'monsters', row: 'ghost' } },
    { level: 0, trigger: 0, message: expect.stringMatching(/^Trigger 1: .*"gong"/) },
  ]);
});

test('a level that reads a variable is checked with the level that sets it', () => {
  const levelOf = (trigger) => ({ ...twoRooms().level, triggers: [{ on: 'start', ...trigger }] });
  const first = levelOf({ do: [{ set: { lit: 1 } }, { finish: true }] });
  const second = levelOf({ if: { lit: 1 }, do: [{ finish: true }] });
  expect([first, second].map(dependsOnOthers)).toEqual([false, true]);
  expect(CHECKS.checkLevel(second).problems).not.toEqual([]);
  expect(CHECKS.checkTogether([first, second], {})).toEqual([]);
});
