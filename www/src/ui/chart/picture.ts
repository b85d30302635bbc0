// A chart as a PNG that stands on its own: opaque, with a margin and its title.

const MARGIN = 16;
const TITLE_HEIGHT = 32;

export function pictureOf(chart: HTMLCanvasElement, title: HTMLElement): Promise<Blob | null> {
  const { color, direction, fontFamily } = getComputedStyle(title);
  const ratio = chart.width / chart.clientWidth;
  const margin = Math.round(MARGIN * ratio);
  const top = Math.round((MARGIN + TITLE_HEIGHT) * ratio);
  const picture = document.createElement('canvas');
  picture.width = chart.width + 2 * margin;
  picture.height = chart.height + top + margin;
  const context = picture.getContext('2d', { alpha: false });
  if (!context) return Promise.resolve(null);

  context.fillStyle = getComputedStyle(chart).backgroundColor;
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(chart, margin, top);
  context.fillStyle = color;
  context.font = `bold ${17 * ratio}px ${fontFamily}`;
  context.direction = direction === 'rtl' ? 'rtl' : 'ltr';
  context.textBaseline = 'top';
  context.fillText(title.textContent, direction === 'rtl' ? margin + chart.width : margin, margin, chart.width);
  return new Promise((resolve) => picture.toBlob(resolve));
}
