import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const INTER = new URL(
  '../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  import.meta.url,
);
const BASIC_LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
const PUNCTUATION = '\u00a0‘’“”–—…·•×−©£↑↓';

export async function fontFiles(): Promise<Record<string, Buffer>> {
  const inter = readFileSync(INTER);
  const common = { targetFormat: 'woff2', noHinting: true } as const;
  return {
    'index.woff2': await subsetFont(inter, '0123456789AJQKOER', {
      ...common,
      keepFeatures: [],
      variationAxes: { wght: 700 },
    }),
    'ui.woff2': await subsetFont(inter, BASIC_LATIN + PUNCTUATION, {
      ...common,
      keepFeatures: ['kern', 'tnum'],
      variationAxes: { wght: { min: 400, max: 700 } },
    }),
  };
}
