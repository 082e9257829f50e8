import { fileURLToPath } from 'node:url';
import { mergeConfig, type UserConfig } from 'vite';
import wasm from 'vite-plugin-wasm';
import { defineConfig } from 'vitest/config';
import { artArchives } from './scripts/art-plugin.ts';
import { jpegDecoder } from './scripts/jpeg-plugin.ts';
import { base64, kernels } from './scripts/kernels-plugin.ts';
import { libwebp } from './scripts/libwebp-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { scripts } from './scripts/script-plugin.ts';
import { shortNames } from './scripts/short-names-plugin.ts';
import { ISOLATION_HEADERS } from './src/site/offline/isolation.ts';
import { PAGES } from './src/site/offline/release.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** What every build needs to hold the kernels and the workers. */
function common(): UserConfig {
  return {
    plugins: [kernels(), base64(), jpegDecoder(), libwebp(), scripts(common)],
    // vite-plugin-wasm imports the kernels' `env.memory` and their own address as ES modules.
    resolve: {
      alias: [/^env$/, /^.*\/shared\.wasm\?url$/].map((find) => ({
        find,
        replacement: path('src/engine/browser/kernel-imports.ts'),
      })),
    },
    build: {
      // The largest chunk is the script of an exported page, which is loaded only to export one.
      chunkSizeWarningLimit: 800,
      // Compiling the kernels takes most of a first build, and that needs no warning.
      rolldownOptions: {
        checks: { bundlerTimings: false },
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
      },
    },
    worker: {
      format: 'es',
      plugins: () => [wasm(), base64()],
      rolldownOptions: {
        output: { codeSplitting: false, comments: { annotation: false }, minify: true },
      },
    },
  };
}

const site: UserConfig = {
  plugins: [artArchives(), offline()],
  root: path('src'),
  base: './',
  appType: 'mpa',
  publicDir: path('public'),
  cacheDir: path('node_modules/.vite'),
  server: { headers: ISOLATION_HEADERS },
  build: {
    outDir: path('dist/site'),
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: PAGES.map((page) => path(`src/${page}`)),
      output: {
        // With `compress`, the minifier moves a function that has one caller into that caller, where
        // each call allocates a closure. That saves 1% of the download, and triples a frame's garbage.
        minify: { compress: false },
        // Each request costs the browser milliseconds of CPU time. These modules each go into one
        // file with all that they import, which would otherwise be split over some thirty files.
        codeSplitting: {
          groups: [
            {
              name: 'title',
              test: /src[\\/](game[\\/]app[\\/]mount|.*next-task|.*fallback-page)\.ts/,
            },
            { name: 'art', test: /src[\\/]game[\\/]ui[\\/]menus[\\/]builtin-picture\.ts/ },
            { name: 'play', test: /src[\\/]game[\\/]app[\\/]lazy\.ts/ },
          ],
        },
      },
    },
  },
};

const browserLibrary: UserConfig = {
  plugins: [shortNames()],
  publicDir: false,
  build: {
    outDir: 'dist/browser',
    license: { fileName: 'licenses.md' },
    // As an entry, the renderer shares no file with the rest, so a user's bundler can drop the rest
    // file by file without having to prove it free of side effects.
    lib: {
      entry: { index: 'src/index.ts', renderer: 'src/engine/create-renderer.ts' },
      formats: ['es'],
    },
  },
};

const nodeLibrary: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/node',
    ssr: true,
    target: 'node20',
    lib: { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
  },
};

/** The timeouts only end a hang: no test passes or fails by a clock. */
function testProject(name: string, include: string[], exclude: string[] = []) {
  const test = { name, include, exclude, testTimeout: 300_000, hookTimeout: 300_000 };
  return { extends: true, test: { ...test, fileParallelism: name !== 'browser' } } as const;
}

const tests = {
  test: {
    projects: [
      testProject('unit', ['tests/**/*.test.ts'], ['tests/browser/**', 'tests/corpus/**']),
      testProject('browser', ['tests/browser/**/*.test.ts']),
      testProject('corpus', ['tests/corpus/**/*.test.ts']),
    ],
  },
};

const BY_MODE: Record<string, object> = {
  'browser-library': browserLibrary,
  'node-library': nodeLibrary,
  test: tests,
  benchmark: tests,
};

export default defineConfig(({ mode }) => mergeConfig(common(), BY_MODE[mode] ?? site));
