// Giving a row its pictures: from files, or from those of the project.

import type { Texture } from '../../../engine/index.ts';
import { COLOR } from '../../../formats/shared/textures/textures.ts';
import { builtinUse } from '../../builtins.ts';
import { Refusal } from '../../document/document.ts';
import type { Editor } from '../../editor.ts';
import { checkRoom, nameOf, readTexture } from '../../transfer/pictures.ts';
import { doubtAbout, guessGrid, sheetOf, withGrid } from './grids.ts';
import {
  allPoses,
  choosersOf,
  freePictureName,
  isOtherType,
  isUsedBeyond,
  monsterPosingAs,
  pictureOfRow,
  posesOf,
  showsItsName,
} from './picture-names.ts';
import { followPictures, setRowField, wholeRow } from './rows.ts';
import { pixelSizeOf, withHeight } from './sizes.ts';
import { type RowPlace, THING_TABLES } from './tables.ts';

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
  const doubts: string[] = [];
  for (const [path, bytes] of files) {
    const named = poses.find((each) => namesPose(nameOf(path), each, stems)) ?? '';
    const use = files.size === 1 ? (pose ?? named) : named;
    if (sheets.has(use)) {
      const advice = poses.length > 0 ? `, or end their names in -${poses.join(', -')}` : '';
      throw new Refusal(`Two of these files are for one picture. Add one at a time${advice}.`);
    }
    const texture = await readTexture(path, bytes);
    const sheet = sheetOf(texture);
    const doubt = sheet && doubtAbout(sheet);
    if (doubt) doubts.push(`${path} ${doubt}`);
    sheets.set(use, texture);
    checkRoom(
      editor,
      [...sheets.values()].flatMap(({ images }) => images),
    );
  }
  if (editor.project !== project || !wholeRow(project, place)) return '';
  const inOrder = [...sheets].sort(([a], [b]) => a.localeCompare(b));
  editor.edit(() => {
    for (const [use, texture] of inOrder) setSheet(editor, place, use, texture);
    if (doubts.length > 0) editor.notice.value = { text: doubts[0], warning: true };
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
  const name = pictureOfRow(editor, place);
  const old = name === undefined ? undefined : editor.document.textureOf(name);
  const sheet = sheetOf(read);
  const grid = sheet && guessGrid(sheet);
  const rowsOfPixels = read.images[0].height / (grid?.facings ?? 1);
  // A pose is drawn with pixels of the same size as the standing picture's.
  const sized = withHeight(read, old ? (pose ? rowsOfPixels * pixelSizeOf(old) : old.height) : 1);
  const texture = sheet && grid ? withGrid(sized, sheet, grid) : sized;
  if (pose) setPose(editor, place, pose, texture);
  else setStanding(editor, place, texture);
}

/** The name of a row's picture, if that is the maker's and the row does not merely have it from its `like`. */
function ownPictureOf(editor: Editor, place: RowPlace): string | undefined {
  const picture = pictureOfRow(editor, place);
  if (!picture || builtinUse(picture) || COLOR.test(picture)) return undefined;
  const isChooser = choosersOf(editor.project, picture).some(
    ({ table, name }) => table === place.table && name === place.name,
  );
  return isChooser && editor.document.textureOf(picture) ? picture : undefined;
}

function setPose(editor: Editor, place: RowPlace, pose: string, texture: Texture): void {
  const own = ownPictureOf(editor, place);
  if (!own) throw new Refusal('Give it a standing picture of its own first.');
  const name = `${own}-${pose}`;
  if (isOtherType(editor.project, name))
    throw new Refusal(`The row “${name}” has the name of this pose. Rename that row first.`);
  editor.document.setTexture(name, texture);
}

/** Replaces a row's own picture, or else gives the row a new one. */
function setStanding(editor: Editor, place: RowPlace, texture: Texture): void {
  const { document, project } = editor;
  const own = ownPictureOf(editor, place);
  if (THING_TABLES.includes(place.table) && monsterPosingAs(project, place.name))
    throw sharedName(place);
  if (showsItsName(editor, place)) {
    if (!own || choosersOf(project, own).length > 1) throw sharedName(place);
    document.setTexture(own, texture);
  } else if (own && !isUsedBeyond(project, place, own) && !monsterPosingAs(project, own))
    document.setTexture(own, texture);
  else {
    const free = freePictureName(editor, place.name, place);
    followPictures(project, () => {
      document.setTexture(free, texture);
      setRowField(project, place, 'texture', free);
    });
  }
}

/** Sets a row's Picture field. A picture with the row's name would hide the choice, so it is renamed. */
export function chooseRowPicture(
  editor: Editor,
  place: RowPlace,
  chosen: string | undefined,
): void {
  const { document, project } = editor;
  const { name } = place;
  const isHidden = chosen !== undefined && chosen !== name && showsItsName(editor, place);
  followPictures(project, () => {
    if (isHidden) {
      if (builtinUse(name) || isUsedBeyond(project, place, name) || monsterPosingAs(project, name))
        throw sharedName(place);
      const free = freePictureName(editor, name);
      for (const ending of ['', ...allPoses(project).map((pose) => `-${pose}`)]) {
        const old = name + ending;
        if (!document.ownTexture(old)) continue;
        document.setTexture(free + ending, document.textureOf(old));
        if (old !== chosen && !isUsedBeyond(project, place, old))
          document.setTexture(old, undefined);
      }
    }
    setRowField(project, place, 'texture', chosen);
  });
}

function sharedName({ name }: RowPlace): Refusal {
  return new Refusal(
    `“${name}” always shows the picture with its name, and that has another use. Rename this row, or make a copy of it.`,
  );
}
