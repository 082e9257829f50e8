// The sizes of pictures. A monster's poses are drawn with pixels as large as its standing picture's.

import { clamp, type Image, type Texture } from '../../../engine/index.ts';
import type { Editor } from '../../editor.ts';
import { type Grid, PICTURE_SIZES, withGrid } from './grids.ts';
import { poseNamesOf } from './picture-names.ts';

/** Changes a picture. Any poses that it has grow or shrink as its pixels do. */
export function changeWithPoses(editor: Editor, name: string, texture: Texture): void {
  const { document } = editor;
  const growth = pixelSizeOf(texture) / pixelSizeOf(document.textureOf(name) ?? texture);
  document.setTexture(name, texture);
  if (growth === 1) return;
  for (const pose of poseNamesOf(editor, name)) {
    const old = document.textureOf(pose);
    if (old) document.setTexture(pose, withHeight(old, old.height * growth));
  }
}

/** A pose's texture with its sheet divided anew, and its pixels of the same size as before. */
export function poseWithGrid(texture: Texture, sheet: Image, grid: Grid): Texture {
  const height = (texture.height * texture.facings) / grid.facings;
  return withGrid(withHeight(texture, height), sheet, grid);
}

/** The height of one of a texture's pixels, in cells. */
export function pixelSizeOf({ height, images }: Texture): number {
  return height / images[0].height;
}

/** A texture with a height that the editor's fields can show. */
export function withHeight(texture: Texture, cells: number): Texture {
  const { min, max } = PICTURE_SIZES;
  return { ...texture, height: clamp(Number(cells.toFixed(3)), min, max) };
}
