// Tiled's XML, reshaped into what Tiled would have written as JSON. Numbers stay text.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../engine/level/limits.ts';
import type { JsonDocument } from '../json/document.ts';
import { Refusal } from '../shared/reading/refusal.ts';
import type { SourceFile } from '../shared/reading/source-file.ts';

type Fields = Record<string, unknown>;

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

/** The elements that JSON does without: their attributes and children are their parent's. */
const WRAPPERS = new Set(['properties', 'animation', 'data']);

/** Parses a `.tmx`, `.tsx` or `.tx`. After a syntax error it gives nothing. */
export function parseTmx(file: SourceFile): JsonDocument | undefined {
  // XML allows nothing before its declaration, but a pasted file often starts with a blank line.
  const text = file.text.trimStart();
  const skipped = file.text.length - text.length;
  const elements = new Map<unknown, XmlElement[]>();

  const reshape = (element: XmlElement, depth: number): Fields => {
    const fields: Fields = Object.create(null);
    elements.set(fields, []);
    absorb(fields, element, depth);
    if (element.name === 'property') fields.value ??= childrenOf(element)[0] ? {} : element.text;
    if (depth === 1 || LISTS.get(element.name) === 'layers') {
      fields.type = element.name === 'layer' ? 'tilelayer' : element.name;
    }
    return fields;
  };
  const absorb = (fields: Fields, element: XmlElement, depth: number): void => {
    if (depth > LIMITS.nesting) throw tooDeep();
    const { name, attributes } = element;
    const children = childrenOf(element);
    Object.assign(fields, attributes);
    elements.get(fields)?.push(element);
    if (name === 'chunk' || (name === 'data' && children[0]?.name !== 'chunk')) {
      fields.data = children[0] ? children.map((tile) => tile.attributes.gid ?? 0) : element.text;
      return;
    }
    for (const child of children) {
      const list = name === 'template' ? undefined : LISTS.get(child.name);
      if (list) {
        if (!Array.isArray(fields[list])) fields[list] = [];
        (fields[list] as Fields[]).push(reshape(child, depth + 1));
      } else if (WRAPPERS.has(child.name)) absorb(fields, child, depth + 1);
      else if (child.name === 'image') {
        fields.image = child.attributes.source;
        fields.transparentcolor = child.attributes.trans;
        elements.get(fields)?.push(child);
      } else if (child.name === 'polygon' || child.name === 'polyline') {
        fields[child.name] = pointsOf(child);
      } else fields[child.name] ??= reshape(child, depth + 1);
    }
  };

  try {
    const value = reshape(parseXml(text, { includeOffsets: true }).root as XmlElement, 1);
    const offsetOf: JsonDocument['offsetOf'] = (path) => {
      let holder: unknown = value;
      let sources = elements.get(value) as XmlElement[];
      for (const step of path) {
        holder = (holder as Fields | undefined)?.[step];
        sources = elements.get(holder) ?? sources;
      }
      return skipped + offsetOfField(text, sources, elements.has(holder) ? '' : `${path.at(-1)}`);
    };
    return { value, offsetOf };
  } catch (error) {
    // The parser recurses, and runs out of stack on nesting far past the limit.
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0].slice(0, 200);
    const message = `This is not well-formed XML: ${cause}. Mend it, or save it from Tiled again.`;
    file.error('syntax', message, skipped + error.pos);
    return undefined;
  }
}

function childrenOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

function pointsOf({ attributes: { points = '' } }: XmlElement): Fields[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}

/** Where a field is written, among the elements that make up one entry. */
function offsetOfField(text: string, sources: XmlElement[], field: string): number {
  const owner = sources.find(({ name, attributes }) => name === field || field in attributes);
  if (!owner || owner.name === field) return (owner ?? sources[0]).start;
  const attribute = /([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;
  attribute.lastIndex = owner.start;
  let match = attribute.exec(text);
  while (match && match[1] !== field) match = attribute.exec(text);
  return match?.index ?? owner.start;
}

function tooDeep(): Refusal {
  const message = `Elements are nested deeper than the limit of ${LIMITS.nesting}.`;
  return new Refusal('too-large', message);
}
