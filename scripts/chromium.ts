import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const onPath = (): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** The browser named by CHROME_PATH, or else one on PATH, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROME_PATH ?? onPath(),
  // Playwright's full Chromium; its headless shell cannot install apps.
  channel: 'chromium',
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
} satisfies LaunchOptions;

export const withoutWebGl = {
  ...launchOptions,
  args: [...launchOptions.args, '--disable-3d-apis', '--disable-gpu'],
};
