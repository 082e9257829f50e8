// One table of the game: its rows, the form of the chosen one, and its preview and pictures.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DEFAULT_BEHAVIOUR } from '../../../game/rules/behaviours.ts';
import { ROW_SCHEMAS } from '../../../game/rules/schema.ts';
import { type App, useApp } from '../../app.ts';
import type { Project } from '../../document/project.ts';
import { thing } from '../../tools/thing.ts';
import { Button } from '../../ui/buttons.tsx';
import { Thumbnail } from '../../ui/thumbnail.tsx';
import { changeRowsAfterAsking, deleteAfterAsking } from '../deleting.tsx';
import { Card, NameField, StepButton } from '../forms/inputs.tsx';
import { useShownOrder } from '../forms/order.ts';
import { type FieldProps, FormContext, ObjectFields, SchemaField } from '../forms/schema-form.tsx';
import { chosenRow } from '../sections.ts';
import { pictureOfRow } from './picture-names.ts';
import { RowPreview } from './preview.tsx';
import { addRow, isBuiltinRow, removeRow, renameRow, setRowField, wholeRow } from './rows.ts';
import { SheetFields } from './sheet-fields.tsx';
import { chooseRowPicture } from './sheets.ts';
import { StatesField } from './states.tsx';
import {
  ownRows,
  type RowPlace,
  rowNames,
  rulesOf,
  TABLE_WORDS,
  type Table,
  THING_TABLES,
} from './tables.ts';

function showRow({ section }: App, { table, name }: RowPlace): void {
  section.value = { name: table, row: name };
}

/** The page of a table. */
export function RowsPage({ table }: { table: Table }): JSX.Element {
  const app = useApp();
  const place = chosenRow(app.editor.project, table, app.section.value);
  const names = rowNames(app.editor.project, table);
  const builtins = names.filter((name) => isBuiltinRow({ table, name }));
  const own = useShownOrder(names.filter((name) => !builtins.includes(name)));
  return (
    <>
      <div class="row-list">
        <p class="muted">{TABLE_WORDS[table][1]}</p>
        <RowList title="Yours" names={own} chosen={place} />
        {own.length === 0 && (
          <p class="muted">None yet. Choose one below, and make a copy of it.</p>
        )}
        <RowList title="Built in" names={builtins} chosen={place} />
      </div>
      <RowForm place={place} />
      <div class="side">
        <RowPreview place={place} />
        {table !== 'behaviours' && (
          <div class="sheets">
            <SheetFields place={place} />
          </div>
        )}
      </div>
    </>
  );
}

function RowList(props: {
  title: string;
  names: readonly string[];
  chosen: RowPlace;
}): JSX.Element {
  const app = useApp();
  const { table } = props.chosen;
  const changed = ownRows(app.editor.project, table);
  return (
    <fieldset class="rows" aria-label={props.title}>
      <h3>{props.title}</h3>
      {props.names.map((name) => {
        const picture = pictureOfRow(app.editor, { table, name });
        return (
          <Button
            key={name}
            label={name}
            pressed={name === props.chosen.name}
            onClick={() => showRow(app, { table, name })}
          >
            {picture && <Thumbnail name={picture} />}
            {isBuiltinRow({ table, name }) && changed.includes(name) && <small>changed</small>}
          </Button>
        );
      })}
    </fieldset>
  );
}

