// The palette of the chosen tool.

import type { JSX } from 'preact';
import { colorName, colorOf } from '../../formats/shared/textures/textures.ts';
import { useApp } from '../app.ts';
import { builtinsFor } from '../builtins.ts';
import { TriggerList } from '../pack/triggers/panel.tsx';
import { StampPalette } from '../stamps/palette.tsx';
import type { TEXTURE_CHOICES } from '../tools/context.ts';
import { room } from '../tools/room.ts';
import { kindOfThing, ownTypes } from '../tools/thing.ts';
import type { Tool } from '../tools/tool.ts';
import { Button, Segments } from './buttons.tsx';
import {
  BalconyOptions,
  BridgeOptions,
  bound,
  Choice,
  PillarOptions,
  RampOptions,
  RoofOptions,
  RoomOptions,
  WallOptions,
} from './options.tsx';
import { ColorSwatch, moveFocus, OwnSwatches, Swatches } from './swatches.tsx';
import { Thumbnail } from './thumbnail.tsx';

const SURFACES = { wall: 'Wall', floor: 'Floor', ceiling: 'Ceiling' } as const;

const LIGHT_COLORS = {
  Lamp: 0xffd9a0,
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

const ROOFS = ['roof-tiles', 'slates'];

/** The left side of the page. */
export function Sidebar(): JSX.Element {
  const { editor } = useApp();
  const tool = editor.tool.value;
  return (
    <aside class="sidebar">
      <section class="palette" aria-label="Palette" key={tool === room || tool.palette}>
        <Palette tool={tool} />
      </section>
    </aside>
  );
}

function Palette({ tool }: { tool: Tool }): JSX.Element {
  const { editor } = useApp();
  switch (tool.palette) {
    case 'paints':
      return (
        <>
          {tool === room && <RoomOptions />}
          <Paints all={tool === room} />
        </>
      );
    case 'walls':
      return (
        <Materials
          Options={WallOptions}
          choice="wall"
          groups={{ Walls: plain('wall'), 'Fences and glass': builtinsFor('pane') }}
        />
      );
    case 'pillars':
      return (
        <Materials Options={PillarOptions} choice="pillar" groups={{ Walls: plain('wall') }} />
      );
    case 'ramps':
    case 'balconies':
    case 'bridges': {
      const Options = { ramps: RampOptions, balconies: BalconyOptions, bridges: BridgeOptions }[
        tool.palette
      ];
      return (
        <Materials
          Options={Options}
          choice={tool.palette === 'bridges' ? 'bridge' : 'deck'}
          groups={{ Floors: plain('flat'), Walls: plain('wall') }}
        />
      );
    }
    case 'roofs': {
      const others = plain('flat').filter((name) => !ROOFS.includes(name));
      return (
        <Materials Options={RoofOptions} choice="roof" groups={{ Roofs: ROOFS, Floors: others }} />
      );
    }
    case 'triggers':
      return <TriggerList />;
    case 'stamps':
      return <StampPalette />;
    case 'doors':
      return <Groups choice="door" groups={{ 'Doors and their locks': builtinsFor('door') }} />;
    case 'panes':
      return <Groups choice="pane" groups={{ Windows: builtinsFor('pane') }} />;
    case 'things': {
      const own = ownTypes(editor.project);
      const groups = {
        'Your monsters and items': own.length > 0 ? own : undefined,
        Monsters: builtinsFor('monster'),
        'Keys and items': builtinsFor('item'),
        Decorations: builtinsFor('decoration'),
        'Paintings, signs and rugs': builtinsFor('picture'),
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
          {tool.viewHint && (
            <>
              <h3>In the 3D view</h3>
              <p class="muted">{tool.viewHint}</p>
            </>
          )}
        </>
      );
  }
}

function plain(use: 'wall' | 'flat'): string[] {
  return builtinsFor(use).filter((name) => !TOOL_PICTURES.includes(name));
}

function Materials({
  Options,
  ...groups
}: { Options(): JSX.Element } & Parameters<typeof Groups>[0]): JSX.Element {
  return (
    <>
      <Options />
      <Groups {...groups} />
    </>
  );
}

function Paints({ all }: { all: boolean }): JSX.Element {
  const { editor } = useApp();
  const choices = editor.choices.value;
  const { surface } = choices;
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
  choice: (typeof TEXTURE_CHOICES)[number] | 'thing';
  groups: Record<string, string[] | undefined>;
}): JSX.Element {
  const { editor } = useApp();
  const { value, onChange } = bound(editor, props.choice);
  const pictureOf =
    props.choice === 'thing' ? (name: string) => kindOfThing(editor, name).texture : undefined;
  const [first, ...others] = Object.entries(props.groups).map(
    ([title, names]) =>
      names && <Swatches key={title} {...{ title, names, value, pictureOf }} onChoose={onChange} />,
  );
  const own = <OwnSwatches value={value} onChoose={onChange} />;
  const isOwnFirst = props.choice in SURFACES || props.choice === 'thing';
  return <>{isOwnFirst ? [own, first, others] : [first, others, own]}</>;
}

function LightColors(): JSX.Element {
  const { value, onChange } = bound(useApp().editor, 'lightColor');
  return (
    <>
      <Choice
        label="Shines"
        name="spotlight"
        options={[
          [false, 'All round'],
          [true, 'Spotlight'],
        ]}
      />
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
