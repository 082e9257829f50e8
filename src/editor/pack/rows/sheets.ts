// The pictures of a row, and cutting a sheet into their frames and facings.

import { clamp, type Image, type Texture } from '../../../engine/index.ts';
import { cutSheet } from '../../../formats/images/cut.ts';
import { createPictureFinder } from '../../../formats/pack/sharing.ts';
import { animatedFileOf } from '../../../formats/shared/textures/animation.ts';
import { originOf } from '../../../formats/shared/textures/origins.ts';
import { TABLES } from '../../../game/rules/extend.ts';
import { behaviourOf } from '../../../game/rules/states.ts';
import { builtinUse } from '../../builtins.ts';
import { Refusal } from '../../document/document.ts';
import { addPicture } from '../../document/pictures.ts';
import type { Project } from '../../document/project.ts';
import type { Editor } from '../../editor.ts';
import { checkRoom, nameOf, readTexture } from '../../transfer/pictures.ts';
import { valueAt } from '../values.ts';
import { followPictures, setRowField, wholeRow } from './rows.ts';
import { ownRows, type RowPlace, rulesOf, THING_TABLES } from './tables.ts';

/** How a sheet is divided: frames side by side, and a row for each facing. */
export interface Grid {
  frames: number;
  facings: 1 | 8;
}

/** The most frames that a sheet is guessed to have. */
const MOST_GUESSED = 32;

/** The name of a row's picture, if it has one. */
export function pictureOfRow({ project, level }: Editor, place: RowPlace): string | undefined {
  if (!THING_TABLES.includes(place.table))
    return wholeRow(project, place).texture as string | undefined;
  return createPictureFinder(level, project.textures.value, rulesOf(project))(place.name);
}

/** The endings of the names of a row's other pictures, such as `walk`. Only a monster has any. */
export function posesOf({ project }: Editor, { table, name }: RowPlace): string[] {
  if (table !== 'monsters') return [];
  const { states } = behaviourOf({ rules: rulesOf(project) }, name);
  return [...new Set([...Object.values(states).flatMap(({ pose }) => pose || []), 'die'])];
}

/** The image that a texture is or was cut from, unless its frames came from several or from an animation. */
export function sheetOf({ images }: Texture): Image | undefined {
  const { sheet } = originOf(images[0]);
  if (sheet?.cuts.length === images.length) return sheet.image;
  return images.length === 1 && !animatedFileOf(images) ? images[0] : undefined;
}

/** A texture with its sheet divided anew. It remembers the sheet, which is what an export holds. */
export function withGrid(texture: Texture, sheet: Image, { frames, facings }: Grid): Texture {
  const { width, height } = sheet;
  if (width % frames !== 0 || height % facings !== 0) {
    throw new Refusal(
      `${width}×${height} pixels do not divide into ${frames} across and ${facings} down.`,
    );
  }
  const images = frames * facings > 1 ? cutSheet(sheet, frames, facings) : [sheet];
  if (images.length > 1) originOf(images[0]).sheet = { image: sheet, cuts: images, facings };
  const across = (texture.height * images[0].width) / images[0].height;
  return { ...texture, images, facings, width: clamp(Number(across.toFixed(2)), 0.05, 64) };
}

/** The finest grid of a sheet whose lines cross no figure, and whose every column and row holds one. */
export function guessGrid({ width, height, pixels }: Image): Grid {
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
  for (let at = 0; at < width * height; at++) {
    if (pixels[at * 4 + 3] >= 128) columns[at % width] = rows[Math.floor(at / width)] = 1;
  }
  const divides = (filled: Uint8Array, count: number): boolean => {
    const size = filled.length / count;
    const isApart = (_: unknown, part: number): boolean =>
      filled.subarray(part * size, (part + 1) * size).includes(1) &&
      !(filled[part * size - 1] && filled[part * size]);
    return Number.isInteger(size) && Array.from({ length: count }).every(isApart);
  };
  let frames = MOST_GUESSED;
  while (frames > 1 && !divides(columns, frames)) frames--;
  return { frames, facings: divides(rows, 8) ? 8 : 1 };
}

