import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Behaviour } from '../../../game/rules/kinds.ts';
import { useApp } from '../../app.ts';
import { Button } from '../../ui/buttons.tsx';
import { changeRowsAfterAsking } from '../deleting.tsx';
import { Card, NameField, StepButton } from '../forms/inputs.tsx';
import { useShownOrder } from '../forms/order.ts';
import { type FieldProps, ObjectFields, summaryOf } from '../forms/schema-form.tsx';
import { type Schema, shapeOf } from '../forms/schemas.ts';
import { type Fields, freeName, withValueAt } from '../values.ts';
import { replaceState } from './rows.ts';

/** Every behaviour has these. */
const NEEDED = ['idle', 'chase'];

/** The table of a behaviour's states. */
export function StatesField(props: FieldProps & { behaviour: string }): JSX.Element {
  const app = useApp();
  const { project } = app.editor;
  const { behaviour, onChange } = props;
  const states = props.value as Behaviour['states'];
  const { schema, hint } = shapeOf(props.schema);
  const names = useShownOrder(Object.keys(states));
  const atFirst = useRef(names.length).current;
  const add = (): void =>
    onChange({ ...states, [freeName('state', (name) => Object.hasOwn(states, name))]: {} });
  const remove = (name: string): void =>
    changeRowsAfterAsking(app, { action: 'Remove', name }, (from) =>
      replaceState(from, behaviour, name, undefined),
    );
  return (
    <fieldset class="list wide" aria-label="States">
      <p class="muted">{hint}</p>
      {names.map((name, at) => {
        const state = states[name];
        const isNeeded = NEEDED.includes(name);
        const replace = (to: string): void => replaceState(project, behaviour, name, to);
        const ways = state.when?.map(({ next }) => `→ ${next}`) ?? [];
        return (
          <Card
            title={name}
            note={[summaryOf(state as Fields) || 'stands', ...ways].join(' ')}
            folded={at < atFirst}
            buttons={
              !isNeeded && <Button label="Remove" icon="Close" bare onClick={() => remove(name)} />
            }
          >
            {!isNeeded && <NameField label="State" value={name} onRename={replace} />}
            <ObjectFields
              schema={schema.value as Schema}
              value={state as Fields}
              onChange={(field, value) => onChange(withValueAt(states, [name, field], value))}
            />
          </Card>
        );
      })}
      <StepButton label="Add a state" icon="Plus" onClick={add} />
    </fieldset>
  );
}
