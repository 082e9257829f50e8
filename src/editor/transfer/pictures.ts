// Images that the user drops or picks, on their way into the palette.

import { createTexture, type Image, LIMITS, type Texture, tileAt } from '../../engine/index.ts';
import { decodeImage } from '../../formats/index.ts';
import type { Point } from '../document/areas.ts';
import { Refusal } from '../document/document.ts';
import { addPicture, declaredTextures, hasHoles } from '../document/pictures.ts';
import type { Editor } from '../editor.ts';
import { brush } from '../tools/brush.ts';
import { fill } from '../tools/fill.ts';
import { thing } from '../tools/thing.ts';

/** Bytes of pixels. Opening a zip counts its image files and its maps against the limit as well. */
const MOST_BYTES = LIMITS.totalBytes / 2;

/**
 * Adds images to the open level, as one step, and takes the last in hand: as a sprite if it has
 * transparent pixels, or else as paint. Dropped `onto` a built cell, it is put there at once.
 */
export async function addImages(
  editor: Editor,
  files: Map<string, Uint8Array>,
  onto?: Point,
): Promise<string> {
  const textures: [name: string, texture: Texture][] = [];
  for (const [path, bytes] of files) {
    const image = await readImage(path, bytes);
    checkRoom(editor, [...textures.flatMap(([, { images }]) => images), image]);
    const width = Math.max(Math.round((image.width / image.height) * 100) / 100, 0.05);
    textures.push([nameOf(path), createTexture(image, { width: Math.min(width, 16) })]);
  }
  let name = '';
  editor.edit((document) => {
    for (const [wanted, texture] of textures) name = addPicture(document, wanted, texture);
    const isSprite = hasHoles(textures[textures.length - 1][1].images[0]);
    const tile = onto && tileAt(document.level, onto.x, onto.y);
    const tool = editor.tool.value;
    if (isSprite || (tool === thing && !tile?.solid)) {
      editor.choose({ thing: name });
      editor.tool.value = thing;
      if (onto && tile?.solid === false) thing.press(editor, { ...onto, shift: false });
      return;
    }
    const surface = tile?.solid ? 'wall' : editor.choices.value.surface;
    editor.choose({ surface, [surface]: name });
    if (tool.palette !== 'paints') editor.tool.value = brush;
    if (onto && tile?.solid && facesFloor(editor, onto))
      fill.press(editor, { ...onto, shift: false });
  });
  return name;
}

/** Decodes an image, or refuses it by name. */
export function readImage(path: string, bytes: Uint8Array): Promise<Image> {
  return decodeImage(bytes).catch((error: Error) => {
    throw new Refusal(`${path} cannot be used. ${error.message}`);
  });
}

/** Refuses images that would make the project too large to be opened again from its own zip. */
export function checkRoom(editor: Editor, added: readonly Image[]): void {
  const textures = editor.documents.value.flatMap(({ level }) => declaredTextures(level));
  const images = new Set([...textures.flatMap(([, texture]) => texture.images), ...added]);
  if ([...images].reduce((sum, { pixels }) => sum + pixels.length, 0) <= MOST_BYTES) return;
  throw new Refusal(
    `A project’s pictures may come to ${MOST_BYTES / 4 / 2 ** 20} megapixels. Scale some down, or remove some.`,
  );
}

function facesFloor({ level }: Editor, { x, y }: Point): boolean {
  return [-1, 0, 1].some((dx) =>
    [-1, 0, 1].some((dy) => tileAt(level, x + dx, y + dy)?.solid === false),
  );
}

function nameOf(path: string): string {
  return (
    path
      .replace(/^.*\/|\.[^./]*$/g, '')
      .replace(/^#+/, '')
      .trim() || 'picture'
  );
}
