// The inspector for selected cells. A field changes each cell that it applies to, and nothing else
// about that cell, so a mixed area can be edited one field at a time.

import type { JSX } from 'preact';
import { type Area, type Door, KEY_COLORS, LIMITS, type Tile } from '../../engine/index.ts';
import { FACES } from '../../engine/level/tile.ts';
import { useApp } from '../app.ts';
import { cellsIn } from '../document/areas.ts';
import { freshTag } from '../document/tags.ts';
import {
  floorNear,
  freshFloor,
  type Kind,
  kindOf,
  RISE,
  soleWallOf,
  withFloor,
  withHeights,
  withKey,
  withKind,
  withWalls,
} from '../document/tiles.ts';
import type { Editor } from '../editor.ts';
import { wallSwitch } from '../tools/switch.ts';
import { Button, Segments } from '../ui/buttons.tsx';
import {
  type Binding,
  CheckField,
  Group,
  NumberField,
  SelectField,
  TextField,
  TextureField,
  useTags,
} from './fields.tsx';

const KINDS: [Kind, string][] = [
  ['floor', 'Floor'],
  ['wall', 'Wall'],
  ['door', 'Door'],
  ['window', 'Window'],
  ['secret', 'Secret'],
];
const AXES = [
  [undefined, 'Auto'],
  ['x', 'West–east'],
  ['y', 'North–south'],
] as const;
const LOCKS = [
  [undefined, 'None'] as const,
  ...KEY_COLORS.map((key) => [key, `${capital(key)} key`] as const),
];
const HEIGHTS = { min: -LIMITS.height, max: LIMITS.height, step: RISE };

/** Binds a field of those selected cells that it applies to. */
type Bind = <Value>(
  get: (tile: Tile) => Value,
  set: (tile: Tile, value: Value) => Tile,
) => Binding<Value>;

/** Gives a `Bind` for the selected cells that pass a test, or nothing if none does. */
type Where = (applies: (tile: Tile) => unknown) => Bind | undefined;

/** Every field of a tile, for the cells of an area. */
export function CellsPanel({ area }: { area: Area }): JSX.Element {
  const { editor } = useApp();
  const where = selectedCells(editor, area);
  const all = where(() => true) as Bind;
  const ground = floorNear(editor.level, area) ?? freshFloor(editor.choices.value);
  const kind = all(kindOf, (tile, value) => withKind(tile, value, ground));
  return (
    <>
      <Segments
        label="Kind of cell"
        options={KINDS}
        value={kind.mixed ? undefined : kind.value}
        onChange={(value) => editor.edit(() => kind.onChange(value))}
      />
      <Mechanisms where={where} area={area} />
      <FloorAndCeiling where={where} />
      <Sides where={where} />
      <Group title="When it is entered or used">
        <CheckField
          label="Ends the level"
          {...all(
            (tile) => tile.exit === true,
            (tile, exit) => ({ ...tile, exit: exit || undefined }),
          )}
        />
        <CheckField
          label="Is a switch"
          {...all(
            (tile) => tile.switch !== undefined,
            (tile, on) => ({
              ...tile,
              switch: on
                ? (tile.switch ?? { target: freshTag(editor.level), texture: 'switch-on' })
                : undefined,
            }),
          )}
        />
        <TextField label="Message" {...all(...field('message'))} />
      </Group>
    </>
  );
}

function Mechanisms({ where, area }: { where: Where; area: Area }): JSX.Element {
  const { editor } = useApp();
  const [door, pane, push, lift, switches] = (
    ['door', 'pane', 'push', 'lift', 'switch'] as const
  ).map((name) => where((tile) => tile[name]));
  const tags = useTags();
  const tag = (bind: Bind): JSX.Element => (
    <TextField
      label="Tag"
      hint="The name that switches know it by."
      suggestions={tags}
      {...bind(...field('tag'))}
    />
  );
  const flag = (bind: Bind, name: 'open' | 'remote'): Binding<boolean> =>
    bind(
      (tile) => tile.door?.[name] === true,
      (tile, on) => ({ ...tile, door: { ...(tile.door as Door), [name]: on || undefined } }),
    );
  const link = (): void => {
    editor.pick(wallSwitch);
    editor.linking.value = { x: area.x, y: area.y };
  };
  return (
    <>
      {door && (
        <Group title="Door">
          <SelectField label="Lock" options={LOCKS} {...door((tile) => tile.door?.key, withKey)} />
          <SelectField label="Runs" options={AXES} {...door(...within('door', 'axis'))} />
          <TextureField
            label="Picture"
            uses={['door', 'wall']}
            {...door(...within('door', 'texture'))}
          />
          <TextureField
            label="Jambs"
            uses={['wall']}
            none="As the walls"
            {...door(...within('door', 'jamb'))}
          />
          <CheckField label="Starts open" {...flag(door, 'open')} />
          <CheckField label="Only by a switch" {...flag(door, 'remote')} />
          {tag(door)}
        </Group>
      )}
      {pane && (
        <Group title="Window">
          <TextureField label="Picture" uses={['pane']} {...pane(...within('pane', 'texture'))} />
          <SelectField label="Runs" options={AXES} {...pane(...within('pane', 'axis'))} />
        </Group>
      )}
      {push && (
        <Group title="Secret push wall">
          <NumberField
            label="Slides"
            hint="Cells that it slides back."
            min={1}
            max={LIMITS.mapSide}
            step={1}
            whole
            {...push(...within('push', 'cells'))}
          />
        </Group>
      )}
      {lift && (
        <Group title="Lift">
          <NumberField
            label="Travels to"
            {...HEIGHTS}
            {...lift((tile) => tile.lift?.to ?? 0, withLift)}
          />
          {tag(lift)}
        </Group>
      )}
      {switches && (
        <Group title="Switch">
          <TextField
            label="Target"
            hint="The tag of all that it works."
            suggestions={tags}
            {...switches<string | undefined>(
              (tile) => tile.switch?.target,
              (tile, target) => (target ? within('switch', 'target')[1](tile, target) : tile),
            )}
          />
          <TextureField
            label="Thrown"
            uses={['wall']}
            {...switches(...within('switch', 'texture'))}
          />
          {area.width * area.height === 1 && (
            <Button label="Link on the map" icon="Link" class="plain" onClick={link} />
          )}
        </Group>
      )}
    </>
  );
}

