// The inputs that a pack's forms need beyond the inspector's.

import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useApp } from '../../app.ts';
import { type Binding, Field, SelectField } from '../../inspector/fields.tsx';
import { Button } from '../../ui/buttons.tsx';

interface Labelled {
  label: string;
  hint?: string;
}

/** A button whose edit is a whole undo step. */
export function StepButton({ onClick, ...props }: Parameters<typeof Button>[0]): JSX.Element {
  const { editor } = useApp();
  return <Button {...props} once onClick={() => editor.edit(onClick)} />;
}

/** Words of several lines. None is no value. */
export function ProseField(props: Binding<string | undefined> & Labelled): JSX.Element {
  return (
    <Field {...props} wide>
      <textarea
        rows={3}
        aria-label={props.label}
        value={props.value ?? ''}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value || undefined)}
      />
    </Field>
  );
}

/** A name that other things refer to. It changes, as one step, when the field is left or Enter is pressed. */
export function NameField(
  props: Labelled & { value: string; suggestions?: readonly string[]; onRename(to: string): void },
): JSX.Element {
  const app = useApp();
  const list = useId();
  const [draft, setDraft] = useState<string>();
  const commit = (input: HTMLInputElement): void => {
    const name = input.value.trim();
    setDraft(undefined);
    input.value = props.value;
    if (name && name !== props.value.trim()) app.editor.edit(() => props.onRename(name));
  };
  return (
    <Field {...props} wide>
      <input
        type="text"
        list={list}
        aria-label={props.label}
        autocapitalize="off"
        value={draft ?? props.value}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') currentTarget.value = props.value;
          if (key === 'Enter') commit(currentTarget);
        }}
        onBlur={({ currentTarget }) => commit(currentTarget)}
      />
      <datalist id={list}>
        {props.suggestions?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Field>
  );
}

/** One of some names. It can be left out only if `none` says what that means. */
export function ChoiceField(
  props: Binding<string | undefined> & Labelled & { names: readonly string[]; none?: string },
): JSX.Element {
  const { value, none } = props;
  const names = new Set([...props.names, ...(value === undefined ? [] : [value])]);
  const options = [...names].map((name): [string | undefined, string] => [name, name]);
  return <SelectField {...props} options={none ? [[undefined, none], ...options] : options} />;
}

/** A part of a form under a heading, with buttons beside that. With `folded`, it opens on a click. */
export function Card(props: {
  title: string;
  note?: string;
  hint?: string;
  folded?: boolean;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(!props.folded);
  return (
    <fieldset class="part wide" aria-label={props.title}>
      <header title={props.hint}>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <strong>{props.title}</strong>
          <span class="label muted">{props.note}</span>
        </button>
        {props.buttons}
      </header>
      {isOpen && <div class="group">{props.children}</div>}
    </fieldset>
  );
}

/** The buttons that move an item of a list, and take it out. */
export function ItemButtons<Item>(props: Binding<readonly Item[]> & { at: number }): JSX.Element {
  const { value, at, onChange } = props;
  const others = value.toSpliced(at, 1);
  const move = (by: number) => () => onChange(others.toSpliced(at + by, 0, value[at]));
  return (
    <>
      {at > 0 && <StepButton label="Move up" icon="Up" bare onClick={move(-1)} />}
      {at < others.length && <StepButton label="Move down" icon="Down" bare onClick={move(1)} />}
      <StepButton label="Remove" icon="Close" bare onClick={() => onChange(others)} />
    </>
  );
}
