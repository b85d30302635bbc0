/**
 * `<latency-sampling>`: p99 and its interval in a hundred tests of one simulated service, against the true p99.
 *
 * Attributes: lang, locale.
 */
import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Draw } from '../../engine/private.ts';
import { draw } from '../../engine/sampling.ts';
import { catalogue, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { SamplingWords } from '../../i18n/en/sampling.ts';
import { segmented, watchedDisclosure } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { button } from '../../ui/notice.ts';
import { numberLineStyles } from '../../ui/number-line/index.ts';
import { OpenSections } from '../../ui/open-sections.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import { intervalPlot } from './plot.ts';
import css from './sampling.css';

const WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/sampling.ts`)) as { sampling: SamplingWords }).sampling,
);

const SIZES = [10, 100, 1000, 10_000];
/** So that a count of them reads as a percentage. */
const TESTS = 100;

export class Sampling extends Widget {
  static override styles = [Widget.styles, numberLineStyles, sheets(css)];

  @state() private size = 10;
  @state() private firstSeed = 1;

  protected override readonly catalogues = [WIDGET_WORDS, WORDS];

  private readonly sections = new OpenSections(this, { table: false });
  private drawn = { size: 0, firstSeed: 0, draws: [] as Draw[] };

  private get words(): SamplingWords {
    return WORDS[this.i18n.language].value;
  }

  protected override work(): Keepable {
    const seed = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9));
    return together({
      size: keepable(
        v.picklist(SIZES),
        () => this.size,
        (size) => (this.size = size),
      ),
      seed: keepable(
        seed,
        () => this.firstSeed,
        (first) => (this.firstSeed = first),
      ),
      sections: this.sections.work,
    });
  }

  /** Up to a million requests, so they are not drawn again for every render. */
  protected override prepare(): void {
    const { size, firstSeed, drawn } = this;
    if (drawn.size === size && drawn.firstSeed === firstSeed) return;
    const draws = Array.from({ length: TESTS }, (_, place) => draw(size, firstSeed + place, 99));
    this.drawn = { size, firstSeed, draws };
  }

  private table(draws: readonly Draw[]): unknown {
    const { i18n, words } = this;
    const row = ({ value, interval: { low, high }, misses }: Draw, place: number) =>
      html`<tr class=${misses ? 'warning' : ''}>
        <th scope="row">${i18n.number(place + 1)} ${misses ? html`<span role="img" aria-label=${words.misses}>&times;</span>` : nothing}</th>
        ${[value, low, high].map((ms) => html`<td>${i18n.figure(ms)}</td>`)}
      </tr>`;
    const heads = [words.test, i18n.percentile(99), words.from, words.to];
    return html`<div class="stack">
      <p class="small">${words.tableKey}</p>
      <div class="scrolls" role="region" tabindex="0" aria-label=${words.table}>
        <table><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${draws.map(row)}</tbody></table>
      </div>
    </div>`;
  }

  protected override content(): unknown {
    const { i18n, size, words } = this;
    const { draws } = this.drawn;
    const values = draws.map(({ value }) => value);
    const tests = i18n.number(TESTS);
    const sizes = segmented({
      name: 'size',
      legend: words.size,
      options: SIZES.map((each) => ({ value: String(each), label: i18n.number(each) })),
      value: String(size),
      onChange: (value) => (this.size = Number(value)),
    });
    const holding = draws.filter(({ misses }) => !misses).length;
    const isOpenEnded = draws.some(({ interval }) => interval.high === null);
    const table = { id: 'table', title: words.table, ...this.sections.watch('table') };
    return html`<div class="stack">
      ${sizes}
      <div class="row spread">
        ${button({ label: words.again(tests), run: () => (this.firstSeed += TESTS) })}<span class="small badge">${i18n.words.common.simulated}</span>
      </div>
      ${intervalPlot(draws, words, i18n)}
      <p role="status">${words.range(i18n.figure(Math.min(...values)), i18n.ms(Math.max(...values)))}
        <b>${isOpenEnded ? words.openEnded : words.holding(i18n.number(holding), tests)}</b></p>
      <p class="small">${words.key}</p>
      ${watchedDisclosure(table, table.isOpen ? this.table(draws) : nothing)}
    </div>`;
  }
}

define('latency-sampling', Sampling);
