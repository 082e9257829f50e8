// The toolbox, and beneath it the palette of the chosen tool.

import type { JSX } from 'preact';
import { colorName, colorOf } from '../../formats/shared/textures/textures.ts';
import { useApp } from '../app.ts';
import { builtinsFor } from '../builtins.ts';
import type { Editor } from '../editor.ts';
import type { Choices } from '../tools/context.ts';
import { TOOLS } from '../tools/index.ts';
import { room } from '../tools/room.ts';
import type { Tool } from '../tools/tool.ts';
import { Button, Segments } from './buttons.tsx';
import { ColorSwatch, moveFocus, OwnSwatches, Swatches } from './swatches.tsx';
import { Thumbnail } from './thumbnail.tsx';

const SURFACES = { wall: 'Wall', floor: 'Floor', ceiling: 'Ceiling' } as const;

const LIGHT_COLORS = {
  Lamplight: 0xffd9a0,
  White: 0xffffff,
  Fire: 0xff9040,
  Red: 0xff4030,
  Green: 0x60ff80,
  Cyan: 0x60e8ff,
  Blue: 0x6088ff,
  Violet: 0xc070ff,
};

/** The palette leaves these out: painted on, they would only look like a switch or an exit. */
const TOOL_PICTURES = ['switch', 'switch-on', 'exit', 'exit-pad', 'lift', 'jamb'];

/** The left side of the page. */
export function Sidebar(): JSX.Element {
  const { editor } = useApp();
  const tool = editor.tool.value;
  return (
    <aside class="sidebar">
      <div class="tools" role="toolbar" aria-label="Tools" onKeyDown={moveFocus}>
        {TOOLS.map((one) => (
          <Button
            key={one.name}
            label={one.name}
            icon={one.name}
            hint={one.hint}
            shortcut={one.key}
            pressed={one === tool}
            onClick={() => editor.pick(one)}
          />
        ))}
      </div>
      <section class="palette" aria-label="Palette" key={tool.palette}>
        <Palette tool={tool} />
      </section>
    </aside>
  );
}

function Palette({ tool }: { tool: Tool }): JSX.Element {
  const { editor } = useApp();
  switch (tool.palette) {
    case 'paints':
      return <Paints all={tool === room} />;
    case 'doors':
      return <Groups choice="door" groups={{ 'Doors and their locks': builtinsFor('door') }} />;
    case 'panes':
      return <Groups choice="pane" groups={{ Windows: builtinsFor('pane') }} />;
    case 'things': {
      const groups = {
        Monsters: builtinsFor('monster'),
        'Keys and items': builtinsFor('item'),
        Decorations: builtinsFor('decoration'),
      };
      return <Groups choice="thing" groups={groups} />;
    }
    case 'lights':
      return <LightColors />;
    case 'heights':
      return (
        <>
          <h3>Height</h3>
          <Segments
            label="What moves"
            options={[
              ['floor', 'Floor'],
              ['ceiling', 'Ceiling'],
              ['both', 'Both'],
            ]}
            {...bound(editor, 'moves')}
          />
          <Segments
            label="Which way"
            options={[
              [1, 'Raise'],
              [-1, 'Lower'],
            ]}
            {...bound(editor, 'direction')}
          />
          <p class="muted">
            A player climbs one quarter at a time. An orange edge on the map is too high to climb.
          </p>
        </>
      );
    default:
      return (
        <>
          <h3>{tool.name}</h3>
          <p class="muted">{tool.hint}</p>
        </>
      );
  }
}

function Paints({ all }: { all: boolean }): JSX.Element {
  const { editor } = useApp();
  const choices = editor.choices.value;
  const { surface } = choices;
  const plain = (use: 'wall' | 'flat'): string[] =>
    builtinsFor(use).filter((name) => !TOOL_PICTURES.includes(name));
  const groups = {
    wall: { Walls: plain('wall'), Floors: plain('flat') },
    floor: { Floors: plain('flat'), Walls: plain('wall') },
    ceiling: { 'Open sky': builtinsFor('sky'), Ceilings: plain('flat'), Walls: plain('wall') },
  }[surface];
  return (
    <>
      <fieldset
        class="segments paints"
        aria-label={all ? 'The room’s surfaces' : 'Surface to paint'}
      >
        {(Object.keys(SURFACES) as (keyof typeof SURFACES)[]).map((one) => (
          <Button
            key={one}
            label={SURFACES[one]}
            pressed={one === surface}
            onClick={() => editor.choose({ surface: one })}
          >
            <Thumbnail name={choices[one]} />
          </Button>
        ))}
      </fieldset>
      <Groups choice={surface} groups={groups} />
      <ColorSwatch
        value={choices[surface]}
        onChoose={(name) => editor.choose({ [surface]: name })}
      />
    </>
  );
}

function Groups(props: {
  choice: Choices['surface'] | 'door' | 'pane' | 'thing';
  groups: Record<string, string[] | undefined>;
}): JSX.Element {
  const { value, onChange } = bound(useApp().editor, props.choice);
  const [first, ...others] = Object.entries(props.groups).map(([title, names = []]) => (
    <Swatches key={title} title={title} names={names} value={value} onChoose={onChange} />
  ));
  const own = <OwnSwatches value={value} onChoose={onChange} />;
  const isPaint = props.choice in SURFACES;
  return <>{isPaint ? [own, first, others] : [first, others, own]}</>;
}

function LightColors(): JSX.Element {
  const { value, onChange } = bound(useApp().editor, 'lightColor');
  return (
    <>
      <h3>Colour of the light</h3>
      <fieldset class="swatches" aria-label="Colour of the light" onKeyDown={moveFocus}>
        {Object.entries(LIGHT_COLORS).map(([name, color]) => (
          <Button key={name} label={name} pressed={color === value} onClick={() => onChange(color)}>
            <span class="thumbnail glow" style={{ color: colorName(color) }} />
          </Button>
        ))}
      </fieldset>
      <label class="field">
        <span>Any colour</span>
        <input
          type="color"
          value={colorName(value)}
          onChange={(event) => onChange(colorOf(event.currentTarget.value))}
        />
      </label>
    </>
  );
}

function bound<Name extends keyof Choices>(
  editor: Editor,
  name: Name,
): { value: Choices[Name]; onChange(value: Choices[Name]): void } {
  return {
    value: editor.choices.value[name],
    onChange: (value) => editor.choose({ [name]: value }),
  };
}
