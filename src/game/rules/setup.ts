// From a pack and a program's options to all that decides a run.

import { didYouMean, type Level } from '../../engine/index.ts';
import { typesOf } from './contents.ts';
import { addToVariable } from './counts.ts';
import { createRules } from './extend.ts';
import { addItem } from './items.ts';
import { type Rules, rowOf } from './kinds.ts';
import { createMechanics, DIFFICULTIES, type Difficulty, type Mechanics } from './mechanics.ts';
import type { Pack, PackPlayer, RuleRows } from './pack.ts';
import type { Counts, Loadout, Setup } from './state.ts';

/** What `startRun` takes. */
export interface RunOptions {
  /** Left out, `normal`. */
  difficulty?: Difficulty;
  /** Rows to add to the built-in tables and the pack's, or to put in place of theirs. */
  rules?: RuleRows;
  /** Starts the random stream. */
  seed?: number;
  /** The index of the level to begin with. Left out, 0. */
  stage?: number;
  /** What the player starts with, where it is not the usual. */
  loadout?: Partial<Loadout>;
  /** The variables that do not start at 0. */
  variables?: Readonly<Counts>;
}

/** Cells a second. A faster player would pass a cell between two ticks. */
const MOST_SPEED = 30;

/** The setup of a new run. It throws a `RangeError` that names the first fault. */
export function createSetup(pack: Pack, options: RunOptions): Setup {
  const { levels } = pack;
  const { difficulty = 'normal', seed = 1, stage = 0 } = options;
  if (levels.length === 0) throw new RangeError('A run needs at least one level.');
  if (!Object.hasOwn(DIFFICULTIES, difficulty)) {
    throw new RangeError(`The difficulty is easy, normal or hard, not "${difficulty}".`);
  }
  if (!Number.isInteger(stage) || !levels[stage]) {
    throw new RangeError(`The stage is from 0 to ${levels.length - 1}, not ${shown(stage)}.`);
  }
  const rules = splitAmmo(createRules(pack.rules, options.rules), levels, pack.player);
  const mechanics = mechanicsOf(difficulty, pack.player);
  const loadout = loadoutOf({ rules, mechanics }, pack.player, options);
  const heights = levels.map(() => null);
  return { difficulty, seed: seed | 0, firstStage: stage, rules, mechanics, loadout, heights };
}

/** Throws unless each name is that of a row. */
export function checkRows(rules: Rules, table: keyof Rules, names: readonly string[]): void {
  const unknown = names.find((name) => !Object.hasOwn(rules[table], name));
  if (unknown === undefined) return;
  const hint = didYouMean(String(unknown), Object.keys(rules[table]));
  throw new RangeError(`The rules have no ${table.replace(/s$/, '')} "${unknown}".${hint}`);
}

/** Moves each weapon that a kind of ammo `takesOver` to that kind, if the game has an item of it. */
function splitAmmo(
  rules: Rules,
  levels: readonly Level[],
  { items: given = [] }: PackPlayer,
): Rules {
  const types = [...given, ...levels.flatMap((level) => [...typesOf(level, rules)])];
  const found = new Set(types.map((type) => rowOf(rules.items, type)?.ammoType));
  let { weapons, items } = rules;
  for (const [ammoType, { takesOver }] of Object.entries(rules.ammo)) {
    if (!takesOver || !found.has(ammoType)) continue;
    const { weapon, worth } = takesOver;
    const move = <Kind extends { ammo?: number; ammoType?: string }>(kind: Kind): Kind =>
      kind.ammoType ? kind : { ...kind, ammoType, ammo: Math.ceil((kind.ammo ?? 0) / worth) };
    weapons = { ...weapons, [weapon]: move(weapons[weapon]) };
    items = Object.fromEntries(
      Object.entries(items).map(([name, item]) => [
        name,
        item.weapon === weapon ? move(item) : item,
      ]),
    );
  }
  return { ...rules, weapons, items };
}

function mechanicsOf(difficulty: Difficulty, given: PackPlayer): Mechanics {
  const mechanics = createMechanics(difficulty);
  const usual = mechanics.player;
  const { speed = usual.speed, health = usual.fullHealth } = given;
  if (!(speed >= 0 && speed <= MOST_SPEED)) {
    throw new RangeError(`A player's speed is from 0 to ${MOST_SPEED}, not ${shown(speed)}.`);
  }
  if (!(health > 0 && Number.isFinite(health))) {
    throw new RangeError(`A player's health is a finite number above 0, not ${shown(health)}.`);
  }
  const leastHealth = Math.ceil((health * usual.leastHealth) / usual.fullHealth);
  return { ...mechanics, player: { ...usual, speed, fullHealth: health, leastHealth } };
}

function loadoutOf(
  setup: Pick<Setup, 'rules' | 'mechanics'>,
  { weapons, items = [] }: PackPlayer,
  options: RunOptions,
): Loadout {
  const { rules, mechanics } = setup;
  const carried = Object.keys(rules.weapons).filter((name) => rules.weapons[name].carried);
  const { fullHealth: health, leastAmmo: ammo } = mechanics.player;
  const usual: Loadout = { health, ammo, weapons: [...(weapons ?? carried)], weapon: '' };
  checkRows(rules, 'items', items);
  for (const type of items) addItem(setup, usual, type);
  // Keys never go on from the first level.
  if (options.stage) delete usual.keys;
  const given = Object.entries(options.loadout ?? {}).filter(
    ([name, value]) => value !== undefined && LOADOUT_FIELDS.includes(name),
  );
  const loadout = structuredClone({ ...usual, ...Object.fromEntries(given) }) as Loadout;
  if (![loadout.weapons, loadout.keys ?? []].every(Array.isArray)) {
    throw new RangeError("A loadout's weapons and keys are lists of names.");
  }
  loadout.weapon ||= loadout.weapons.at(-1) ?? '';
  checkLoadout(rules, loadout, options.variables);
  for (const [name, value] of Object.entries(options.variables ?? {})) {
    addToVariable(loadout, name, value, 0);
  }
  return loadout;
}

const LOADOUT_FIELDS = 'health ammo weapons weapon armour stock variables keys'.split(' ');

function checkLoadout(rules: Rules, loadout: Loadout, variables: Readonly<Counts> = {}): void {
  const { health, ammo, armour = 0, stock = {}, weapons, weapon } = loadout;
  for (const [name, amount] of Object.entries({ health, ammo })) {
    if (typeof amount === 'number' && amount >= 0) continue;
    throw new RangeError(`A loadout's ${name} is a number, 0 or more, not ${shown(amount)}.`);
  }
  for (const [name, amount] of [['armour', armour] as const, ...Object.entries(stock)]) {
    if (Number.isFinite(amount) && amount >= 0) continue;
    throw new RangeError(
      `A loadout's ${name} is a finite number, 0 or more, not ${shown(amount)}.`,
    );
  }
  for (const [name, value] of Object.entries({ ...loadout.variables, ...variables })) {
    if (Number.isFinite(value)) continue;
    throw new RangeError(`The variable "${name}" is a finite number, not ${shown(value)}.`);
  }
  checkRows(rules, 'ammo', Object.keys(stock));
  checkRows(rules, 'weapons', weapons);
  if (weapon !== '' && !weapons.includes(weapon)) {
    throw new RangeError(`The player must hold a weapon that they carry, not "${weapon}".`);
  }
}

/** A value in a message. Text is quoted, so that "3" is not read as the number. */
function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
