import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { LAUNCH_IMAGES } from '../assets/launch-images.ts';
import { SCREENSHOTS } from './screenshots.ts';

const ICONS = ['icon-192', 'icon-512', 'maskable-512', 'apple-touch-icon'];

/** Only installing needs these, and that is done online. */
const NOT_CACHED = ['icons/*', 'screenshots/*'];

/** Files whose names must not change with their content, by their place in the build. */
const FIXED_FILES = {
  'icon.svg': 'assets/icon.svg',
  'favicon.png': 'assets/generated/icons/favicon.png',
  'font-licence.txt': 'node_modules/@fontsource-variable/inter/LICENSE',
  ...Object.fromEntries(
    ICONS.map((name) => [`icons/${name}.png`, `assets/generated/icons/${name}.png`]),
  ),
  ...Object.fromEntries(LAUNCH_IMAGES.map(({ file }) => [file, `assets/generated/${file}`])),
};

const fixedFiles: Plugin = {
  name: 'fixed-files',
  apply: 'build',
  generateBundle() {
    for (const [fileName, path] of Object.entries(FIXED_FILES)) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
    }
  },
  transformIndexHtml: () =>
    [
      // Chromium would paint an SVG on the page's own thread, in the middle of the first moves.
      { rel: 'icon', href: 'favicon.png', type: 'image/png' },
      { rel: 'apple-touch-icon', href: 'icons/apple-touch-icon.png' },
      ...LAUNCH_IMAGES.map(({ file, media }) => ({
        rel: 'apple-touch-startup-image',
        href: file,
        media,
      })),
    ].map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),
};

const smallIcon = { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' };
const largeIcon = { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' };

// There is no `id`: it resolves against the origin, so copies under two sub-paths would clash.
const manifest: Partial<ManifestOptions> = {
  name: 'Patience',
  short_name: 'Patience',
  description: '55 solitaire games that play offline, with no adverts.',
  lang: 'en-GB',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: '#14573f',
  background_color: '#14573f',
  icons: [
    smallIcon,
    largeIcon,
    { ...largeIcon, src: 'icons/maskable-512.png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: 'Calendar', url: './#/daily', icons: [smallIcon] },
    { name: 'All games', url: './#/games', icons: [smallIcon] },
    { name: 'Statistics', url: './#/stats', icons: [smallIcon] },
  ],
  screenshots: SCREENSHOTS.map(({ name, label, width, height, scale }) => ({
    src: `screenshots/${name}.webp`,
    sizes: `${width * scale}x${height * scale}`,
    type: 'image/webp',
    form_factor: width > height ? 'wide' : 'narrow',
    label,
  })),
};

export const pwa = (): Plugin[] => [
  fixedFiles,
  ...VitePWA({
    manifest,
    // src/features/updates registers the worker and decides when a new one takes over.
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    strategies: 'injectManifest',
    srcDir: 'src/platform',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: [...NOT_CACHED, 'manifest.webmanifest'],
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
  }),
];
