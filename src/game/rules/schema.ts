// The definition of the tables' rows. It validates them, and the pack's JSON Schema and the
// editor's forms are made from it.

import * as v from 'valibot';
import { MONSTER_ACTIONS, type Rules } from './kinds.ts';

/** What a field is beyond its type. `v.getMetadata` reads it. */
export type FieldFacts = {
  /** What its text names: a row of a table, a picture, a sound, or a state of the behaviour. */
  refers?: keyof Rules | 'texture' | 'sound' | 'state';
  /**
   * A colour is 0xRRGGBB, or `#rrggbb`. A share is from 0 to 1. The editor rounds a count and ticks
   * to whole numbers, though a file may hold fractions.
   */
  unit?: 'count' | 'cells' | 'speed' | 'ticks' | 'radians' | 'share' | 'color';
};

const must = (what: string) => (issue: v.BaseIssue<unknown>) =>
  `must be ${what}, not ${issue.received}.`;

function between(least: number, most: number, what = `a number from ${least} to ${most}`) {
  const message = must(what);
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

const withFacts = <Schema extends v.GenericSchema>(schema: Schema, facts: FieldFacts) =>
  v.pipe(schema, v.metadata(facts));

/** Marks a number as one that counts something, such as pellets or points of health. */
export const asCount = <Schema extends v.GenericSchema>(schema: Schema) =>
  withFacts(schema, { unit: 'count' });

const required = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));

/** `null` leaves a field out, also one that the row would have from its `like`. */
const optional = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.nullish(required(schema, description));

const text = v.string(must('text'));
const flag = v.boolean(must('true or false'));
const amount = between(0, Number.MAX_VALUE, 'a finite number, 0 or more');
const count = asCount(amount);
const cells = withFacts(amount, { unit: 'cells' });
const speed = withFacts(amount, { unit: 'speed' });
const ticks = withFacts(amount, { unit: 'ticks' });
const radians = withFacts(amount, { unit: 'radians' });
const share = withFacts(between(0, 1), { unit: 'share' });
const narrow = must('above 0 and up to 0.5');
const radius = v.pipe(v.number(narrow), v.gtValue(0, narrow), v.maxValue(0.5, narrow));
const colored = must('a colour such as "#ff8000"');
const color = withFacts(
  v.union([amount, v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/, colored))], colored),
  { unit: 'color' },
);
const nameOf = (refers: FieldFacts['refers']) => withFacts(text, { refers });
const texture = nameOf('texture');
const sound = nameOf('sound');
const state = nameOf('state');
const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.picklist(options, must(`one of ${options.join(', ')}`));

const blast = v.strictObject({
  damage: required(amount, 'The harm at its middle.'),
  radius: required(cells, 'Cells at which the harm has fallen to nothing.'),
});

const glow = v.strictObject({
  color: required(color, 'Its colour.'),
  radius: required(cells, 'Cells at which it has faded to nothing.'),
  intensity: required(amount, 'At 1, a white light shows textures as they are.'),
});

const appearance = {
  texture: optional(texture, 'Its picture. Left out, the one named as the row, or its like’s.'),
  scale: optional(amount, 'Multiplies the size of its picture.'),
  tint: optional(color, 'Multiplies its colours.'),
  opacity: optional(share, 'From 0, unseen, to 1.'),
  blend: optional(oneOf(['normal', 'additive']), 'Additive adds it to what lies behind it.'),
  fullbright: optional(flag, 'Draws it unshaded.'),
  glow: optional(glow, 'A light that it gives.'),
};

const attack = {
  damage: required(amount, 'The harm of each pellet or projectile, give or take a fifth.'),
  range: required(cells, 'Cells that it reaches. A projectile flies on past it.'),
  pellets: optional(asCount(between(0, 1000)), 'How many it fires at once, in a fan. Left out, 1.'),
  spread: optional(radians, 'Radians to either side that a pellet may go.'),
  projectile: optional(nameOf('projectiles'), 'What it throws. Left out, it hits at once.'),
  shove: optional(cells, 'Cells that each pellet knocks its target back.'),
  pierce: optional(
    asCount(between(0, 16)),
    'How many bodies it passes through. It ignores their armour.',
  ),
  blast: optional(blast, 'Harm to all that is near where it hits, if it hits at once.'),
  flash: optional(nameOf('effects'), 'The effect that is shown at the attacker.'),
  effect: optional(nameOf('effects'), 'The effect where it hits. Left out, blood or a puff.'),
  mark: optional(texture, 'The picture that it leaves on a wall or a floor.'),
  sound: v.nullable(required(sound, 'The sound of the attack.')),
};