/**
 * Makes some image files a row's pictures, as one step, and gives the pose of the last. A lone file is
 * for `pose`, if that is given. Otherwise a file whose name ends as a pose does is for that pose.
 */
export async function addSheets(
  editor: Editor,
  place: RowPlace,
  files: ReadonlyMap<string, Uint8Array>,
  pose?: string,
): Promise<string> {
  const { project } = editor;
  const poses = posesOf(editor, place);
  const stems = [place.name, ...[...files.keys()].map((path) => nameOf(path))];
  const sheets = new Map<string, Texture>();
  for (const [path, bytes] of files) {
    const named = poses.find((each) => namesPose(nameOf(path), each, stems)) ?? '';
    const use = files.size === 1 ? (pose ?? named) : named;
    if (sheets.has(use)) {
      const advice = poses.length > 0 ? `, or end their names in -${poses.join(', -')}` : '';
      throw new Refusal(`Two of these files are for one picture. Add one at a time${advice}.`);
    }
    sheets.set(use, await readTexture(path, bytes));
    checkRoom(
      editor,
      [...sheets.values()].flatMap(({ images }) => images),
    );
  }
  if (editor.project !== project || !wholeRow(project, place)) return '';
  const inOrder = [...sheets].sort(([a], [b]) => a.localeCompare(b));
  editor.edit(() => {
    for (const [use, texture] of inOrder) setSheet(editor, place, use, texture);
  });
  return inOrder[inOrder.length - 1][0];
}

/** Whether a name's last word is a pose, as in `ghost-die`, `ghostDie` or a stem's `ghostdie`, but not `baddie`. */
function namesPose(name: string, pose: string, stems: readonly string[]): boolean {
  if (!name.toLowerCase().endsWith(pose)) return false;
  const start = name.slice(0, -pose.length);
  const isCapitalised = /\p{Ll}\p{Lu}$/u.test(name.slice(0, start.length + 1));
  const followsStem = stems.some((stem) => stem.toLowerCase() === start.toLowerCase());
  return !/\p{L}$/u.test(start) || isCapitalised || followsStem;
}

function setSheet(editor: Editor, place: RowPlace, pose: string, read: Texture): void {
  const { document, project } = editor;
  const name = pictureOfRow(editor, place);
  const old = name === undefined ? undefined : document.textureOf(name);
  const choosers = name === undefined || !old || builtinUse(name) ? [] : choosersOf(project, name);
  const isOwn = choosers.some(({ table, name }) => table === place.table && name === place.name);
  if (pose && !isOwn) throw new Refusal('Give it a standing picture of its own first.');
  const sheet = sheetOf(read);
  const grid = sheet && guessGrid(sheet);
  const rowsOfPixels = read.images[0].height / (grid?.facings ?? 1);
  // A pose is drawn with pixels of the same size as the standing picture's.
  const height = old ? old.height * (pose ? rowsOfPixels / old.images[0].height : 1) : 1;
  const sized = { ...read, height: clamp(Number(height.toFixed(3)), 0.05, 64) };
  const texture = sheet && grid ? withGrid(sized, sheet, grid) : sized;
  if (pose) document.setTexture(`${name}-${pose}`, texture);
  else if (name && isOwn && choosers.length === 1) document.setTexture(name, texture);
  else {
    followPictures(project, () => {
      setRowField(project, place, 'texture', addPicture(document, place.name, texture));
    });
  }
}

/** The rows that name a picture or are named as it, and do not merely have it from their `like`. */
function choosersOf(project: Project, picture: string): RowPlace[] {
  const { rules } = project.settings.value;
  return TABLES.flatMap((table) => ownRows(project, table).map((name) => ({ table, name }))).filter(
    ({ table, name }) =>
      (valueAt(rules, [table, name, 'texture']) ?? (THING_TABLES.includes(table) && name)) ===
      picture,
  );
}
