// Where the reader is in a page, in terms that hold in every language and however tall its widgets are.
import * as v from 'valibot';
import { keepable } from '../ui/keeping/keepable.ts';
import { holdScroll } from './hold-scroll.ts';
import { keepWithPage } from './page-work.ts';
import { all } from './page.ts';

/** `share` is of the way to the next landmark. A link to another language asks for it with `isCarried`. */
const PLACE = v.nullable(v.object({ landmark: v.number(), share: v.number(), isCarried: v.boolean() }));
type Place = v.InferOutput<typeof PLACE>;

const readingLine = () => innerHeight / 3;
const topOf = (element: Element) => element.getBoundingClientRect().top;

/** From the reading line. */
const landmarks = () =>
  all('main, main h2, .prediction, .writing, .experiment, .python, .exercises > li, footer')
    .filter((landmark) => landmark.offsetHeight > 0)
    .map((landmark) => topOf(landmark) - readingLine());

function placeNow(isCarried: boolean): Place {
  const tops = landmarks();
  const next = tops.findIndex((top) => top > 0);
  const [from, to] = [tops[next - 1], tops[next]];
  if (scrollY === 0 || from === undefined || to === undefined) return null;
  return { landmark: next - 1, share: from / (from - to), isCarried };
}

function distanceTo({ landmark, share }: NonNullable<Place>): number {
  const [from = 0, to = from] = landmarks().slice(landmark);
  return from + share * (to - from);
}

/** The place is back after a reload, Back or a change of language. Any other link opens the page at its start. */
export function keepPlace(): void {
  let place = null as Place;
  const save = keepWithPage(
    'place',
    keepable(
      PLACE,
      () => place,
      (kept) => (place = kept),
    ),
  );
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = place;
  if (kept && (kept.isCarried || visit?.type !== 'navigate')) holdScroll(() => distanceTo(kept));

  let isCarried = false;
  addEventListener('pageshow', () => (isCarried = false));
  addEventListener('pagehide', () => {
    place = placeNow(isCarried);
    save();
  });
  for (const link of all<HTMLAnchorElement>('.languages a')) {
    link.addEventListener('click', ({ ctrlKey, metaKey, shiftKey }) => {
      isCarried = !ctrlKey && !metaKey && !shiftKey;
      place = placeNow(isCarried);
      save();
      // For a new tab, or where storage is blocked. Headings have the same ids in every language.
      link.hash =
        all('h2[id]')
          .filter((heading) => topOf(heading) < readingLine())
          .at(-1)?.id ?? '';
    });
  }
}
