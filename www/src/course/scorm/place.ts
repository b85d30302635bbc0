// Where on the page the learner is, for `cmi.core.lesson_location`.
import { holdScroll } from '../hold-scroll.ts';
import { all } from '../page.ts';
import { turnViews } from './views.ts';

const nameOf = (landmark: HTMLElement) => landmark.dataset.slot ?? landmark.id;

const landmarks = () => all('main:not([hidden]) :is(h2[id], [data-slot])');

/**
 * Goes to the place named `stored`. The result names the last heading or exercise that has been reached. In the whole
 * course, each name begins with its lesson's.
 */
export function keepPlace(stored: string, onTurn: () => void): () => string {
  let place = stored;
  const note = () => {
    const { shown = '' } = document.body.dataset;
    // A look at the glossary is no place to resume at.
    if (shown === 'glossary') return;
    const reached = landmarks().filter((landmark) => landmark.getBoundingClientRect().top < innerHeight / 3);
    place = reached.map(nameOf).at(-1) ?? shown;
  };
  turnViews(stored.split('/')[0] ?? '', () => {
    note();
    onTurn();
  });

  const start = landmarks().find((landmark) => nameOf(landmark) === stored);
  const barHeight = () => all('.standing')[0]?.offsetHeight ?? 0;
  if (start) holdScroll(() => (start.offsetHeight ? start.getBoundingClientRect().top - barHeight() - 16 : 0));

  // Noted on the way, because a frame that is being removed has no layout.
  addEventListener('scroll', note);
  return () => place;
}
