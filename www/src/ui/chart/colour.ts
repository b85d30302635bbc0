// From a computed CSS colour to its channels.
import type { Colour } from '../../engine/charts.ts';

/** How a browser reports names, hex, `rgb` and `hsl`. */
const LEGACY = /^rgba?\(([\d.]+), ([\d.]+), ([\d.]+)(?:, ([\d.e-]+))?\)$/;
/** The end of a colour in any other space, such as `oklch(0.8 0.2 140 / 0.5)`. */
const ALPHA = /\/ ([^)]+)\)$/;

let pixel: CanvasRenderingContext2D | null | undefined;

/** The browser converts it to sRGB by painting it. It is painted opaque, as a faint pixel would lose precision. */
function painted(computed: string): Colour {
  pixel ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (pixel) pixel.fillStyle = computed.replace(ALPHA, ')');
  pixel?.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel?.getImageData(0, 0, 1, 1).data ?? [];
  // An alpha of `none` is 0.
  return { red, green, blue, alpha: Number(ALPHA.exec(computed)?.[1] ?? 1) || 0 };
}

export function colourOf(computed: string): Colour {
  const match = LEGACY.exec(computed);
  if (!match) return painted(computed);
  const [, red, green, blue, alpha = 1] = match;
  const channel = (text: string | undefined) => Math.round(Number(text));
  return { red: channel(red), green: channel(green), blue: channel(blue), alpha: Number(alpha) };
}
