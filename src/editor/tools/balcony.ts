import { buildBalcony } from '../shapes/decks.ts';
import { levelPlane } from '../shapes/planes.ts';
import { outlining } from './outlining.ts';
import { rounded } from './sketching.ts';
import { deckHeightAt, type Tool } from './tool.ts';

/** Builds a floor above the ground. */
export const balcony: Tool = {
  name: 'Balcony',
  key: 'Y',
  hint: 'Drag out a balcony or a whole upper floor. It stops at walls, and leaves room for a ramp.',
  palette: 'balconies',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { balconyShape, deck: texture, railings } = editor.choices.value;
    const z = deckHeightAt(editor, start);
    return outlining(editor, start, {
      shape: balconyShape,
      plane: levelPlane(z),
      note: `at ${rounded(z)}`,
      build: (polygon) => buildBalcony(editor.document, { polygon, z, texture, railings }),
    });
  },
};
