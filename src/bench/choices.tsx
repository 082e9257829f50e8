import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

interface Props<Choice> {
  title: string;
  all: readonly Choice[];
  chosen: Signal<Choice[]>;
  hint?(choice: Choice): string;
}

/**
 * A group of checkboxes. The chosen values keep the order of `all`. Without `autocomplete="off"`, a
 * browser puts back the ticks of an earlier visit, and sends no event.
 */
export function Choices<Choice extends string | number>({
  title,
  all,
  chosen,
  hint,
}: Props<Choice>): JSX.Element {
  const toggle = (choice: Choice): void => {
    chosen.value = all.filter((each) => chosen.value.includes(each) !== (each === choice));
  };
  return (
    <fieldset>
      <legend>{title}</legend>
      {all.map((choice) => (
        <label key={choice}>
          <input
            type="checkbox"
            autocomplete="off"
            value={choice}
            checked={chosen.value.includes(choice)}
            onChange={() => toggle(choice)}
          />
          {choice} <small>{hint?.(choice)}</small>
        </label>
      ))}
    </fieldset>
  );
}
