// The inputs for variables: the conditions of an `if`, and the numbers of `set` and `add`.

import type { ComponentChildren, JSX } from 'preact';
import type { Conditions } from '../../../engine/index.ts';
import { HUGE } from '../../../formats/json/values.ts';
import { useApp } from '../../app.ts';
import { Refusal } from '../../document/document.ts';
import { type Binding, NumberField } from '../../inspector/fields.tsx';
import { freeName, withKeyRenamed, withValueAt } from '../values.ts';
import { variablesOf } from '../variables.ts';
import { NameField, StepButton } from './inputs.tsx';
import { useShownOrder } from './order.ts';

const RANGE = { min: -HUGE, max: HUGE, step: 1 };
const HINT =
  'Any name. A variable starts at 0, and lasts through the game. One with a kept item’s name counts that item.';

/** The variables that must be within bounds. None is no value. */
export function ConditionsField(props: Binding<Conditions | undefined>): JSX.Element {
  return (
    <Variables {...props} label="If" adding="Add a condition">
      {(given, set) => {
        const bounds = typeof given === 'number' ? { min: given } : given;
        const setBound = (end: 'min' | 'max', value: number | undefined): void => {
          const now = withValueAt(bounds, [end], value);
          set(now.max === undefined ? (now.min ?? now) : now);
        };
        return (['min', 'max'] as const).map((end) => (
          <NumberField
            key={end}
            label={end === 'min' ? 'At least' : 'At most'}
            {...RANGE}
            value={bounds[end] ?? Number.NaN}
            onChange={(value) => setBound(end, value)}
            onClear={() => setBound(end, undefined)}
          />
        ));
      }}
    </Variables>
  );
}

/** A number for each of some variables. */
export function CountsField(
  props: Binding<Readonly<Record<string, number>> | undefined> & { label: string },
): JSX.Element {
  return (
    <Variables {...props} label="Variable" adding="Add a variable">
      {(value, set) => <NumberField label={props.label} {...RANGE} value={value} onChange={set} />}
    </Variables>
  );
}

function Variables<Value>(
  props: Binding<Readonly<Record<string, Value | number>> | undefined> & {
    label: string;
    adding: string;
    children(value: Value | number, set: (value: Value | number) => void): ComponentChildren;
  },
): JSX.Element {
  const { value = {} } = props;
  const known = variablesOf(useApp().editor.project);
  const names = useShownOrder(Object.keys(value));
  const has = (name: string): boolean => Object.hasOwn(value, name);
  const set = (name: string, one: Value | number | undefined): void => {
    const all = withValueAt(value, [name], one);
    props.onChange(Object.keys(all).length > 0 ? all : undefined);
  };
  const rename = (from: string, to: string): void => {
    if (has(to)) throw new Refusal(`“${to}” is in this list already.`);
    props.onChange(withKeyRenamed(value, [], from, to));
  };
  return (
    <div class="list wide">
      {names.map((name) => (
        <div class="variable">
          <NameField
            label={props.label}
            hint={HINT}
            value={name}
            suggestions={known}
            onRename={(to) => rename(name, to)}
          />
          {props.children(value[name], (now) => set(name, now))}
          <StepButton
            label={`Remove ${name}`}
            icon="Close"
            bare
            onClick={() => set(name, undefined)}
          />
        </div>
      ))}
      <StepButton
        label={props.adding}
        icon="Plus"
        onClick={() => set(freeName(known[0], has), 1)}
      />
    </div>
  );
}
