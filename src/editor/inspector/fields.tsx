// The inspector's inputs. Each shows its edit as it is typed, and the edit becomes one undo step
// when the input is left: see `Inspector`.

import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { TextureUse } from '../../art/index.ts';
import { clamp, toDegrees, toRadians } from '../../engine/index.ts';
import { colorName, colorOf } from '../../formats/shared/textures/textures.ts';
import { useApp } from '../app.ts';
import { builtinsFor } from '../builtins.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog, useClose } from '../ui/dialog.tsx';
import { ColorSwatch, OwnSwatches, Swatches } from '../ui/swatches.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';

/** A value that an input shows and sets. It is `mixed` if the selected cells disagree on it. */
export interface Binding<Value> {
  value: Value;
  mixed?: boolean;
  onChange(value: Value): void;
}

type Props<Value, More = unknown> = Binding<Value> & More & { label: string; hint?: string };

/** Binds the fields of one object, given a way to change some of them. */
export function binder<Whole>(whole: Whole, change: (fields: Partial<Whole>) => void) {
  return <Name extends keyof Whole>(name: Name): Binding<Whole[Name]> => ({
    value: whole[name],
    onChange: (value) => change({ [name]: value } as unknown as Partial<Whole>),
  });
}

/** The tags that switches and their targets had when the level was last checked. */
export function useTags(): string[] {
  const { switches = [], targets = [] } = useApp().checker.result.value ?? {};
  return [...new Set([...switches, ...targets].map(({ tag }) => tag))];
}

