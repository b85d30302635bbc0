/**
 * `<latency-cards>`: sort a few cards, cut them into quarters, build their box, and compare the rules.
 *
 * Attributes: lang, locale.
 */
import { html, nothing } from 'lit';
import type { Deck } from '../../engine/cards.ts';
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { segmented } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import fieldRowCss from '../../ui/field-row.css';
import { History } from '../../ui/keeping/history.ts';
import type { Keepable } from '../../ui/keeping/keepable.ts';
import { numberLineStyles } from '../../ui/number-line/index.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import { boxLine, ruleBoxes } from './box.ts';
import css from './cards.css';
import { feedback } from './feedback.ts';
import { DECKS, fieldsOf, Game, STEPS } from './game.ts';
import { cutRow } from './row.ts';
import { Sorter } from './sorter.ts';
import { CARDS_WORDS } from './words.ts';

export class Cards extends Widget {
  static override styles = [Widget.styles, numberLineStyles, sheets(fieldRowCss, css)];

  protected override readonly catalogues = [WIDGET_WORDS, CARDS_WORDS];

  private readonly game = new Game(this);
  private readonly sorter = new Sorter(this, this.game);
  private readonly history = new History(this, this.game.work);

  protected override work(): Keepable {
    return this.history;
  }

  private replace(action: () => void): void {
    this.history.step();
    this.sorter.reset();
    action();
  }

  /** The new task is above the button that was pressed, so the focus goes back to it. */
  private async showTask(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.title')?.focus();
  }

  private readonly proceed = (): void => {
    if (!this.game.isSolved) return this.game.check();
    this.game.advance();
    void this.showTask();
  };

  private readonly restart = (): void => {
    this.replace(() => this.game.deal(this.game.deck));
    void this.showTask();
  };

  private board(): unknown {
    const { game, i18n } = this;
    if (game.step === 'sort') return this.sorter.render(i18n);
    if (game.step === 'rules') return ruleBoxes(game.hand, i18n);
    const { fields: names } = CARDS_WORDS[i18n.language].value;
    const fields = fieldsOf(game.step).map((name) => game.fields[name].field(names[name], i18n));
    const onKey = ({ key, target }: KeyboardEvent) =>
      key === 'Enter' && (target as Element).matches('input, [role=slider]') && this.proceed();
    return html`<div class="stack" @keydown=${onKey}>
      ${cutRow(game, i18n)}${game.step === 'halve' || game.step === 'quarter' ? nothing : boxLine(game, i18n)}
      ${fields.length ? html`<div class="field-row" @input=${() => game.uncheck()}>${fields}</div>` : nothing}
    </div>`;
  }

  private buttons(): unknown {
    const { game, i18n } = this;
    const words = CARDS_WORDS[i18n.language].value;
    if (game.step === 'rules') return nothing;
    return html`<button type="button" name="proceed" @click=${this.proceed}>${game.isSolved ? words.next : words.check}</button>
      <button type="button" name="solve" @click=${() => this.replace(() => game.solve())}>${game.step === 'sort' ? words.sortForMe : words.showMe}</button>`;
  }

  protected override content(): unknown {
    const { game, i18n } = this;
    const words = CARDS_WORDS[i18n.language].value;
    const { title, task } = words.steps[game.step];
    const { q1, q3 } = game.hand.boxes[0].plot;
    const decks = segmented<Deck>({
      name: 'deck',
      legend: words.deck,
      options: DECKS.map((value) => ({ value, label: words.decks[value] })),
      value: game.deck,
      onChange: (deck) => this.replace(() => game.deal(deck)),
    });
    const progress = words.stepOf(i18n.number(STEPS.indexOf(game.step) + 1), i18n.number(STEPS.length));
    return html`<div class="stack game" data-step=${game.step}>
      ${decks}
      <div>
        <p class="title" tabindex="-1" aria-describedby="task"><span class="small">${progress}</span> <b>${title}</b></p>
        <p id="task">${typeof task === 'string' ? task : task(i18n.number(q1), i18n.number(q3), i18n.number(game.hand.fenceReach))}</p>
      </div>
      ${this.board()}
      <div role="status">${feedback(game, i18n)}</div>
      <div class="row actions">${this.buttons()}
        ${game.step === 'sort' ? nothing : html`<button type="button" name="restart" @click=${this.restart}>${words.restart}</button>`}
        ${this.history.buttons(i18n.words.keeping)}</div>
    </div>`;
  }
}

define('latency-cards', Cards);
