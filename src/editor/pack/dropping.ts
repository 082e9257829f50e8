import type { App } from '../app.ts';
import { checkRoom, nameOf, readTexture } from '../transfer/pictures.ts';
import { freePictureName } from './rows/picture-names.ts';
import { addSheets } from './rows/sheets.ts';
import { chosenRow, isTable } from './sections.ts';

/**
 * Takes images for the page that the Game view shows, as a row's pictures or as the logo. `pose` is
 * the one that they were dropped on. It gives whether the page has a use for them.
 */
export async function takeImages(
  app: App,
  images: ReadonlyMap<string, Uint8Array>,
  pose?: string,
): Promise<boolean> {
  const { editor, section, workspace } = app;
  const { name } = section.value;
  if (workspace.value !== 'game' || name === 'behaviours') return false;
  if (isTable(name)) {
    const place = chosenRow(editor.project, name, section.value);
    section.value = { name, row: place.name, pose: await addSheets(editor, place, images, pose) };
    return true;
  }
  if (name !== 'title' || images.size > 1) return false;
  const [[path, bytes]] = images;
  const logo = await readTexture(path, bytes);
  checkRoom(editor, logo.images);
  editor.edit((document) => {
    const free = freePictureName(editor, nameOf(path));
    document.setTexture(free, logo);
    editor.project.set({ logo: free });
  });
  return true;
}