const attacks = v.array(
  v.strictObject({
    ...attack,
    windUp: required(ticks, 'Ticks from the first sign of it to the strike: the time to dodge.'),
    pause: required(ticks, 'The least ticks since the monster’s last attack.'),
    chance: optional(share, 'The chance that it is chosen, and not a later one. Left out, 1.'),
    burst: optional(
      asCount(between(1, 100)),
      'How many times it strikes in a row. Left out, once.',
    ),
    burstTicks: optional(ticks, 'Ticks between the strikes of a burst. Left out, 8.'),
    summon: optional(
      v.strictObject({
        type: required(nameOf('monsters'), 'The monster that appears.'),
        most: required(asCount(between(1, 32)), 'How many of them may be alive at once.'),
      }),
      'In place of a shot, a monster appears for each pellet.',
    ),
    state: optional(state, 'The state that makes the attack. Left out, attack.'),
  }),
);

const monsters = v.strictObject({
  name: optional(text, 'Shown on its health bar, and in the prompt to talk to it.'),
  health: required(count, 'The harm that kills it.'),
  speed: required(speed, 'Cells a second.'),
  radius: required(radius, 'Half its width: half a cell at most.'),
  height: required(cells, 'The height at which it can be hit.'),
  flinch: required(
    withFacts(amount, { unit: 'share' }),
    'The chance that a wound stops it for a moment and spoils its attack.',
  ),
  behaviour: optional(nameOf('behaviours'), 'Its table of states. Left out, hunter.'),
  attacks: required(attacks, 'It makes the first of these that is in range.'),
  standOff: optional(cells, 'With a clear shot, it comes no nearer than so many cells.'),
  flies: optional(flag, 'It hovers, and crosses pits and lava.'),
  armour: optional(share, 'The share of harm that it turns, but for blasts and piercing shots.'),
  boss: optional(flag, 'Shows its health bar while it is awake.'),
  phases: optional(
    v.array(
      v.strictObject({
        health: required(share, 'The share of its health at which the phase begins.'),
        speed: optional(speed, 'Its speed from then on.'),
        attacks: optional(attacks, 'Its attacks from then on.'),
        state: optional(state, 'A state that it enters as the phase begins.'),
      }),
    ),
    'What changes as it is wounded, from the most health to the least.',
  ),
  drop: optional(nameOf('items'), 'The item that it leaves where it dies.'),
  ...appearance,
  sounds: optional(
    v.strictObject({
      alert: optional(sound, 'When it notices the player.'),
      windUp: optional(sound, 'When it begins an attack.'),
      pain: optional(sound, 'When it flinches.'),
      death: optional(sound, 'When it dies.'),
      loop: optional(sound, 'All the while that it lives.'),
    }),
    'Its voice.',
  ),
});

const number = between(-Number.MAX_VALUE, Number.MAX_VALUE, 'a finite number');

/** The schemas of plain values, with messages that go on from a field's name. */
export const LEAVES = { text, flag, number, amount };

const bounds = v.strictObject({ min: v.optional(number), max: v.optional(number) });

/** The `if` of a transition or a choice. */
export const CONDITIONS_SCHEMA = v.record(
  text,
  v.union([number, bounds], must('a number, or an object with min or max')),
);

const transition = v.strictObject({
  near: optional(cells, 'The player is within so many cells.'),
  far: optional(cells, 'The player is further than so many cells.'),
  sees: optional(flag, 'Whether it has the player in sight.'),
  health: optional(share, 'It has this share of its health, or less.'),
  after: optional(ticks, 'It has been in this state for so many ticks.'),
  chance: optional(share, 'The chance at each try. There are six tries a second.'),
  if: optional(CONDITIONS_SCHEMA, 'Variables that must be so much, as in a trigger.'),
  next: required(state, 'The state that it goes to.'),
});

const behaviours = v.strictObject({
  friend: optional(flag, 'It is on the player’s side: nothing harms it, and it is no kill.'),
  states: required(
    v.record(
      text,
      v.strictObject({
        do: optional(oneOf(MONSTER_ACTIONS), 'What it does in each tick. Left out, it stands.'),
        pose: optional(text, 'The ending of the picture to show, such as walk in imp-walk.'),
        speed: optional(between(0, 20), 'Multiplies its speed.'),
        leap: optional(between(0, 20), 'Cells a second at which it jumps as the state begins.'),
        sound: optional(sound, 'Played as the state begins.'),
        ticks: optional(ticks, 'Ticks after which it goes to the next state.'),
        next: optional(state, 'The state after its ticks, attack or charge. Left out, chase.'),
        when: optional(v.array(transition), 'It takes the first of these ways out that holds.'),
      }),
    ),
    'Its states by name. It starts in idle, wakes into chase, and flinches in pain.',
  ),
});

