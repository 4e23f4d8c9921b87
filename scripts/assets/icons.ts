import sharp from 'sharp';
import { LAUNCH_IMAGES } from './launch-images';

const render = (svg: string, size: number): Promise<Buffer> =>
  sharp(Buffer.from(svg))
    .resize(size, size)
    .png({ palette: true, colours: 32, dither: 0, compressionLevel: 9 })
    .toBuffer();

/** Bare felt, as the page itself is until the cards arrive. */
const felt = (width: number, height: number): Promise<Buffer> =>
  sharp({ create: { width, height, channels: 3, background: '#14573f' } })
    .png({ palette: true, colours: 2, effort: 1 })
    .toBuffer();

function edited(svg: string, part: string, replacement: string): string {
  if (!svg.includes(part)) throw new Error(`The icon no longer has ${part}.`);
  return svg.replace(part, replacement);
}

export async function iconFiles(icon: string): Promise<Record<string, Buffer>> {
  // Systems that cut their own shape need felt to the corners, and Android a margin as well.
  const square = edited(icon, 'rx="112"', '');
  const padded = edited(square, 'id="cards"', 'transform="translate(51 51) scale(.8)"');
  const launchImages = await Promise.all(
    LAUNCH_IMAGES.map(
      async ({ file, width, height }) => [file, await felt(width, height)] as const,
    ),
  );
  return {
    ...Object.fromEntries(launchImages),
    'icons/favicon.png': await render(icon, 64),
    'icons/icon-192.png': await render(icon, 192),
    'icons/icon-512.png': await render(icon, 512),
    'icons/maskable-512.png': await render(padded, 512),
    'icons/apple-touch-icon.png': await render(square, 180),
  };
}
