// Installs the locked packages if any is missing or at another version. It can depend on none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ version: string, dependencies?: object, devDependencies?: object }} Manifest */

/** @param {string} folder */
function manifestIn(folder) {
  const path = `${folder}/package.json`;
  /** @type {unknown} */
  const manifest = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  return /** @type {Manifest | undefined} */ (manifest);
}

const project = manifestIn('.');
const wanted = Object.entries({ ...project?.dependencies, ...project?.devDependencies });

if (wanted.some(([name, version]) => manifestIn(`node_modules/${name}`)?.version !== version)) {
  // The flags undo what NODE_ENV or an enclosing npm command would otherwise pass down.
  execSync('npm ci --include=dev --no-global --no-dry-run --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
