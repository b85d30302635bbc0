// The element's drawings as SVG files, on white whatever the page's theme.
import { adoptStyles, html, render, type CSSResult } from 'lit';
import { Widget } from '../../ui/widget.ts';
import { drawingStyles } from '../../widgets/exercise/drawn/index.ts';
import { escapeHtml } from '../markup.ts';

/** In px. A phone shows this at nearly its full size, and a wide screen enlarges it. */
const AXIS = 320;
const MARGIN = { x: 20, y: 10 };
const FONTS = "system-ui, 'Segoe UI', Roboto, 'Noto Sans', 'Noto Sans Arabic', sans-serif";
const COLOURS = ['ink', 'muted', 'line', 'panel', 'data', 'mean', 'percentile', 'warning', 'good'];

/** What a style sheet gives a mark, and the value that it has without one. */
const PAINT = Object.entries({
  fill: '',
  'fill-opacity': '1',
  stroke: 'none',
  'stroke-width': '1px',
  'stroke-dasharray': 'none',
  'stroke-linejoin': 'miter',
  'paint-order': 'normal',
  opacity: '1',
});
const TEXT = Object.entries({
  'font-size': '',
  'font-weight': '400',
  'text-anchor': 'start',
  'unicode-bidi': 'normal',
});

export interface Picture {
  svg: string;
  /** What it shows, in words. */
  summary: string;
}

/** Adds its style to `styles` unless it is there, and takes that place as its class. */
function mark(element: Element, styles: string[]): string {
  const { localName, attributes, children, textContent } = element;
  if (localName === 'g' || localName === 'svg') return [...children].map((child) => mark(child, styles)).join('');
  const computed = getComputedStyle(element);
  const rules = [...PAINT, ...(localName === 'text' ? TEXT : [])].flatMap(([name, usual]) => {
    const value = computed.getPropertyValue(name);
    return value === usual ? [] : `${name}:${value}`;
  });
  const style = rules.join(';');
  if (!styles.includes(style)) styles.push(style);
  const places = [...attributes].flatMap(({ name, value }) => (name === 'class' ? [] : ` ${name}="${value}"`));
  return `<${localName}${places.join('')} class="s${styles.indexOf(style)}">${escapeHtml(textContent)}</${localName}>`;
}

function pictureOf(drawn: SVGSVGElement): Picture {
  const tall = Number(drawn.getAttribute('height'));
  // Without the room that a learner would draw in.
  const top = Math.floor(drawn.getBBox().y);
  const [width, height] = [AXIS + 2 * MARGIN.x, tall - top + 2 * MARGIN.y];
  const styles: string[] = [];
  const marks = mark(drawn, styles);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="${FONTS}">
<style>${styles.map((style, place) => `.s${place}{${style}}`).join('')}</style>
<rect width="${width}" height="${height}" rx="6" fill="#fff"/>
<svg x="${MARGIN.x}" y="${MARGIN.y - top}" width="${AXIS}" height="${tall}" overflow="visible">${marks}</svg>
</svg>`;
  return { svg, summary: drawn.getAttribute('aria-label') ?? '' };
}

/** `drawing` is what the element would render. It is laid out off the screen, since only a page can apply its styles. */
export async function picturesOf(drawing: unknown): Promise<Picture[]> {
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'open' });
  const part = render(html`<div class="widget">${drawing}</div>`, root);
  const [frame, lines] = [root.querySelector('div'), root.querySelectorAll<HTMLElement>('.number-line')];
  if (!frame || !lines.length) return [];

  adoptStyles(root, ([Widget.styles, drawingStyles] as unknown[]).flat(Infinity) as CSSResult[]);
  Object.assign(host.style, { position: 'fixed', top: '0', visibility: 'hidden', forcedColorAdjust: 'none' });
  for (const name of COLOURS) frame.style.setProperty(`--latency-${name}`, `var(--light-${name})`);
  frame.style.setProperty('--latency-surface', '#fff');
  for (const line of lines) line.style.width = `${AXIS}px`;
  document.body.append(host);
  try {
    // A number line fits itself to its width in a microtask.
    await Promise.resolve();
    return [...root.querySelectorAll<SVGSVGElement>('.number-line > svg')].map(pictureOf);
  } finally {
    part.setConnected(false);
    host.remove();
  }
}
