// Tiled's XML, reshaped into what Tiled would have written as JSON. Numbers stay text. The file is
// parsed as a stream, and only the elements that mean something are kept.

import { SaxesParser } from 'saxes';
import { LIMITS } from '../../../engine/level/limits.ts';
import type { JsonDocument, JsonPath } from '../../json/document.ts';
import { Refusal } from '../../shared/reading/refusal.ts';
import type { SourceFile } from '../../shared/reading/source-file.ts';

/** The offsets of the elements that an entry's fields come from. */
const STARTS = Symbol('starts');

type Attributes = Record<string, string>;
type Fields = { [field: string]: unknown; [STARTS]: number[] };

/** An element that is open. */
interface Element {
  name: string;
  /** Where its attributes and children go. An element that is ignored has none. */
  fields?: Fields;
  /** Its text so far, if that is wanted. It is dropped at the first child. */
  text?: string;
  hasChildren?: boolean;
}

/** The elements that JSON gathers in a list, and the list's name. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['layer', 'layers'],
  ['objectgroup', 'layers'],
  ['imagelayer', 'layers'],
  ['group', 'layers'],
  ['object', 'objects'],
  ['tile', 'tiles'],
  ['chunk', 'chunks'],
  ['property', 'properties'],
  ['frame', 'animation'],
]);

/** The elements that JSON does not have: their attributes and children are their parent's. */
const WRAPPERS = new Set(['properties', 'animation', 'data']);

/** The elements that are a field of their parent. */
const SINGLES = new Set(['ellipse', 'capsule', 'tileoffset']);

/** Far more than Tiled gives any element. */
const MOST_ATTRIBUTES = 1000;

/** The prototype of entries, so that `constructor` is an attribute like any other. */
const NO_FIELDS = Object.create(null);

/** Ends the parsing at a syntax error, or when enough has been read. */
class Stop extends Error {}

/**
 * Parses a `.tmx`, `.tsx` or `.tx`. After a syntax error it gives nothing. It calls `admit` before it
 * makes each entry. With `rootOnly`, it reads no further than the attributes of the root.
 */
