import { readdir, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { minify, normalizePath, type Plugin } from 'vite';

const ENGINE = normalizePath(fileURLToPath(new URL('../src/engine/', import.meta.url)));
/** The modules that alone use the renderer's classes. */
const INNER = /^render\/(?!kernels\/|renderer|checks|draw\/(threads|worker)\.ts)/;
/** The modules whose objects they are given, or give out. */
const OUTER =
  /^(render\/|level\/(level|limits|long-task|prism|scene|texture|tile|geometry\/(cell-shapes|shape|solid))\.ts)/;

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const MEMBER = /^ {2}(?:private |readonly |get |async |\*)*(\w+)[!?]?(?:\(|:| =)/gm;
const CLASS = /^(?:export )?class [\s\S]*?^}/gm;
/** A name after a dot, at the start of a member of a type, or in a list in braces. */
const PROPERTY =
  /(?<=[^.]\.)\w+|(?<=^ +|[{;] |readonly )\w+(?=\??[:(])(?!.*,$)|\w+(?=(?:, \w+)* })/gm;

/** With no capitals, more names have two letters, but gzip makes them smaller. */
const LETTERS = [...'etnriaoscludfpmhgvybxwkjqz'];
const BUILT_INS = [
  [Object, Array, Map, Set, String, Number, Promise, Error, ArrayBuffer, WebAssembly.Memory],
  [Object.getPrototypeOf(Int32Array), Object.getPrototypeOf(function* () {}), Performance],
  [Math, Atomics, WebAssembly, { done: true, value: 0, cause: 0 }],
].flat();

/**
 * Gives short names to the members of the renderer's own classes, which a minifier leaves alone. That
 * saves an app over 2 kB gzipped. A name is kept if any other object that they meet may have it.
 */
export function shortNames(): Plugin {
  let cache: Record<string, string>;
  return {
    name: 'bandcast:short-names',
    enforce: 'post',
    async buildStart() {
      cache = await chooseNames();
    },
    async transform(code, id) {
      if (!id.startsWith(ENGINE) || !INNER.test(id.slice(ENGINE.length))) return;
      const include = new RegExp(`^(${Object.keys(cache).join('|')})$`);
      // Compressing puts a module's own constants in place, which a bundler no longer can.
      const options = { compress: true, mangle: false, mangleProps: { include, cache } };
      return (await minify(id, code, options)).code;
    },
  };
}

async function chooseNames(): Promise<Record<string, string>> {
  let [inner, outer] = ['', ''];
  for (const file of (await readdir(ENGINE, { recursive: true })).map(normalizePath).sort()) {
    if (!file.endsWith('.ts')) continue;
    const code = (await readFile(ENGINE + file, 'utf8')).replace(COMMENT, '');
    if (INNER.test(file)) inner += code;
    else if (OUTER.test(file)) outer += code;
  }
  // Picking makes one of the renderer's objects itself.
  const picking = (await readFile(`${ENGINE}picking.ts`, 'utf8')).replace(COMMENT, '');
  const kept = new Set([
    ...(picking.match(/(?<=[^.]\.)\w+|\w+(?=:|(?:, \w+)* })/g) ?? []),
    ...(outer.match(PROPERTY) ?? []),
    ...BUILT_INS.flatMap((each) => [each, each.prototype ?? {}]).flatMap(
      Object.getOwnPropertyNames,
    ),
  ]);
  const uses = new Map<string, number>();
  for (const [word] of inner.matchAll(/\w+/g)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const members = [...(inner.match(CLASS) ?? []).join('\n').matchAll(MEMBER)].map(
    ([, name]) => name,
  );
  const names = [...new Set(members)]
    .filter((name) => name.length > 2 && !kept.has(name))
    .sort((one, other) => (uses.get(other) ?? 0) - (uses.get(one) ?? 0));
  const own = new Set([...members, ...(inner.match(PROPERTY) ?? [])]);
  const short = ['', ...LETTERS]
    .flatMap((first) => LETTERS.map((last) => first + last))
    .filter((name) => !kept.has(name) && !own.has(name));
  return Object.fromEntries(names.map((name, index) => [name, short[index]]));
}
