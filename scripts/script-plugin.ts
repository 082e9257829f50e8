import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';

/**
 * `import source from './entry.ts?script'` gives that module and all it imports as the text of one
 * classic script for a page; `?node-script` gives one for a Node worker's `eval` option. A string
 * needs no separate file, so it works with any user's bundler and inside an exported page.
 */
export function scripts(common: () => InlineConfig): Plugin {
  return {
    name: 'bandcast:scripts',
    enforce: 'pre',
    async load(id) {
      const [entry, query] = id.split('?');
      if (query !== 'script' && query !== 'node-script') return;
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
      return `export default ${JSON.stringify(output[0].code)}`;
    },
  };
}