export function parseXml(
  file: SourceFile,
  admit: () => void,
  { rootOnly = false } = {},
): JsonDocument | undefined {
  // XML allows nothing before its declaration, but a pasted file often starts with a blank line.
  const text = file.text.trimStart();
  const skipped = file.text.length - text.length;
  const parser = new SaxesParser();
  const startOfTag = (): number => skipped + text.lastIndexOf('<', parser.position - 1);
  const tree = new Tree(startOfTag, admit);
  let attributes = 0;
  let failed = false;
  parser.on('attribute', () => {
    if (++attributes <= MOST_ATTRIBUTES) return;
    const message = `An element has more attributes than the limit of ${MOST_ATTRIBUTES}.`;
    throw new Refusal('too-large', message);
  });
  parser.on('opentag', (tag) => {
    attributes = 0;
    tree.open(tag.name, tag.attributes);
    if (rootOnly) throw new Stop();
  });
  parser.on('closetag', () => tree.close());
  parser.on('text', (run) => tree.addText(run));
  parser.on('cdata', (run) => tree.addText(run));
  parser.on('error', (error) => {
    const cause = error.message.replace(/^[\d:]+ |\.$/g, '').slice(0, 200);
    const message = `This is not well-formed XML: ${cause}. Correct it, or save it from Tiled again.`;
    const last = parser.position - 1;
    file.error('syntax', message, text[last] === '>' ? startOfTag() : skipped + last);
    failed = true;
    throw new Stop();
  });
  try {
    parser.write(text).close();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  const { root } = tree;
  if (failed || !root) return undefined;
  return { value: root, offsetOf: (path) => offsetOfPath(file.text, root, path) };
}

/** Builds entries from the parser's events. */
class Tree {
  root?: Fields;
  readonly #open: Element[] = [];
  readonly #startOfTag: () => number;
  readonly #admit: () => void;

  constructor(startOfTag: () => number, admit: () => void) {
    this.#startOfTag = startOfTag;
    this.#admit = admit;
  }

  open(name: string, attributes: Attributes): void {
    const parent = this.#open[this.#open.length - 1];
    const element: Element = { name };
    if (this.#open.push(element) > LIMITS.nesting) {
      const message = `Elements are nested deeper than the limit of ${LIMITS.nesting}.`;
      throw new Refusal('too-large', message);
    }
    if (!parent) {
      this.root = Object.assign(this.#createEntry(attributes), { type: name });
      element.fields = this.root;
    } else if (parent.fields) {
      this.#addChild(parent, parent.fields, element, attributes);
      parent.hasChildren = true;
      parent.text = undefined;
    }
    if (element.fields && /^(data|chunk|property)$/.test(name)) element.text = '';
  }

  addText(run: string): void {
    const element = this.#open[this.#open.length - 1];
    if (element?.text !== undefined) element.text += run;
  }

  close(): void {
    const { name, fields, text, hasChildren } = this.#open.pop() as Element;
    if (!fields) return;
    if (name === 'property') fields.value ??= hasChildren ? {} : text;
    else if (text === undefined) return;
    // An embedded image becomes what a map's JSON has for one.
    else if (this.#open.at(-1)?.name === 'image') fields.image = `data:;base64,${text}`;
    else fields.data = text;
  }

  #addChild(parent: Element, owner: Fields, child: Element, attributes: Attributes): void {
    const { name } = child;
    if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) {
      const { gid = '0' } = attributes;
      // Millions of numbers take far less memory than their strings. A bad one is kept to be quoted.
      listIn(owner, 'data').push(/^\d+$/.test(gid) ? Number(gid) : gid);
    } else if (parent.name === 'template' && LISTS.has(name)) {
      child.fields = this.#createEntry(attributes);
      owner[name] ??= child.fields;
    } else if (LISTS.has(name)) {
      const list = LISTS.get(name) as string;
      child.fields = this.#createEntry(attributes);
      if (list === 'layers') child.fields.type = name === 'layer' ? 'tilelayer' : name;
      listIn(owner, list).push(child.fields);
    } else if (SINGLES.has(name)) owner[name] = this.#createEntry(attributes);
    else if (name === 'polygon' || name === 'polyline') owner[name] = this.#pointsOf(attributes);
    else if (WRAPPERS.has(name) || name === 'image') {
      const { source, trans, width, height } = attributes;
      const image = {
        image: source,
        transparentcolor: trans,
        imagewidth: width,
        imageheight: height,
      };
      child.fields = Object.assign(owner, name === 'image' ? image : attributes);
      if (owner[STARTS].push(this.#startOfTag()) > 4) this.#admit();
    }
  }

  #createEntry(attributes: Attributes): Fields {
    this.#admit();
    const fields: Fields = Object.create(NO_FIELDS);
    fields[STARTS] = [this.#startOfTag()];
    for (const name in attributes) fields[name] = attributes[name];
    return fields;
  }

  #pointsOf({ points = '' }: Attributes): object[] {
    return Array.from(points.matchAll(/\S+/g), ([pair]) => {
      this.#admit();
      const [x, y] = pair.split(',', 2);
      return { x, y };
    });
  }
}

function listIn(fields: Fields, name: string): unknown[] {
  if (!Array.isArray(fields[name])) fields[name] = [];
  return fields[name] as unknown[];
}

/** Where the entry or field at a path is written, or else the nearest entry that holds it. */
function offsetOfPath(text: string, root: Fields, path: JsonPath): number {
  let holder: Fields | undefined = root;
  let starts = root[STARTS];
  for (const step of path) {
    holder = holder?.[step] as Fields | undefined;
    starts = holder?.[STARTS] ?? starts;
  }
  if (holder?.[STARTS]) return starts[0];
  for (const start of starts) {
    // The element's name, then those of its attributes.
    const names = /<([^\s/>]+)|(\s+)([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/y;
    names.lastIndex = start;
    for (let match = names.exec(text); match; match = names.exec(text)) {
      const [, element, blanks = '', attribute] = match;
      if (element && match.index > start) break;
      if ((element ?? attribute) === path.at(-1)) return match.index + blanks.length;
    }
  }
  return starts[0];
}
