import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';

/**
 * `import source from './entry.ts?script'` gives that module and all it imports as the text of one
 * classic script for a page; `?packed-script` gives one that is compressed and unpacks
 * itself; `?node-script` gives one for a Node worker's `eval` option. A string
 * needs no separate file, so it works with any user's bundler and inside an exported page.
 */
export function scripts(common: () => InlineConfig): Plugin {
  return {
    name: 'bandcast:scripts',
    enforce: 'pre',
    async load(id) {
      const [entry, query] = id.split('?');
      if (!['script', 'packed-script', 'node-script'].includes(query)) return;
      const forNode = query === 'node-script';
      const [{ output }] = (await build({
        ...common(),
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        ssr: { noExternal: true },
        build: {
          write: false,
          minify: true,
          ssr: forNode,
          lib: { entry, name: 'bandcast', formats: [forNode ? 'cjs' : 'iife'] },
          rolldownOptions: { output: { codeSplitting: false, comments: { legal: true } } },
        },
      })) as Rolldown.RolldownOutput[];
      for (const file of output[0].moduleIds) if (!/[\0?]/.test(file)) this.addWatchFile(file);
      const { code } = output[0];
      return `export default ${JSON.stringify(query === 'packed-script' ? packed(code) : code)}`;
    },
  };
}

/** A script of half the size that adds `code` to the page. The licences in it stay readable. */
function packed(code: string): string {
  const licences = new Set(code.match(/\/\*(?:!|\*\s+\* @license)[\s\S]*?\*\//g));
  return `${[...licences].join('\n')}
{
const packed = atob('${gzipSync(code, { level: 9 }).toString('base64')}');
const bytes = new Uint8Array(packed.length);
for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')))
  .text().then((text) => document.head.append(Object.assign(document.createElement('script'), { text })));
}`;
}
