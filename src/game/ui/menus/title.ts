import { builtinTexture, prepareBuiltinTextures } from '../../../art/index.ts';
import type { Texture } from '../../../engine/index.ts';
import type { Difficulty } from '../../rules/index.ts';
import { afterPaint, el } from '../dom.ts';
import { DIFFICULTY_NAMES } from '../wording.ts';
import type { Menu } from './host.ts';
import { button, choice, controlsFor, type Item, type Items } from './widgets.ts';

interface TitleProps {
  title: string;
  /** Comes first, if there is a run to go on with. */
  resume: Item | undefined;
  difficulty: Difficulty;
  setDifficulty(difficulty: Difficulty): void;
  newGame(): void;
  /** These follow New game. */
  items: Items;
  links: readonly { label: string; href: string }[];
}

/** The name "Bandcast" is a picture. Any other title is text. */
function logoOf(title: string): HTMLElement | string {
  if (title !== 'Bandcast') return title;
  const canvas = el('canvas', { role: 'img', ariaLabel: title });
  // The logo must be fetched or painted, so the menu shows first.
  void afterPaint().then(async () => {
    await prepareBuiltinTextures(['logo']);
    const [{ width, height, pixels }] = (builtinTexture('logo') as Texture).images;
    const image = new ImageData(new Uint8ClampedArray(pixels), width);
    Object.assign(canvas, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
  });
  return canvas;
}

/** The title screen. */
export function titleMenu(props: TitleProps): Menu {
  const difficulties = Object.entries(DIFFICULTY_NAMES) as [Difficulty, string][];
  const difficulty = choice('Difficulty', difficulties, props.difficulty, props.setDifficulty);
  const items = el(
    'nav',
    {},
    ...controlsFor([props.resume]),
    el('div', 'group', button('New game', props.newGame), difficulty),
    ...controlsFor(props.items),
  );
  const links = el(
    'div',
    'links',
    ...props.links.map(({ label, href }) => el('a', { href }, label)),
  );
  return { element: el('section', 'title', el('h1', {}, logoOf(props.title)), items, links) };
}
