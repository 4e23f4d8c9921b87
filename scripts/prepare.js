// npm runs this to pack the project or install it from git, which need a build, and also after
// installing a checkout's own dependencies, which does not.
import { execSync } from 'node:child_process';

const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: calledFrom } = process.env;
const isOwnInstall =
  (command === 'ci' || command === 'install') && !isGlobal && calledFrom === process.cwd();

// Standard output belongs to npm, which prints the tarball's name there.
if (!isOwnInstall) execSync('npm run build', { stdio: ['ignore', process.stderr, 'inherit'] });
