// Puts a set's pages on the screen a little at a time, since many versions of the course hold hundreds of exercises.
import { render, type LitElement } from 'lit';
import { isLatencyError } from '../../engine/errors.ts';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { EXERCISE_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { Locale } from '../../i18n/locale.ts';
import { waitIn } from '../../ui/pending.ts';
import { ELEMENTS } from '../../widgets/index.ts';
import { all } from '../page.ts';
import { COURSE_WORDS } from '../words.ts';
import { Pages } from './pages.ts';
import type { Subject } from './subjects.ts';
import { Dealer, type Dealt } from './versions.ts';
import { language, SET_WORDS } from './words.ts';

/** The page gets a turn after this long. */
const TASK_MS = 25;

export interface Order {
  code: string;
  subject: Subject;
  versions: number;
  shows: 'sheets' | 'key' | 'solutions';
}

function add(parent: Element, template: unknown): HTMLElement {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return parent.appendChild(holder.firstElementChild as HTMLElement);
}

export class Stack {
  readonly element = Object.assign(document.createElement('div'), { className: 'paper' });
  state: 'preparing' | 'ready' | 'failed' = 'preparing';
  /** The numbers of the questions that had too few variants for so many versions. */
  readonly repeats = new Set<number>();
  /** From 0 to 1. */
  progress = 0;
  /** Settles when it is ready, has failed, or has been taken off the page. */
  readonly settled: Promise<void>;

  constructor(
    readonly order: Order,
    place: HTMLElement,
    private readonly onProgress: () => void,
  ) {
    place.replaceChildren(this.element);
    this.settled = this.#fill().then(onProgress);
  }

  async #fill(): Promise<void> {
    const lang = this.order.subject.activity?.lang ?? document.documentElement.lang;
    const words = [WIDGET_WORDS, EXERCISE_WORDS, COURSE_WORDS, SET_WORDS];
    const parts = [WHOLE_ENGINE, ELEMENTS['latency-exercise'], ...words.map((each) => each[Locale.of(lang).language])];
    await waitIn(this.element, () => ({ parts, language }));
    const i18n = Locale.of(lang);
    Object.assign(this.element, { lang, dir: i18n.dir });
    let turnAt = performance.now() + TASK_MS;
    try {
      for (const exercise of this.#steps(new Pages(this.order.code, this.order.subject, i18n))) {
        if (!this.element.isConnected) return;
        await exercise?.updateComplete;
        if (performance.now() < turnAt) continue;
        this.onProgress();
        await new Promise((resume) => setTimeout(resume));
        turnAt = performance.now() + TASK_MS;
      }
      this.state = 'ready';
    } catch (error) {
      this.state = 'failed';
      this.element.replaceChildren();
      if (!isLatencyError(error)) reportError(error);
    }
  }

  *#steps(pages: Pages): Generator<LitElement | undefined> {
    const { code, subject, versions, shows } = this.order;
    const dealer = new Dealer(code);
    const listIn = (page: unknown) => all('ol', add(this.element, page))[0]!;
    const key = shows !== 'sheets' && listIn(pages.key(versions));
    for (let version = 0; version < versions; version++) {
      const list = shows !== 'key' && listIn(key ? pages.solutions(version) : pages.sheet(version));
      const hand: Dealt[] = [];
      for (const [place, written] of subject.questions.entries()) {
        const dealt = dealer.deal(version, place, written);
        hand.push(dealt);
        if (dealt.isRepeat) this.repeats.add(place + 1);
        this.progress = (version + place / subject.questions.length) / versions;
        const item = list && add(list, pages.exercise(dealt, place, key ? 'key' : 'questions'));
        yield item ? all<LitElement>('latency-exercise', item)[0] : undefined;
      }
      if (key) add(key, pages.answers(hand, version));
    }
  }
}
