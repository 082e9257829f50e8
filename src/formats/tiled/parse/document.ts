// Parses a map, tileset or template in either of Tiled's syntaxes, within the limit on memory.

import { type JsonDocument, parseJson } from '../../json/document.ts';
import type { Spend } from '../../shared/reading/refusal.ts';
import type { SourceFile } from '../../shared/reading/source-file.ts';
import { Entry, isFields } from './entry.ts';
import { parseXml } from './xml.ts';

/** About the memory that a layer, object, property or point takes on its way to a level. */
const ENTRY_BYTES = 1024;

/** Characters of JSON that parse in a moment. A file up to this size always gets its syntax checked. */
const SMALL_JSON = 2 ** 20;

/** Characters. */
const LONG_LIST = 1000;

const MAP_FIELDS = [/"layers"\s*:/, /"tilewidth"\s*:/, /"width"\s*:/];

/** The top entry of a file, unless it cannot be parsed. */
export function openEntry(file: SourceFile, spend: Spend): Entry | undefined {
  if (isXml(file))
    return entryOf(
      file,
      parseXml(file, () => spend(ENTRY_BYTES)),
    );
  spend(countHolders(file.text) * ENTRY_BYTES);
  return entryOf(
    file,
    parseJson({
      text: withDataAsText(file.text),
      error: file.error.bind(file),
      warn: file.warn.bind(file),
    }),
  );
}

/**
 * The top entry of a map, if `accepts` takes it. `accepts` is given as little of a large file as it
 * needs, so that one that is no map is refused before it is parsed.
 */
export function openMapEntry(
  file: SourceFile,
  spend: Spend,
  accepts: (top: Entry) => boolean,
): Entry | undefined {
  const { text } = file;
  const accepted = (entry?: Entry): Entry | undefined =>
    entry && accepts(entry) ? entry : undefined;
  if (!/\S/.test(text)) {
    file.error('no-map', 'The file is empty. Save the map from Tiled again.');
    return undefined;
  }
  if (isXml(file)) {
    const root = parseXml(file, () => {}, { rootOnly: true });
    return accepted(entryOf(file, root)) && openEntry(file, spend);
  }
  if (text.length > SMALL_JSON && !MAP_FIELDS.every((field) => field.test(text))) {
    return accepted(entryOf(file, { value: {}, offsetOf: () => 0 }));
  }
  return accepted(openEntry(file, spend));
}

function isXml({ text }: SourceFile): boolean {
  return /^\s*</.test(text);
}

function entryOf(file: SourceFile, document: JsonDocument | undefined): Entry | undefined {
  return document && new Entry(file, document, [], isFields(document.value) ? document.value : {});
}

/**
 * JSON of the same length, with each long list of tile numbers as a string of CSV. As values, the
 * millions of a large map would take several times the time and memory.
 */
function withDataAsText(json: string): string {
  return json.replace(/(?<="data":\s?)\[[\d,\s]*\]/g, (list) =>
    list.length < LONG_LIST
      ? list
      : `"${list
          .slice(1, -1)
          .split(/[\n\t]/)
          .join(' ')}"`,
  );
}

/** The objects and lists in some JSON, at most: brackets within its strings count too. */
function countHolders(text: string): number {
  let count = 0;
  for (const bracket of '{[') {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) count++;
  }
  return count;
}
