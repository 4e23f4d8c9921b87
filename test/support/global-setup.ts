import { execSync } from 'node:child_process';
import { startServer } from './server';

/** Builds the app, unless SKIP_BUILD says that dist is current, and serves it for `page.goto`. */
export default async function globalSetup() {
  if (!process.env.SKIP_BUILD) execSync('npx vite build --logLevel warn', { stdio: 'inherit' });
  const server = await startServer();
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.url;
  return () => server.stop();
}
