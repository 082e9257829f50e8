// Opens files and links. A level opens as a new project, and only once it has been read whole,
// so a bad file leaves the open project as it was.

import { type Diagnostic, LevelError } from '../../engine/index.ts';
import { addressSource, isImage, loadPack, type Files as Source } from '../../formats/index.ts';
import { levelExtensions, levelsAmong } from '../../formats/level-formats.ts';
import { findNameFaults } from '../../formats/pack/names.ts';
import { soundFileOf } from '../../formats/pack/sounds.ts';
import { isJunk } from '../../formats/shared/files/paths.ts';
import type { Pack } from '../../game/rules/pack.ts';
import { type Files, pickFiles } from '../../game/ui/files.ts';
import type { App } from '../app.ts';
import type { Point } from '../document/areas.ts';
import { Refusal } from '../document/document.ts';
import { takeImages } from '../pack/dropping.ts';
import { addSounds, SOUND_FORMATS } from '../pack/sounds/sounds.ts';
import { ChoiceDialog, ConfirmDialog, DiagnosticsDialog } from '../ui/dialog.tsx';
import { addImages, otherUseOf } from './pictures.ts';
import { summaryOf } from './summary.ts';

/** A pack, and what is wrong with its files. */
interface Opened {
  pack: Pack;
  diagnostics: readonly Diagnostic[];
}

const PICTURE_FORMATS = 'pictures are PNG, JPEG, GIF, WebP, BMP or XPM.';

/** Asks for files or a folder, and opens them. */
export async function openPicked(app: App, folder = false): Promise<void> {
  const files = await pickFiles({ folder });
  if (files.size > 0) await openFiles(app, files);
}

/**
 * Opens the level or the game among some files, or else adds the sounds and images among them to the
 * project. They were dropped `onto` a place in the level, or on a `pose` of a row.
 */
export async function openFiles(app: App, all: Files, onto?: Point, pose?: string): Promise<void> {
  const { editor, dialog } = app;
  const isSound = (bytes: Uint8Array): boolean => !isImage(bytes) && !!soundFileOf(bytes);
  const sounds = new Map([...all].filter(([path, bytes]) => isSound(bytes) && !isJunk(path)));
  const files = new Map([...all].filter(([path]) => !sounds.has(path)));
  const images = new Map([...files].filter(([path, bytes]) => isImage(bytes) && !isJunk(path)));
  const others = [...files.keys()].filter((path) => !images.has(path));
  const read = (path: string): Uint8Array => files.get(path) as Uint8Array;
  // A pack of pictures comes with a License.txt or an atlas.json, which is no faulty level. Levels
  // come first, because a map that is a C array looks like an XPM image.
  const paths = levelsAmong([...files.keys()], read, {
    trustsLone: images.size + sounds.size === 0,
  });
  if (paths.length === 0 && sounds.size > 0) {
    const [name, ...more] = addSounds(editor, sounds);
    const text = `“${name}”${more.length > 0 ? ` and ${more.length} more are` : ' is'} among your sounds.`;
    const skipped = others.filter((path) => !isJunk(path));
    editor.notice.value = {
      text: skipped.length > 0 ? `${text} ${listed(skipped)} left out: ${SOUND_FORMATS}.` : text,
    };
    if (images.size === 0) return;
  }
  if (paths.length === 1) await openLevel(app, paths[0], all);
  else if (paths.length > 1) {
    const choose = (path: string): Promise<void> => openLevel(app, path, all);
    dialog.value = <ChoiceDialog title="Which level?" choices={paths} onChoose={choose} />;
  } else if (images.size > 0) {
    if (await takeImages(app, images, pose)) return;
    const name = await addImages(editor, images, onto);
    app.picture.value = name;
    const more = images.size > 1 ? ` and ${images.size - 1} more are` : ' is';
    const added = `“${name}”${more} in the palette.`;
    const skipped = others.filter((path) => !isJunk(path));
    editor.notice.value = {
      text: skipped.length > 0 ? `${added} ${listed(skipped)} left out: ${PICTURE_FORMATS}` : added,
      offer: otherUseOf(editor, name, onto),
    };
  } else {
    const place = files.size === 1 ? `in ${others[0] ?? 'that file'}` : 'there';
    throw new Refusal(
      `No level, picture or sound was found ${place}. Levels end in ${levelExtensions().join(' ')}, ${SOUND_FORMATS}, and ${PICTURE_FORMATS}`,
    );
  }
}