function FloorAndCeiling({ where }: { where: Where }): JSX.Element | null {
  const { document } = useApp().editor;
  const open = where((tile) => !tile.solid);
  if (!open) return null;
  const sky = open(...field('sky'));
  const openUp = (on = false): void => {
    sky.onChange(on);
    if (on) document.set({ sky: document.level.sky ?? 'sky-dusk' });
  };
  return (
    <Group title="Floor and ceiling">
      <NumberField
        label="Floor at"
        {...HEIGHTS}
        {...open(
          (tile) => tile.floor,
          (tile, floor) => withHeights(tile, floor, tile.ceiling),
        )}
      />
      <NumberField
        label="Ceiling at"
        {...HEIGHTS}
        {...open(
          (tile) => tile.ceiling,
          (tile, ceiling) => withHeights(tile, tile.floor, ceiling),
        )}
      />
      <TextureField
        label="Floor"
        uses={['flat', 'wall']}
        {...open((tile) => tile.floorTexture, withFloor)}
      />
      <TextureField label="Ceiling" uses={['flat', 'wall']} {...open(...field('ceilingTexture'))} />
      <NumberField
        label="Damage"
        hint="Health lost each second on this floor."
        min={0}
        max={1000}
        step={5}
        {...open(
          (tile) => tile.damage ?? 0,
          (tile, damage) => ({ ...tile, damage: damage || undefined }),
        )}
      />
      <CheckField label="Open to the sky" {...sky} onChange={openUp} />
      <CheckField
        label="Is a lift"
        {...open(
          (tile) => tile.lift !== undefined,
          (tile, on) =>
            on ? withLift(tile, tile.lift?.to ?? tile.floor + 1) : { ...tile, lift: undefined },
        )}
      />
    </Group>
  );
}

/** Walls and steps have separate fields, so that repainting the walls of an area leaves its steps alone. */
function Sides({ where }: { where: Where }): JSX.Element {
  const walls = where((tile) => tile.solid || tile.push);
  const open = where((tile) => !tile.solid);
  const faces = (bind: Bind): JSX.Element[] => {
    const one = bind((tile) => soleWallOf(tile) ?? '', withWalls);
    return [
      <div class="wide">
        <TextureField
          label="All sides"
          uses={['wall', 'flat']}
          {...one}
          mixed={one.mixed || !one.value}
        />
      </div>,
      ...FACES.map((face) => (
        <TextureField
          key={face}
          label={capital(face)}
          hint={`The side that points ${face}.`}
          uses={['wall', 'flat']}
          {...bind(...within('walls', face))}
        />
      )),
    ];
  };
  return (
    <>
      {walls && <Group title="Walls">{faces(walls)}</Group>}
      {open && (
        <Group title="Sides of its step">
          {where((tile) => !tile.solid && !tile.push) && faces(open)}
          <div class="wide">
            <TextureField
              label="Above"
              hint="Its sides above its ceiling, seen from a taller room."
              uses={['wall', 'flat']}
              none="As the sides"
              {...open(...field('upper'))}
            />
          </div>
        </Group>
      )}
    </>
  );
}

function selectedCells(editor: Editor, area: Area): Where {
  const { level } = editor;
  const cells = cellsIn(level, area);
  const tiles = [...new Set(cells.map((index) => level.cells[index]))].map(
    (index) => level.tiles[index],
  );
  return (applies) => {
    const some = tiles.filter(applies);
    if (some.length === 0) return undefined;
    return (get, set) => ({
      value: get(some[0]),
      mixed: some.some((tile) => get(tile) !== get(some[0])),
      onChange: (value) =>
        editor.amend((document) =>
          document.editCells(cells, (tile) => (applies(tile) ? set(tile, value) : tile)),
        ),
    });
  };
}

type Lens<Value> = [get: (tile: Tile) => Value, set: (tile: Tile, value: Value) => Tile];

function field<Name extends keyof Tile>(name: Name): Lens<Tile[Name]> {
  return [(tile) => tile[name], (tile, value) => ({ ...tile, [name]: value })];
}

/** A field of a part of the tile, which every tile that it is used on has. */
function within<
  Part extends 'door' | 'pane' | 'push' | 'switch' | 'walls',
  Name extends keyof Required<Tile>[Part],
>(part: Part, name: Name): Lens<Required<Tile>[Part][Name]> {
  return [
    (tile) => (tile as Required<Tile>)[part][name],
    (tile, value) => ({ ...tile, [part]: { ...tile[part], [name]: value } }),
  ];
}

function withLift(tile: Tile, to: number): Tile {
  return withHeights({ ...tile, lift: { to } }, tile.floor, tile.ceiling);
}

function capital(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
