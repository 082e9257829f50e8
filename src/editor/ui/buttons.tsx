import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useApp } from '../app.ts';
import type { Command } from '../command.ts';
import { Icon, type IconName } from './icons.tsx';

interface ButtonProps {
  /** Its name, and the title of its tooltip. It is written on the button unless that is `bare`. */
  label: string;
  icon?: IconName;
  bare?: boolean;
  hint?: string;
  shortcut?: string;
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Whether a double click counts as one click. In a dialog and in the forms of the game it always does. */
  once?: boolean;
  /** An error that it throws is shown to the user. */
  onClick(): unknown;
  children?: ComponentChildren;
}

/** Every button of the editor. */
export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, bare, hint, shortcut } = props;
  const app = useApp();
  return (
    <button
      type="button"
      class={`${props.class ?? ''} ${bare ? 'bare' : ''}`}
      aria-label={label}
      aria-description={hint}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control')}
      aria-pressed={props.pressed}
      data-tip={bare || hint || shortcut ? (shortcut ?? '') : undefined}
      disabled={props.disabled}
      onClick={({ detail, currentTarget }) => {
        // In a dialog, a double click would save twice, or answer the dialog that its first click opened.
        // In the forms of rows and triggers, it would also delete the next in the list.
        const once = props.once || currentTarget.closest('dialog, .game-view, .trigger');
        if (detail < 2 || !once) void app.attempt(props.onClick);
      }}
    >
      {icon && <Icon name={icon} />}
      {props.children}
      {!bare && <span class="label">{label}</span>}
    </button>
  );
}

/** A command's button: only its icon, unless it is `labelled`. */
export function CommandButton(props: {
  command: Command;
  labelled?: boolean;
  class?: string;
}): JSX.Element {
  const { name, icon, hint, keys, enabled, run } = props.command;
  const app = useApp();
  const disabled = useComputed(() => enabled?.(app.editor) === false).value;
  return (
    <Button
      {...{ icon, hint, disabled }}
      label={name}
      shortcut={keys[0]}
      bare={!props.labelled}
      class={props.class}
      onClick={() => run(app)}
    />
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: readonly (readonly [Value, label: string])[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<Value>({
  label,
  options,
  value,
  onChange,
}: SegmentsProps<Value>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, name]) => (
        <Button
          key={name}
          label={name}
          pressed={option === value}
          onClick={() => onChange(option)}
        />
      ))}
    </fieldset>
  );
}
