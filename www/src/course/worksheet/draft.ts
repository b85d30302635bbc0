// The activity in the instructor's builder.
import { parse, Stored } from '../../ui/keeping/stored.ts';
import { DRAFT } from '../builder/draft.ts';
import { onPaper, type PaperActivity } from './subjects.ts';

export class BuildersDraft {
  /** Whether the builder's button opened this page. */
  readonly isAskedFor: boolean;
  readonly #stored = new Stored('localStorage', DRAFT);
  #activity?: PaperActivity;

  constructor() {
    const sent = new URLSearchParams(location.hash.slice(1)).get('activity');
    this.isAskedFor = sent !== null;
    this.catchUp();
    const draft = sent && parse(DRAFT, sent);
    if (draft) this.#activity = onPaper(draft.activity);
    // A browser prints the address on each page.
    if (this.isAskedFor) history.replaceState(null, '', location.pathname + location.search);
  }

  /** Undefined unless it has an exercise. */
  get activity(): PaperActivity | undefined {
    return this.#activity?.exercises.length ? this.#activity : undefined;
  }

  catchUp(): void {
    const news = this.#stored.news();
    if (news !== undefined) this.#activity = news ? onPaper(news.activity) : undefined;
  }
}
