// How tall a widget is at several widths, found by laying out real ones where nobody sees them.
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { laterSeed } from '../../engine/seed.ts';
import { languageOf } from '../../i18n/languages.ts';
import { loadAll, Part } from '../../loading/part.ts';
import { differs } from '../../ui/differs.ts';
import type { Widget } from '../../ui/widget.ts';
import { ELEMENTS } from '../../widgets/index.ts';
import type { Attributes } from '../markup.ts';
import type { WidgetName } from './widgets.ts';

/** From a small phone inside an LMS's margins. Later ones are where layouts change, a Moodle page, and the widest. */
const WIDGET_WIDTHS = [280, 320, 360, 440, 544, 640, 736, 800, 824, 864, 1040, 1216];
const EXERCISE_WIDTHS = [280, 320, 360, 440, 560, 760];
/** A learner can ask for other numbers, whose text may be longer. */
const LATER_VARIANTS = [1, 2, 3];

const PAUSE_MS = 150;
const MOST_PAUSES = 200;

const SPECIMEN = new Part(() => import('../../widgets/exercise/specimen.ts'));

export type Measures = (readonly [width: number, height: number])[];

/** Shrunk into the window, since a chart is drawn only where it is in view. Closed, so that no search of the page finds it. */
function openBench(): { bench: HTMLElement; root: ShadowRoot } {
  const bench = Object.assign(document.createElement('div'), { inert: true, dir: 'ltr' });
  Object.assign(bench.style, { position: 'fixed', top: '0', left: '0', visibility: 'hidden' });
  Object.assign(bench.style, { transform: 'scale(0.02)', transformOrigin: '0 0' });
  bench.style.setProperty('--latency-padding', 'initial');
  return { bench: document.body.appendChild(bench), root: bench.attachShadow({ mode: 'closed' }) };
}

function isDrawn(element: Element, loading: string): boolean {
  if (element.localName === 'latency-pending' || element.textContent === loading) return false;
  if (element instanceof HTMLCanvasElement) return element.hasAttribute('height') || element.offsetWidth === 0;
  return [...element.children, ...(element.shadowRoot?.children ?? [])].every((child) => isDrawn(child, loading));
}

/** It fails if a part cannot be downloaded. */
export async function measure(widget: WidgetName, attributes: Attributes): Promise<Measures> {
  const isExercise = widget === 'exercise';
  const language = languageOf(String(attributes.lang)) ?? 'en';
  await loadAll([isExercise ? SPECIMEN : ELEMENTS[`latency-${widget}`], WIDGET_WORDS[language]]);
  const others = LATER_VARIANTS.map((later) => ({
    ...attributes,
    seed: laterSeed(Number(attributes.seed ?? 0), later),
  }));
  const { bench, root } = openBench();
  const copy = (given: Attributes, width: number) => {
    const element = document.createElement(isExercise ? 'latency-specimen' : `latency-${widget}`) as Widget;
    for (const [name, value] of Object.entries(given)) element.setAttribute(name, String(value));
    Object.assign(element.style, { position: 'absolute', width: `${width}px` });
    return root.appendChild(element);
  };
  const columns = (isExercise ? EXERCISE_WIDTHS : WIDGET_WIDTHS).map((width) => ({
    width,
    copies: [attributes, ...(isExercise ? others : [])].map((given) => copy(given, width)),
  }));
  const all = columns.flatMap(({ copies }) => copies);
  const read = (): Measures =>
    columns.map(({ width, copies }) => [width, Math.max(...copies.map(({ offsetHeight }) => offsetHeight))]);
  try {
    await Promise.all(all.map(({ updateComplete }) => updateComplete));
    let measures = read();
    for (let pauses = 0; !isExercise && pauses < MOST_PAUSES; pauses += 1) {
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
      const earlier = measures;
      measures = read();
      const { loading } = WIDGET_WORDS[language].value.common;
      if (!differs(measures, earlier) && all.every((each) => isDrawn(each, loading))) break;
    }
    return measures;
  } finally {
    bench.remove();
  }
}