const ammoType = optional(nameOf('ammo'), 'The kind of ammo. Left out, the common one.');

const weapons = v.strictObject({
  name: required(text, 'Shown in the HUD.'),
  texture: required(texture, 'The picture in the hand: a frame at rest, then those of an attack.'),
  ...attack,
  ammo: required(count, 'The ammo that each attack spends.'),
  ammoType,
  ticks: required(ticks, 'Ticks from one attack to the next.'),
  carried: optional(flag, 'The player has it from the start.'),
  silent: optional(flag, 'No monster hears it, and it does triple harm to an idle one.'),
  order: optional(number, 'Weapons with a lower one get the lower number keys. Left out, 0.'),
});

const items = v.strictObject({
  message: required(text, 'Shown when it is picked up.'),
  name: optional(text, 'Shown in the inventory. Left out, the name of the row.'),
  health: optional(count, 'The health that it gives.'),
  armour: optional(count, 'The armour that it gives.'),
  ammo: optional(count, 'The ammo that it gives.'),
  ammoType,
  weapon: optional(nameOf('weapons'), 'The weapon that it gives.'),
  key: optional(text, 'It opens the doors with this key, in this level.'),
  color: optional(color, 'The colour of its key, and of that key’s doors on the map.'),
  keep: optional(flag, 'It goes into the inventory, and adds 1 to the variable of its name.'),
  light: optional(
    v.strictObject({
      ...glow.entries,
      cone: optional(
        withFacts(between(0, 2 * Math.PI, 'radians from 0 to 2π'), { unit: 'radians' }),
        'The whole width of its beam, in radians. Left out, it shines all round.',
      ),
    }),
    'It is kept, and shines while the player has it.',
  ),
  ...appearance,
  sound: optional(sound, 'Played when it is picked up.'),
});

const ammo = v.strictObject({
  name: required(text, 'Shown in the HUD.'),
  most: required(count, 'The most that the player can carry.'),
  texture: optional(texture, 'Its picture in the HUD.'),
  takesOver: optional(
    v.strictObject({
      weapon: required(nameOf('weapons'), 'A weapon that spends the common ammo.'),
      worth: required(asCount(between(1, 1000)), 'So much common ammo becomes one of these.'),
    }),
    'In a game that has an item of this ammo, a weapon spends this and not the common ammo.',
  ),
});

const barrels = v.strictObject({
  health: required(count, 'The harm that sets it off.'),
  radius: required(radius, 'Half its width: half a cell at most.'),
  height: required(cells, 'The height at which it can be hit.'),
  blast: required(blast, 'Its explosion.'),
  effect: required(nameOf('effects'), 'The effect of its explosion.'),
  ...appearance,
});

const projectiles = v.strictObject({
  texture: required(texture, 'Its picture.'),
  scale: appearance.scale,
  speed: required(speed, 'Cells a second.'),
  homing: optional(radians, 'Radians a second that it turns toward its target.'),
  ticks: optional(ticks, 'Ticks after which it is gone. Left out, 1200.'),
  glow: appearance.glow,
  blast: optional(blast, 'Harm to all that is near where it hits.'),
  effect: required(nameOf('effects'), 'The effect where it hits.'),
  mark: attack.mark,
});

const effects = v.strictObject({
  ticks: required(ticks, 'Ticks that it lasts.'),
  texture: optional(texture, 'Its picture, whose frames play once.'),
  scale: appearance.scale,
  tint: appearance.tint,
  glow: optional(glow, 'A light that fades.'),
  sound: optional(sound, 'Played where a shot or a barrel makes it.'),
});

/** By table, the fields of a whole row. */
export const ROW_SCHEMAS = {
  monsters,
  weapons,
  items,
  barrels,
  projectiles,
  effects,
  ammo,
  behaviours,
} satisfies Record<keyof Rules, v.GenericSchema>;

/** Rows as a maker writes them, for a JSON Schema. `findRuleFaults` is what validates them. */
export function createRuleRowsSchema(): v.GenericSchema {
  const tables = Object.entries(ROW_SCHEMAS).map(([table, { entries }]) => {
    const like = optional(text, `The row of ${table} to start from. This one gives what differs.`);
    const row = v.partial(v.strictObject({ like, ...entries }));
    return [table, v.optional(v.record(text, row))];
  });
  return v.strictObject(Object.fromEntries(tables));
}
