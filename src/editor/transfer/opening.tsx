// The ways into the editor. A level opens as a new project, and only once it has been read whole,
// so a bad file leaves the open project as it was.

import { type Level, LevelError } from '../../engine/index.ts';
import { loadLevels } from '../../formats/index.ts';
import { levelsAmong } from '../../formats/level-formats.ts';
import { isJunk } from '../../formats/shared/files/paths.ts';
import { type Files, pickFiles } from '../../game/ui/files.ts';
import type { Point } from '../document/areas.ts';
import { Refusal } from '../document/document.ts';
import { ChoiceDialog, ConfirmDialog, DiagnosticsDialog } from '../ui/dialog.tsx';
import type { Workbench } from '../workbench.ts';
import { addImages } from './pictures.ts';

const IMAGE = /\.(png|jpe?g|bmp|xpm)$/i;

/** Asks for files or a folder, and opens them. */
export async function openPicked(workbench: Workbench, folder = false): Promise<void> {
  const files = await pickFiles({ folder });
  if (files.size > 0) await openFiles(workbench, files);
}

/** Opens the level among some files, or else adds the images among them to the palette. */
export async function openFiles(workbench: Workbench, files: Files, onto?: Point): Promise<void> {
  const { editor, dialog } = workbench;
  const images = new Map([...files].filter(([path]) => IMAGE.test(path) && !isJunk(path)));
  // A pack of pictures comes with a License.txt or an atlas.json.
  const read = (path: string): Uint8Array => files.get(path) as Uint8Array;
  const paths = levelsAmong([...files.keys()], read, { trustsLone: images.size === 0 });
  if (paths.length === 1) await openLevel(workbench, paths[0], files);
  else if (paths.length > 1) {
    const choose = (path: string): Promise<void> => openLevel(workbench, path, files);
    dialog.value = <ChoiceDialog title="Which level?" choices={paths} onChoose={choose} />;
  } else if (images.size > 0) {
    const name = await addImages(editor, images, onto);
    workbench.picture.value = name;
    const others = images.size > 1 ? ` and ${images.size - 1} more are` : ' is';
    editor.notice.value = { text: `“${name}”${others} in the palette, and in hand.` };
  } else {
    throw new Refusal(
      'No level or picture was found there. Levels are .json, .zip, .cub, .txt, .tmx or .tmj, and pictures are PNG, JPEG, BMP or XPM.',
    );
  }
}

/** Opens a copy of one of the levels that come with the game. */
export async function openExample(workbench: Workbench, name: string): Promise<void> {
  const path = `${name}.json`;
  const response = await fetch(`../levels/${path}`);
  if (!response.ok) throw new Refusal(`The site did not send ${path} (${response.status}).`);
  await openLevel(workbench, path, new Map([[path, new Uint8Array(await response.arrayBuffer())]]));
}

/** Opens a copy of the level in the fragment of a shared link. */
export async function openLink(workbench: Workbench, fragment: string): Promise<void> {
  const { levelsOfLink } = await import('../../formats/link/link.ts');
  const levels = await levelsOfLink(fragment);
  await leaveProject(workbench, () => workbench.projects.begin(levels));
}

/** Goes on to another project, but asks first if this one could not be saved. */
export async function leaveProject(workbench: Workbench, go: () => Promise<void>): Promise<void> {
  const { editor, projects, dialog } = workbench;
  editor.settle();
  dialog.value = undefined;
  await projects.save();
  if (!projects.unsaved.value) return go();
  dialog.value = (
    <ConfirmDialog title="This project is not saved" action="Discard my changes" onConfirm={go}>
      {projects.failure.value} If you go on, your latest changes are lost. To keep them, cancel and
      export a zip.
    </ConfirmDialog>
  );
}

async function openLevel(workbench: Workbench, path: string, files: Files): Promise<void> {
  const { projects, dialog } = workbench;
  let levels: Level[];
  try {
    levels = await loadLevels(path, files, { skipFaulty: true });
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    dialog.value = (
      <DiagnosticsDialog title={`${path} cannot be opened`} diagnostics={error.diagnostics}>
        Your project is as it was.
      </DiagnosticsDialog>
    );
    return;
  }
  await leaveProject(workbench, async () => {
    await projects.begin(levels);
    const warnings = levels.flatMap((level) => level.warnings);
    if (warnings.length === 0) return;
    dialog.value = (
      <DiagnosticsDialog title={`${path} opened with warnings`} diagnostics={warnings}>
        These things were ignored or guessed.
      </DiagnosticsDialog>
    );
  });
}
