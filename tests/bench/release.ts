// Release 0.1.0, built from git with the dependencies of its own lock file.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';

const COMMIT = '8d32d83';
const FOLDER = 'build/release-0.1.0';

/** Builds the release unless an earlier call has, and returns its folder. */
export function buildRelease() {
  // The types are the last thing that its build writes.
  if (existsSync(`${FOLDER}/dist/types/index.d.ts`)) return FOLDER;
  console.error(`Building commit ${COMMIT} in ${FOLDER}.`);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const archive = execFileSync('git', ['archive', COMMIT], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: FOLDER, input: archive });
  // Its `prepare` script is its build.
  execSync('npm ci --no-audit --no-fund', { cwd: FOLDER, stdio: ['ignore', 'ignore', 'inherit'] });
  return FOLDER;
}
