// The pages for the game as a whole: its title, ending and look, its player, and its levels.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PACK_SCHEMA } from '../../formats/pack/schema.ts';
import { ammoOf } from '../../game/rules/counts.ts';
import { createMechanics } from '../../game/rules/mechanics.ts';
import { HUD_PARTS, TALLY_PARTS } from '../../game/rules/pack.ts';
import { createSetup } from '../../game/rules/setup.ts';
import { applyColors, shownColors } from '../../game/ui/colors.ts';
import { paintTexture } from '../../game/ui/picture.ts';
import { useApp } from '../app.ts';
import { COMMANDS } from '../commands.tsx';
import type { PackSettings } from '../document/project.ts';
import { type Binding, Group, TextField, TextureField, WordsField } from '../inspector/fields.tsx';
import { Levels } from '../inspector/level.tsx';
import { CommandButton } from '../ui/buttons.tsx';
import { ProseField } from './forms/inputs.tsx';
import { OptionalColor, SchemaField } from './forms/schema-form.tsx';
import { labelOf, type Schema, shapeOf } from './forms/schemas.ts';
import { StoryFields } from './level-fields.tsx';
import { rowNames, rulesOf } from './rows/tables.ts';
import { SoundField } from './sounds/field.tsx';
import { valueAt, withValueAt } from './values.ts';

type Bound<Value> = Binding<Value> & { label: string; hint?: string; name: string; schema: Schema };

/** Binds a setting by its path, with the words and the schema that a pack's file has for it. */
function useSettings(): <Value>(...path: [keyof PackSettings, ...string[]]) => Bound<Value> {
  const { editor } = useApp();
  const { project } = editor;
  return (...path) => {
    const step = (outer: Schema, key: string): Schema =>
      shapeOf(outer).schema.entries?.[key] as Schema;
    const schema = path.reduce(step, PACK_SCHEMA as Schema);
    const [field] = path;
    const name = path[path.length - 1];
    const onChange = (value: unknown): void =>
      editor.amend(() =>
        project.set({ [field]: withValueAt(project.settings.value, path, value)[field] }),
      );
    const value = valueAt(project.settings.value, path) as never;
    return { label: labelOf(name), hint: shapeOf(schema).hint, name, schema, value, onChange };
  };
}

/** Some of a list of words, where to leave the list out means `usual`. */
function SomeOf(
  props: Bound<readonly string[] | undefined> & {
    words: readonly string[];
    usual: readonly string[];
  },
): JSX.Element {
  const { usual, value = usual } = props;
  const isUsual = (some: readonly string[]): boolean =>
    `${some.toSorted()}` === `${usual.toSorted()}`;
  // A list may hold a word twice, as for two boxes of ammo, and its order may matter.
  const set = (some: readonly string[]): void => {
    const now = [
      ...value.filter((word) => some.includes(word)),
      ...some.filter((word) => !value.includes(word)),
    ];
    props.onChange(isUsual(now) ? undefined : now);
  };
  return <WordsField {...props} value={value} onChange={set} />;
}

/** The title screen, the ending, the colours, and what the HUD and the tally show. */
export function TitlePage(): JSX.Element {
  const setting = useSettings();
  const title = setting<string>('title');
  const background = setting<number | undefined>('colors', 'background');
  return (
    <>
      <div class="form">
        <Group title="Title screen">
          <TextField {...title} onChange={(words = '') => title.onChange(words)} />
          <TextField {...setting('subtitle')} />
          <TextureField {...setting('logo')} uses={[]} none="None" />
          <SoundField {...setting('music')} hint="Of the title screen." use="music" none="Usual" />
        </Group>
        <Group title="The end">
          <ProseField {...setting('ending')} />
        </Group>
        <Group title="Colours of the menus and the HUD">
          {Object.entries(shownColors({ background: background.value })).map(([part, usual]) => (
            <OptionalColor key={part} {...setting('colors', part)} usual={usual} isOptional />
          ))}
        </Group>
        <Group title="What is shown">
          <SomeOf {...setting('hud')} label="HUD" words={HUD_PARTS} usual={HUD_PARTS} />
          <SomeOf {...setting('tally')} words={TALLY_PARTS} usual={TALLY_PARTS} />
        </Group>
      </div>
      <div class="side">
        <Screens />
      </div>
    </>
  );
}

/** The words and colours of the title and the ending, in small. */
function Screens(): JSX.Element {
  const { editor } = useApp();
  const { title, subtitle, logo, ending, colors } = editor.project.settings.value;
  const picture = logo === undefined ? undefined : editor.document.textureOf(logo);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => applyColors(element.current as HTMLElement, colors), [colors]);
  return (
    <>
      <div class="screens">
        <div ref={element}>
          <section aria-label="Preview of the title">
            {picture ? (
              <canvas ref={(canvas) => void (canvas && paintTexture(canvas, picture))} />
            ) : (
              <strong>{title || editor.documents.value[0].level.name}</strong>
            )}
            <p>{subtitle}</p>
          </section>
          <section aria-label="Preview of the ending">
            <strong>{ending ? 'The end' : 'Victory'}</strong>
            <p>{ending ?? 'You have found the way out.'}</p>
          </section>
        </div>
      </div>
      <div class="actions">
        <CommandButton command={COMMANDS.playGame} labelled class="plain" />
      </div>
    </>
  );
}

/** The player's speed and health, and what they start with. */
export function PlayerPage(): JSX.Element {
  const { project } = useApp().editor;
  const setting = useSettings();
  const weapons = rowNames(project, 'weapons');
  const carried = weapons.filter((name) => rulesOf(project).weapons[name].carried);
  const { speed, fullHealth } = createMechanics().player;
  return (
    <div class="form alone">
      <h2>The player</h2>
      <Group title="Body">
        <SchemaField {...setting('player', 'speed')} usual={speed} />
        <SchemaField {...setting('player', 'health')} usual={fullHealth} />
      </Group>
      <Group title="At the start">
        <SomeOf {...setting('player', 'weapons')} words={weapons} usual={carried} />
        <SomeOf {...setting('player', 'items')} words={rowNames(project, 'items')} usual={[]} />
      </Group>
      <AmmoWarnings />
      <p class="muted">
        With no weapon ticked, the player is unarmed. The lantern is a torch that shines where they
        look. Each level says whether they can run, jump and crouch.
      </p>
    </div>
  );
}

/** A line for each weapon that a new game gives the player with none of its ammo. */
function AmmoWarnings(): JSX.Element {
  const { rules, loadout } = createSetup(useApp().editor.project.contents(), {});
  const empty = loadout.weapons.filter((name) => {
    const { ammo, ammoType } = rules.weapons[name];
    return ammo > 0 && ammoOf({ player: loadout }, ammoType) === 0;
  });
  return (
    <>
      {empty.map((name) => (
        <p key={name} class="warning">
          “{name}” starts with no {rules.weapons[name].ammoType}. Tick an item that gives some, or
          place one in the level.
        </p>
      ))}
    </>
  );
}

/** The order of the levels, and the story and music of the open one. */
export function LevelsPage(): JSX.Element {
  return (
    <div class="form alone">
      <h2>Levels</h2>
      <Levels />
      <Group title="The chosen level" key={useApp().editor.levelIndex}>
        <StoryFields />
      </Group>
    </div>
  );
}