function RowForm({ place }: { place: RowPlace }): JSX.Element {
  const app = useApp();
  const { project } = app.editor;
  const { table, name } = place;
  const row = wholeRow(project, place);
  const behaviour = table === 'behaviours' ? name : `${row.behaviour ?? DEFAULT_BEHAVIOUR}`;
  const states = Object.keys(rulesOf(project).behaviours[behaviour].states);
  // A renamed row keeps its inputs, so that the click that ends the typing is not lost.
  const shown = useRef({ name, key: 0 }).current;
  if (shown.name !== name) Object.assign(shown, { name, key: shown.key + 1 });
  const rename = (to: string): void => {
    renameRow(project, place, to);
    shown.name = to;
    showRow(app, { table, name: to });
  };
  const inputFor = (props: FieldProps): JSX.Element | undefined => {
    if (props.name === 'states') return <StatesField {...props} behaviour={name} />;
    if (props.name === 'name') return <SchemaField {...props} name="title" label="Shown as" />;
    return undefined;
  };
  return (
    <div class="form" key={shown.key}>
      <RowButtons place={place} />
      <div class="group">
        {isBuiltinRow(place) ? (
          <p class="muted wide">
            This is a built-in {TABLE_WORDS[table][0]}. A change here changes it throughout your
            game.
          </p>
        ) : (
          <NameField label="Name" hint="What the editor calls it." value={name} onRename={rename} />
        )}
        <FormContext.Provider value={{ states, inputFor }}>
          <ObjectFields
            schema={ROW_SCHEMAS[table]}
            value={row}
            onChange={(field, value) =>
              app.editor.amend(() =>
                field === 'texture'
                  ? chooseRowPicture(app.editor, place, value as string | undefined)
                  : setRowField(project, place, field, value),
              )
            }
          />
        </FormContext.Provider>
      </div>
      {table === 'monsters' && <MonsterStates {...{ place, behaviour, states }} />}
    </div>
  );
}

function RowButtons({ place }: { place: RowPlace }): JSX.Element {
  const app = useApp();
  const { editor, workspace } = app;
  const { project } = editor;
  const { table, name } = place;
  const isBuiltin = isBuiltinRow(place);
  const { like, name: title } = wholeRow(project, place);
  const remove = (from: Project): void => removeRow(from, place);
  const reset = (): void => changeRowsAfterAsking(app, { action: 'Reset', name }, remove);
  const put = (): void => {
    editor.choose({ thing: name });
    editor.pick(thing);
    workspace.value = 'map';
  };
  const addItem = (): void => {
    const gives = table === 'weapons' ? { weapon: name } : {};
    const ammoType = table === 'ammo' ? name : (wholeRow(project, place).ammoType as string);
    const like = { table: 'items', name: table === 'ammo' ? 'ammo' : 'shotgun' } as const;
    const fields = { ...gives, ammoType, message: `Picked up ${title}` };
    showRow(app, { table: 'items', name: addRow(project, like, fields, `${name}-item`) });
  };
  return (
    <div class="subject">
      <h2>
        {name} {typeof like === 'string' && <small class="muted">like {like}</small>}
      </h2>
      {THING_TABLES.includes(table) && (
        <Button label="Place it" icon="Thing" class="plain" onClick={put} />
      )}
      {(table === 'weapons' || table === 'ammo') && (
        <StepButton label="Make an item of it" icon="Plus" class="plain" onClick={addItem} />
      )}
      <StepButton
        label="Make a copy"
        icon="Copy"
        class={isBuiltin ? 'primary' : 'plain'}
        onClick={() => showRow(app, { table, name: addRow(project, place) })}
      />
      {!isBuiltin && (
        <Button
          label={`Delete ${name}`}
          icon="Delete"
          bare
          onClick={() => deleteAfterAsking(app, { kind: table, name }, remove)}
        />
      )}
      {isBuiltin && ownRows(project, table).includes(name) && (
        <Button label="Reset" icon="Undo" class="plain" onClick={reset} />
      )}
    </div>
  );
}

/** The way from a monster to its table of states. A built-in table is copied for it first. */
function MonsterStates(props: {
  place: RowPlace;
  behaviour: string;
  states: string[];
}): JSX.Element {
  const app = useApp();
  const { project } = app.editor;
  const table: RowPlace = { table: 'behaviours', name: props.behaviour };
  const open = (): void => {
    const name = isBuiltinRow(table) ? addRow(project, table, {}, props.place.name) : table.name;
    setRowField(project, props.place, 'behaviour', name);
    showRow(app, { ...table, name });
  };
  return (
    <Card title="States" note={props.states.join(', ')}>
      <StepButton label="Edit its states" class="plain" onClick={open} />
    </Card>
  );
}
