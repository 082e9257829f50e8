// Forms that are made from a schema: each field's label, hint, bounds and kind of input come from there.

import { createContext, type JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { toDegrees, toRadians } from '../../../engine/index.ts';
import type { Path } from '../../../game/rules/fields.ts';
import { useApp } from '../../app.ts';
import {
  type Binding,
  CheckField,
  ColorField,
  NumberField,
  SelectField,
  TextField,
  TextureField,
} from '../../inspector/fields.tsx';
import { rowNames } from '../rows/tables.ts';
import { SoundField } from '../sounds/field.tsx';
import { type Fields, withValueAt } from '../values.ts';
import { Card, ChoiceField, ItemButtons, StepButton } from './inputs.tsx';
import { firstValue, labelOf, type Schema, type Shape, shapeOf } from './schemas.ts';
import { ConditionsField } from './variables.tsx';

/** One field of an object. */
export interface FieldProps extends Binding<unknown> {
  name: string;
  schema: Schema;
  /** Left out, its name in words. */
  label?: string;
  /** The number that is meant when it is left out. */
  usual?: number;
  /** The way to its object from the form's own. */
  within?: Path;
}

/** What the fields of one form share. */
interface FormFacts {
  /** The states that a field may name. */
  states?: readonly string[];
  /** An input for a field of which the schema does not tell enough, or `null` for none. */
  inputFor?(props: FieldProps & { label: string; hint?: string }): JSX.Element | null | undefined;
}

/** Gives the fields within it their facts. */
export const FormContext = /* @__PURE__ */ createContext<FormFacts>({});

/** By unit, what follows a number's label, and the step of its arrows. */
const UNITS: Record<string, [suffix: string, step: number]> = {
  count: ['', 1],
  cells: [', cells', 0.1],
  speed: [', cells/s', 0.1],
  ticks: [', ticks', 1],
  radians: [' °', 1],
  share: [', 0–1', 0.05],
};
/** The fields without a unit whose arrows step by a tenth. */
const FINE = ['scale', 'intensity', 'radius', 'speed', 'leap', 'x', 'y', 'z', 'wait'];

const EITHER = [
  [undefined, 'Either way'],
  [true, 'Yes'],
  [false, 'No'],
] as const;

/** The fields of an object. Plain ones come first, then the parts that hold others. */
export function ObjectFields(props: {
  schema: Schema;
  value: Fields;
  within?: Path;
  onChange(name: string, value: unknown): void;
}): JSX.Element {
  const rank = ([name, given]: [string, Schema]): number => {
    const { item, entries, value, type } = shapeOf(given).schema;
    if (item || value) return 3;
    if (entries) return props.value[name] === undefined ? 4 : 2;
    return Number(type === 'boolean');
  };
  return (
    <>
      {Object.entries(props.schema.entries ?? {})
        .sort((a, b) => rank(a) - rank(b))
        .map(([name, schema]) => (
          <SchemaField
            key={name}
            {...{ name, schema }}
            within={props.within}
            value={props.value[name]}
            onChange={(value) => props.onChange(name, value)}
          />
        ))}
    </>
  );
}

/** The input for one field. */
export function SchemaField(given: FieldProps): JSX.Element | null {
  const { project } = useApp().editor;
  const { states = [], inputFor } = useContext(FormContext);
  const shape = shapeOf(given.schema);
  const { schema, isOptional, refers, unit } = shape;
  const hint = shape.hint?.replace('Radians', 'Degrees').replace('radians', 'degrees');
  const props = { ...given, label: given.label ?? labelOf(given.name), hint };
  const own = inputFor?.(props);
  if (own !== undefined) return own;
  const as = <Value,>(): typeof props & Binding<Value> => props as typeof props & Binding<Value>;
  const text = {
    ...as<string | undefined>(),
    onChange: (value?: string) => props.onChange(value ?? (isOptional ? undefined : '')),
  };
  const none = isOptional ? '–' : undefined;

  if (props.name === 'if') return <ConditionsField {...as<never>()} />;
  if (schema.item) return <ListField {...as<Fields[] | undefined>()} shape={shape} />;
  if (schema.entries) return <PartField {...as<Fields | undefined>()} shape={shape} />;
  if (unit === 'color') return <OptionalColor {...as<number | undefined>()} {...{ isOptional }} />;
  if (refers === 'sound') return <SoundField {...text} none={none ?? 'Usual'} />;
  if (refers === 'texture')
    return <TextureField {...text} uses={['effect', 'item', 'monster', 'hud']} none={none} />;
  if (refers) {
    const names = refers === 'state' ? states : rowNames(project, refers);
    return <ChoiceField {...text} {...{ names, none }} />;
  }
  if (schema.type === 'picklist')
    return <ChoiceField {...text} names={schema.options as string[]} none={none} />;
  if (schema.type === 'number') return <Quantity {...as<number | undefined>()} shape={shape} />;
  if (schema.type !== 'boolean') return <TextField {...text} />;
  // A way out tells "does not see the player" from "either way".
  if (props.name === 'sees') return <SelectField {...as<boolean | undefined>()} options={EITHER} />;
  const check = (on?: boolean): void => props.onChange(on || (isOptional ? undefined : false));
  return <CheckField {...as<boolean>()} onChange={check} />;
}

type Shaped<Value> = Binding<Value> & {
  name: string;
  label: string;
  hint?: string;
  shape: Shape;
} & Pick<FieldProps, 'usual' | 'within'>;

function Quantity({ name, label, hint, shape, ...bound }: Shaped<number | undefined>): JSX.Element {
  const unit = name === 'angle' ? 'radians' : shape.unit;
  const [suffix, step] = UNITS[unit ?? ''] ?? ['', FINE.includes(name) ? 0.1 : 1];
  const shown = (value: number): number => (unit === 'radians' ? toDegrees(value) : value);
  const stored = (value: number): number => (unit === 'radians' ? toRadians(value) : value);
  return (
    <NumberField
      label={label + suffix}
      name={label}
      placeholder={bound.usual?.toString()}
      hint={unit === 'ticks' ? `${hint} 60 ticks are a second.` : hint}
      {...{ step, whole: shape.isWhole, min: shown(shape.min), max: shown(shape.max) }}
      value={shown(bound.value ?? Number.NaN)}
      onChange={(value) => bound.onChange(stored(value))}
      onClear={shape.isOptional ? () => bound.onChange(undefined) : undefined}
    />
  );
}

/** A colour. If it can be left out, it shows `usual` until it is set. */
export function OptionalColor(
  props: Binding<number | undefined> & { label: string; isOptional: boolean; usual?: number },
): JSX.Element {
  const { label, value, onChange } = props;
  return (
    <div class={value === undefined && props.usual === undefined ? 'beside unset' : 'beside'}>
      <ColorField {...props} value={value ?? props.usual ?? 0xffffff} />
      {props.isOptional && value !== undefined && (
        <StepButton label={`Reset ${label}`} icon="Undo" bare onClick={() => onChange(undefined)} />
      )}
    </div>
  );
}

/** An object within another. One whose fields may all be left out is always there. */
function PartField(props: Shaped<Fields | undefined>): JSX.Element {
  const { project } = useApp().editor;
  const { label, hint, value, shape, onChange } = props;
  const first = firstValue(shape.schema, props.name, project) as Fields;
  const isAlwaysThere = Object.keys(first).length === 0;
  if (!value && !isAlwaysThere)
    return (
      <StepButton {...{ label, hint }} icon="Plus" class="plain" onClick={() => onChange(first)} />
    );
  const set = (name: string, inner: unknown): void => {
    const fields = withValueAt(value ?? {}, [name], inner);
    onChange(Object.keys(fields).length > 0 ? fields : undefined);
  };
  const remove = shape.isOptional && !isAlwaysThere && (
    <StepButton label="Remove" icon="Close" bare onClick={() => onChange(undefined)} />
  );
  return (
    <Card title={label} note={hint} buttons={remove}>
      <ObjectFields schema={shape.schema} value={value ?? {}} onChange={set} />
    </Card>
  );
}

/** A list of objects. Those that it has at first are folded, unless they are words to read. */
function ListField(props: Shaped<Fields[] | undefined>): JSX.Element {
  const { project } = useApp().editor;
  const { name, label, hint, shape, value = [] } = props;
  const schema = shape.schema.item as Schema;
  const atFirst = useRef(value.length).current;
  const word = labelOf(name === 'when' ? 'wayOut' : name.slice(0, -1));
  const onChange = (items: readonly Fields[]): void =>
    props.onChange(items.length > 0 || !shape.isOptional ? [...items] : undefined);
  const add = (): void => onChange([...value, firstValue(schema, name, project) as Fields]);
  return (
    <fieldset class="list wide" aria-label={label}>
      {value.map((item, at) => (
        <Card
          title={`${word} ${at + 1}`}
          note={summaryOf(item)}
          hint={hint}
          folded={at < atFirst && name !== 'choices'}
          buttons={<ItemButtons {...{ value, at, onChange }} />}
        >
          <ObjectFields
            schema={schema}
            value={item}
            within={[...(props.within ?? []), name, at]}
            onChange={(field, inner) => onChange(withValueAt(value, [at, field], inner))}
          />
        </Card>
      ))}
      <StepButton label={`Add ${word.toLowerCase()}`} hint={hint} icon="Plus" onClick={add} />
    </fieldset>
  );
}

/** The plain fields of an object, in a line. */
export function summaryOf(fields: Fields): string {
  const parts = Object.entries(fields).flatMap(([name, value]) => {
    if (value instanceof Object || value === '') return [];
    return name === 'text' ? `${value}` : `${labelOf(name).toLowerCase()} ${value}`;
  });
  return parts.join(' · ');
}