/** Fields under a heading, two to a row. */
export function Group({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** An input with its label. */
export function Field(props: {
  label: string;
  hint?: string;
  wide?: boolean;
  children: JSX.Element | JSX.Element[];
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class={props.wide ? 'field wide' : 'field'} title={props.hint}>
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

/**
 * A number, kept within its range whatever is typed. `name` tells it from others with its label.
 * With `onClear` it can be left empty, and its value is then NaN. Without, an empty one keeps the
 * value that it had before the typing.
 */
export function NumberField(
  props: Props<
    number,
    { min: number; max: number; step: number; whole?: boolean; name?: string }
  > & { placeholder?: string; onClear?(): void },
): JSX.Element {
  const { min, max, step } = props;
  const [draft, setDraft] = useState<string>();
  const { history } = useApp().editor;
  const before = useRef<number>(undefined);
  const restore = (): void => {
    if (before.current !== undefined) props.onChange(before.current);
    // Cells that disagreed have no one value to go back to.
    history.revert();
  };
  const type = (text: string): void => {
    if (draft === undefined)
      before.current = props.mixed || Number.isNaN(props.value) ? undefined : props.value;
    setDraft(text);
    if (text === '') return void (props.onClear ?? restore)();
    const value = props.whole ? wholeNumberOf(text) : Number(text);
    props.onChange(clamp(value, min, max) || 0);
  };
  // The browser counts its steps from `min`, so `min` must be a multiple of the step.
  const least = Math.floor(min / step) * step;
  return (
    <Field {...props}>
      <input
        type="number"
        aria-label={props.name}
        {...{ max, step }}
        min={least}
        value={
          draft ?? (props.mixed || Number.isNaN(props.value) ? '' : Number(props.value.toFixed(4)))
        }
        placeholder={props.mixed ? 'mixed' : (props.placeholder ?? '')}
        onBeforeInput={typePointForComma}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onChange={() => setDraft(undefined)}
        onBlur={() => setDraft(undefined)}
      />
    </Field>
  );
}

/** Nobody gives a count three decimals, so 1.000 and 1,000 are a thousand. */
function wholeNumberOf(text: string): number {
  const hasThousands = /^-?[1-9]\d{0,2}\.(\d{3})+$/.test(text);
  return Math.round(Number(hasThousands ? text.replace('.', '') : text));
}

/** A browser that is set to English drops a comma from a number, so 2,5 would be 25. */
function typePointForComma(event: InputEvent): void {
  if (!event.data?.includes(',') || event.data.includes('.')) return;
  event.preventDefault();
  // A number input tells nothing of its caret, so only this command can type there.
  document.execCommand('insertText', false, event.data.replaceAll(',', '.'));
}

/** An angle, shown in degrees. */
export function AngleField({ value, onChange }: Binding<number>): JSX.Element {
  return (
    <NumberField
      label="Facing °"
      hint="Degrees clockwise from east: 90 is south."
      {...{ min: -360, max: 360, step: 15 }}
      value={toDegrees(value)}
      onChange={(degrees) => onChange(toRadians(degrees))}
    />
  );
}

/** A line of text. An empty one is no value. */
export function TextField(
  props: Props<string | undefined, { suggestions?: string[] }>,
): JSX.Element {
  const list = useId();
  const [draft, setDraft] = useState<string>();
  return (
    <Field {...props} wide>
      <input
        type="text"
        list={list}
        value={draft ?? (props.mixed ? '' : (props.value ?? ''))}
        placeholder={props.mixed ? 'mixed' : ''}
        onInput={({ currentTarget: { value } }) => {
          setDraft(value);
          props.onChange(value || undefined);
        }}
        onChange={() => setDraft(undefined)}
        onBlur={() => setDraft(undefined)}
      />
      <datalist id={list}>
        {props.suggestions?.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </Field>
  );
}

/** A checkbox for each of some words. */
export function WordsField<Word extends string>(
  props: Props<readonly Word[], { words: readonly Word[] }>,
): JSX.Element {
  const { words, value } = props;
  const set = (word: Word, on?: boolean): void =>
    props.onChange(words.filter((one) => (one === word ? on : value.includes(one))));
  return (
    <fieldset class="field wide" aria-label={props.label} title={props.hint}>
      <span>{props.label}</span>
      <div class="words">
        {words.map((word) => (
          <CheckField
            key={word}
            label={capital(word)}
            value={value.includes(word)}
            onChange={(on) => set(word, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** A word with its first letter a capital. */
export function capital(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** A checkbox. */
export function CheckField(props: Props<boolean | undefined>): JSX.Element {
  return (
    <label class="check" title={props.hint}>
      <input
        type="checkbox"
        checked={!props.mixed && props.value === true}
        indeterminate={props.mixed ?? false}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** One of a few values. */
export function SelectField<Value>(
  props: Props<Value, { options: readonly (readonly [Value, string])[] }>,
): JSX.Element {
  const { options } = props;
  return (
    <Field {...props}>
      <select
        aria-label={props.label}
        value={props.mixed ? '' : options.find(([value]) => value === props.value)?.[1]}
        onChange={({ currentTarget }) => props.onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([, name]) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </Field>
  );
}

/** A colour. */
export function ColorField(props: Props<number>): JSX.Element {
  return (
    <Field {...props}>
      <input
        type="color"
        value={colorName(props.value)}
        onInput={({ currentTarget }) => props.onChange(colorOf(currentTarget.value))}
      />
    </Field>
  );
}

/** A fraction from 0 to 1, on a slider. */
export function SliderField(props: Props<number>): JSX.Element {
  return (
    <Field {...props}>
      <input
        type="range"
        {...{ min: 0, max: 1, step: 0.01 }}
        value={props.value}
        onInput={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
      />
    </Field>
  );
}

const USE_TITLES: Record<TextureUse, string> = {
  picture: 'Paintings, signs and rugs',
  wall: 'Walls',
  flat: 'Floors and ceilings',
  door: 'Doors',
  pane: 'Windows',
  sky: 'Skies',
  decoration: 'Decorations',
  item: 'Keys and items',
  monster: 'Monsters',
  pose: 'Poses',
  effect: 'Effects',
  hud: 'Weapons in hand',
};

type TextureProps = Props<string | undefined, { uses: TextureUse[]; none?: string }>;

/** A texture, chosen in a dialog. It can be left out only if `none` says what that means. */
export function TextureField(props: TextureProps): JSX.Element {
  const { dialog } = useApp();
  const name = props.mixed ? undefined : props.value;
  const shown = props.mixed ? 'mixed' : (name ?? props.none);
  const ask = (): void => {
    dialog.value = <TextureDialog {...props} />;
  };
  return (
    <Field {...props}>
      <button type="button" class="texture" aria-label={`${props.label}: ${shown}`} onClick={ask}>
        {name && <Thumbnail name={name} />}
        <span class={name ? 'label' : 'label muted'}>{shown}</span>
      </button>
    </Field>
  );
}

function TextureDialog({ label, value, uses, none, onChange }: TextureProps): JSX.Element {
  const { editor } = useApp();
  const close = useClose();
  const choose = (name: string | undefined): void => {
    close();
    editor.edit(() => onChange(name));
  };
  return (
    <Dialog title={label}>
      {none && (
        <Button
          label={none}
          class="plain"
          pressed={value === undefined}
          onClick={() => choose(undefined)}
        />
      )}
      <OwnSwatches value={value} onChoose={choose} />
      {uses.map((use) => (
        <Swatches
          key={use}
          title={USE_TITLES[use]}
          names={builtinsFor(use)}
          value={value}
          onChoose={choose}
        />
      ))}
      <ColorSwatch value={value} onChoose={choose} />
    </Dialog>
  );
}
