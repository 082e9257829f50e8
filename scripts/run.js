// Runs a TypeScript file with the project's Vite plugins: node scripts/run.js FILE [ARGUMENT...]
import { resolve } from 'node:path';
import { createServer } from 'vite';

const [file] = process.argv.splice(2, 1);
const server = await createServer({
  server: { middlewareMode: true, ws: false, hmr: false },
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
});
try {
  await server.environments.ssr.runner.import(resolve(file));
} finally {
  await server.close();
}
