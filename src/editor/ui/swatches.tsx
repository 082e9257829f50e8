import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLOR } from '../../formats/shared/textures/textures.ts';
import { useApp } from '../app.ts';
import { openPicked } from '../transfer/opening.tsx';
import { Button } from './buttons.tsx';
import { Thumbnail } from './thumbnail.tsx';

interface Choosing {
  value: string | undefined;
  onChoose(name: string): void;
}

/** Swatches shown before the rest are asked for. A Tiled map can bring thousands. */
const PAGE = 120;

/** Where a name may break besides at a space or a hyphen: `old_wall`, `oldWall` and `wall01`. */
const WORD_START = /(?<=[_./])|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/u;
const LONG_WORD = /\p{L}{11}/u;

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** A titled grid of textures. It is one stop for Tab, and the arrow keys move within it. */
export function Swatches(
  props: Choosing & {
    title: string;
    names: string[];
    pictureOf?(name: string): string;
    children?: JSX.Element;
  },
): JSX.Element {
  const { title, value, onChoose } = props;
  const [shown, setShown] = useState(PAGE);
  const names = props.names.slice(0, shown);
  const stop = names.includes(value as string) ? value : names[0];
  return (
    <section>
      <h3>{title}</h3>
      <fieldset class="swatches" aria-label={title} onKeyDown={moveFocus}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={name === value}
            data-tip=""
            tabIndex={name === stop ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            <Thumbnail name={props.pictureOf?.(name) ?? name} />
            <Name name={name} />
          </button>
        ))}
        {props.children}
      </fieldset>
      {props.names.length > shown && (
        <Button label="Show more" onClick={() => setShown(shown + PAGE)} />
      )}
    </section>
  );
}

/** A name that breaks only between its words. With a long word it is set smaller. */
function Name({ name }: { name: string }): JSX.Element {
  const words = name.split(WORD_START);
  return (
    <span class={words.some((word) => LONG_WORD.test(word)) ? 'label long' : 'label'}>
      {words.flatMap((word) => [word, <wbr />])}
    </span>
  );
}

/** The project's own pictures, and a way to add one. */
export function OwnSwatches(props: Choosing): JSX.Element {
  const app = useApp();
  const { document } = app.editor;
  return (
    <Swatches {...props} title="Your pictures" names={document.ownPictures().reverse()}>
      <Button
        label="Add a picture"
        icon="Plus"
        bare
        class="add"
        hint="PNG, JPEG, GIF, WebP, BMP or XPM. Or drop one anywhere, even right on a wall."
        onClick={() => openPicked(app)}
      />
    </Swatches>
  );
}

/** A plain colour in place of a texture. */
export function ColorSwatch({ value = '', onChoose }: Choosing): JSX.Element {
  return (
    <label class="field">
      <span>Plain colour</span>
      <input
        type="color"
        value={COLOR.test(value) ? value : '#808080'}
        onChange={(event) => onChoose(event.currentTarget.value)}
      />
    </label>
  );
}

/** Moves the focus through a grid of buttons by the arrow keys. */
export function moveFocus(event: KeyboardEvent): void {
  const grid = event.currentTarget as HTMLElement;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const step = { ...STEPS, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  const buttons = [...grid.querySelectorAll('button')];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  event.preventDefault();
}
