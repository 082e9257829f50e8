// The ways out of the editor: files and links.

import type { Level } from '../../engine/index.ts';
import { writeLevel, writeZip } from '../../formats/index.ts';
import { fileNameFor } from '../../formats/shared/files/paths.ts';
import { downloadFile } from '../../game/ui/files.ts';
import { compacted } from '../document/pictures.ts';
import type { Editor } from '../editor.ts';

/** Saves every level of the project, with its pictures. */
export async function saveZip(editor: Editor): Promise<void> {
  const levels = levelsOf(editor);
  downloadFile(fileName(levels[0], 'zip'), await writeZip(levels));
}

/** Saves the open level. */
export function saveJson(editor: Editor): void {
  const level = compacted(editor.level);
  downloadFile(fileName(level, 'json'), writeLevel(level));
}

/** Saves the game and every level of the project as one page. */
export async function savePage(editor: Editor): Promise<void> {
  const levels = levelsOf(editor);
  const { exportPage } = await import('../../game/export/index.ts');
  downloadFile(fileName(levels[0], 'html'), await exportPage(levels));
}

/** An address that plays the open level. It rejects with a `RangeError` if that is too large. */
export async function linkTo(editor: Editor): Promise<string> {
  const { levelLink } = await import('../../game/export/index.ts');
  return levelLink(compacted(editor.level), new URL('../', location.href));
}

function levelsOf(editor: Editor): Level[] {
  editor.settle();
  return editor.documents.value.map(({ level }) => compacted(level));
}

function fileName({ name }: Level, extension: string): string {
  return `${fileNameFor(name.toLowerCase())}.${extension}`;
}