function listed([first, ...rest]: string[]): string {
  return rest.length > 0 ? `${first} and ${rest.length} more were` : `${first} was`;
}

/** Opens a copy of one of the levels that come with the game. */
export async function openExample(app: App, name: string): Promise<void> {
  const path = `${name}.json`;
  const response = await fetch(`../levels/${path}`).catch(() => {
    throw new Refusal(`${path} could not be fetched. Check your connection, and try again.`);
  });
  if (!response.ok) throw new Refusal(`The site did not send ${path} (${response.status}).`);
  await openLevel(app, path, new Map([[path, new Uint8Array(await response.arrayBuffer())]]));
}

/** Opens a copy of one of the games that come with the site. */
export async function openGame(app: App, title: string, folder: string): Promise<void> {
  const request = (url: URL): Promise<Response> =>
    fetch(url).catch(() => {
      throw new Refusal(`${title} could not be fetched. Check your connection, and try again.`);
    });
  app.editor.notice.value = { text: `Opening ${title}…` };
  await openLevel(app, 'pack.json', addressSource(`../${folder}`, request));
  app.editor.notice.value = undefined;
}

/** Opens a copy of the level in the fragment of a shared link. */
export async function openLink(app: App, fragment: string): Promise<void> {
  const { levelsOfLink } = await import('../../formats/link/link.ts');
  const levels = await levelsOfLink(fragment);
  await leaveProject(app, () => app.projects.begin(levels));
}

/** Goes on to another project, but asks first if this one could not be saved. */
export async function leaveProject(app: App, go: () => Promise<void>): Promise<void> {
  const { editor, projects, dialog } = app;
  editor.cancelGesture();
  dialog.value = undefined;
  app.workspace.value = 'map';
  await projects.save();
  if (!projects.unsaved.value) return go();
  dialog.value = (
    <ConfirmDialog title="This project is not saved" action="Discard my changes" onConfirm={go}>
      {projects.failure.value} If you go on, your latest changes are lost. To keep them, cancel and
      export a zip.
    </ConfirmDialog>
  );
}

async function openLevel(app: App, path: string, files: Source): Promise<void> {
  const { projects, dialog } = app;
  let opened: Opened;
  try {
    opened = await loadToEdit(path, files);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    dialog.value = (
      <DiagnosticsDialog title={`${path} cannot be opened`} diagnostics={error.diagnostics}>
        Your project is as it was.
      </DiagnosticsDialog>
    );
    return;
  }
  const { pack, diagnostics } = opened;
  await leaveProject(app, async () => {
    await projects.begin({ ...pack, warnings: undefined });
    if (diagnostics.length === 0) return;
    const [kind, words] = summaryOf(diagnostics);
    dialog.value = (
      <DiagnosticsDialog title={`${path} opened with ${kind}`} diagnostics={diagnostics}>
        {words}
      </DiagnosticsDialog>
    );
  });
}

/** A project is saved even if its triggers name what it lacks, so such a pack must open again. */
async function loadToEdit(path: string, files: Source): Promise<Opened> {
  try {
    const pack = await loadPack(path, files, { skipFaulty: true });
    return { pack, diagnostics: [pack, ...pack.levels].flatMap((part) => part.warnings ?? []) };
  } catch (error) {
    if (!(error instanceof LevelError) || !error.diagnostics.every(isMendable)) throw error;
    const pack = await loadPack(path, files, { checksNames: false });
    const outsideLevels = findNameFaults(pack).filter(({ level }) => level === undefined);
    if (outsideLevels.some(({ severity }) => severity === 'error')) throw error;
    return { pack, diagnostics: error.diagnostics };
  }
}

function isMendable({ severity, code }: Diagnostic): boolean {
  return severity === 'warning' || code === 'unknown-row' || code === 'unknown-level';
}
