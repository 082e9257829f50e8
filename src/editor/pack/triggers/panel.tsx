// The triggers of the open level: their list, and the form of the open one.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TRIGGER_EVENTS, type Trigger } from '../../../engine/index.ts';
import { TRIGGER } from '../../../formats/json/trigger-schema.ts';
import { tagsOf } from '../../../formats/shared/names.ts';
import { useApp } from '../../app.ts';
import { Refusal } from '../../document/document.ts';
import { SelectField } from '../../inspector/fields.tsx';
import { Button } from '../../ui/buttons.tsx';
import { ChoiceField, NameField, StepButton } from '../forms/inputs.tsx';
import { SchemaField } from '../forms/schema-form.tsx';
import { rowNames } from '../rows/tables.ts';
import { ActionList, bindPath, TagField } from './actions.tsx';
import { ACTIONS, type ActionName, describeEvent, EVENTS, withEvent } from './kinds.ts';
import { renameTag } from './targets.ts';
import { addTrigger, setInTriggers, trigger as tool } from './tool.ts';

const EVENT_OPTIONS = TRIGGER_EVENTS.map((on) => [on, EVENTS[on].label] as const);

/** Triggers that are listed before the rest are asked for. */
const PAGE = 100;

/** The inspector's tab: the open trigger, or else the list. */
export function TriggersPanel(): JSX.Element {
  const { editor } = useApp();
  const index = editor.trigger.value?.index ?? -1;
  const open: Trigger | undefined = editor.level.triggers[index];
  return open ? <TriggerForm key={index} index={index} trigger={open} /> : <TriggerList />;
}

/** The level's triggers, and the ways to add one that is for no place. */
export function TriggerList(): JSX.Element {
  const app = useApp();
  const { editor } = app;
  const { triggers } = editor.level;
  const [shown, setShown] = useState(PAGE);
  const add = (added: Trigger) => () => addTrigger(editor, added);
  return (
    <>
      {editor.tool.value === tool ? (
        <p class="muted">{tool.hint}</p>
      ) : (
        <Button
          label="Add one on the map"
          icon="Trigger"
          class="plain"
          onClick={() => editor.pick(tool)}
        />
      )}
      <div class="actions">
        <StepButton
          label="At the start"
          icon="Plus"
          class="plain"
          onClick={add({ on: 'start', do: [] })}
        />
        <StepButton
          label="Timer"
          icon="Plus"
          class="plain"
          onClick={add({ on: 'timer', seconds: 5, do: [] })}
        />
      </div>
      <fieldset class="rows levels triggers" aria-label="Triggers of this level">
        {triggers.slice(0, shown).map((each, index) => (
          <Button
            label={`${index + 1}. ${describeEvent(each)}`}
            pressed={index === editor.trigger.value?.index}
            onClick={() => app.openTrigger(index)}
          >
            <small class="muted label">
              {each.do
                .map((action) => ACTIONS[Object.keys(action)[0] as ActionName].label)
                .join(', ') || 'Does nothing yet'}
            </small>
          </Button>
        ))}
      </fieldset>
      {triggers.length > shown && (
        <Button label="Show more" onClick={() => setShown(shown + PAGE)} />
      )}
    </>
  );
}

function TriggerForm({ index, trigger }: { index: number; trigger: Trigger }): JSX.Element {
  const { editor } = useApp();
  const { on, tag } = trigger;
  const { target, tables } = EVENTS[on];
  const field = (name: 'seconds' | 'repeat' | 'if', label?: string): JSX.Element => {
    const { entries } = TRIGGER;
    const schema = name === 'seconds' ? entries.seconds.wrapped : entries[name];
    return <SchemaField {...{ name, label, schema }} {...bindPath(editor, [index, name])} />;
  };
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void form.current?.parentElement?.scrollTo(0, 0), []);
  const close = (): void => {
    editor.cancelGesture();
    editor.trigger.value = undefined;
  };
  const remove = (): void => {
    setInTriggers(editor, [index], undefined);
    editor.document.setSignal(editor.trigger, undefined);
  };
  const rename = (to: string): void => {
    if (tagsOf(editor.level).has(to))
      throw new Refusal(`Something else has the tag “${to}”. Choose another.`);
    renameTag(editor, tag as string, to);
  };
  return (
    <div class="trigger" ref={form}>
      <div class="subject">
        <h2>Trigger {index + 1}</h2>
        <StepButton
          label="Duplicate"
          icon="Copy"
          bare
          onClick={() => addTrigger(editor, trigger)}
        />
        <StepButton label="Delete this trigger" icon="Delete" bare onClick={remove} />
        <Button label="Back to the list" icon="Close" bare onClick={close} />
      </div>
      <div class="group">
        <div class="wide">
          <SelectField
            label="When"
            options={EVENT_OPTIONS}
            value={on}
            onChange={(event) => bindPath(editor, [index]).onChange(withEvent(trigger, event))}
          />
        </div>
        {target && <TagField path={[index, 'tag']} target={target} none="Any" />}
        {target && tag !== undefined && (
          <NameField
            label="Its tag"
            hint="Renames it throughout the level."
            value={tag}
            onRename={rename}
          />
        )}
        {tables && (tag === undefined || trigger.type !== undefined) && (
          <ChoiceField
            label="Of type"
            names={rowNames(editor.project, ...tables)}
            none="Any"
            {...bindPath(editor, [index, 'type'])}
          />
        )}
        {on === 'timer' && field('seconds')}
        {on !== 'start' && field('repeat', 'Fires every time')}
        {field('if')}
        <ActionList label="Then" path={[index, 'do']} />
        {(trigger.if || !!trigger.else?.length) && (
          <ActionList label="Otherwise" path={[index, 'else']} />
        )}
      </div>
    </div>
  );
}
