/**
 * `<latency-classes>`: p95 estimated from classes whose edges can be moved, beside the true p95.
 *
 * Attributes: lang, locale, theme, keep.
 */
import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import * as v from 'valibot';
import { countedClasses } from '../../engine/classes.ts';
import type { ClassesExample, ClassesVerdict, CountedClasses } from '../../engine/private.ts';
import { catalogue, HISTOGRAM_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { ClassesWords } from '../../i18n/en/classes.ts';
import { segmented } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import fieldRowCss from '../../ui/field-row.css';
import stepsCss from '../../ui/histogram/steps.css';
import { History } from '../../ui/keeping/history.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { button } from '../../ui/notice.ts';
import { numberLine, numberLineStyles } from '../../ui/number-line/index.ts';
import { sheets } from '../../ui/styles.ts';
import { TypedNumber } from '../../ui/typed-number.ts';
import verdictsCss from '../../ui/verdicts.css';
import { verdictList } from '../../ui/verdicts.ts';
import { Widget } from '../../ui/widget.ts';
import workingCss from '../../ui/working.css';
import css from './classes.css';
import { AXIS, Edges } from './edges.ts';
import { FORMS, inForm, type Form } from './forms.ts';
import { picture, PICTURE_HEIGHT } from './picture.ts';
import { FIRST_EDGES, FIRST_TARGET } from './start.ts';

const WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/classes.ts`)) as { classes: ClassesWords }).classes,
);

const EXAMPLES = Object.keys(FIRST_EDGES) as ClassesExample[];

export class Classes extends Widget {
  static override styles = [
    Widget.styles,
    numberLineStyles,
    sheets(fieldRowCss, workingCss, stepsCss, verdictsCss, css),
  ];

  protected override readonly catalogues = [WIDGET_WORDS, HISTOGRAM_WORDS, WORDS];

  @state() private example: ClassesExample = 'long-tail';
  @state() private form: Form = 'classes';

  /** Each example has its own, so that choosing another replaces nothing. */
  private readonly edges: Record<ClassesExample, Edges> = {
    'long-tail': new Edges(this, FIRST_EDGES['long-tail']),
    'all-alike': new Edges(this, FIRST_EDGES['all-alike']),
  };
  private readonly target = new TypedNumber(this, 'target', 'duration');
  private readonly history = new History(
    this,
    together({
      example: keepable(
        v.picklist(EXAMPLES),
        () => this.example,
        (example) => (this.example = example),
      ),
      ...Object.fromEntries(EXAMPLES.map((example) => [example, this.edges[example].work])),
    }),
  );

  constructor() {
    super();
    this.target.set(FIRST_TARGET);
  }

  private get words(): ClassesWords {
    return WORDS[this.i18n.language].value;
  }

  protected override work(): Keepable {
    return together({
      edges: this.history,
      target: this.target,
      form: keepable(
        v.picklist(FORMS),
        () => this.form,
        (form) => (this.form = form),
      ),
    });
  }

  private figures({ byClass, byValue, error }: CountedClasses): unknown {
    const { i18n, words } = this;
    const figure = (id: 'estimate' | 'truth' | 'error', text: string) =>
      html`<div class=${id}><dt>${words.figures[id]}</dt><dd><bdo dir="ltr" data-stat=${id}>${text}</bdo> <small>${i18n.words.common.ms}</small></dd></div>`;
    return html`<dl class="figures" aria-live="polite" aria-atomic="true">
      ${figure('estimate', i18n.figure(byClass.estimate.value))}${figure('truth', i18n.figure(byValue.estimate.value))}
      ${figure('error', (error > 0 ? '+' : '') + i18n.figure(error))}
    </dl>`;
  }

  private verdict({ byCounts, byEstimate, bySamples }: ClassesVerdict, target: number): unknown {
    const { i18n, words } = this;
    const decided = byCounts ? 'met' : 'missed';
    const verdict = byCounts === null ? 'undecided' : decided;
    const goal = words.goal(i18n.number(target));
    const detail = [words.verdicts[verdict], ...(byEstimate === bySamples ? [] : [words.misleads])].join(' ');
    return verdictList([{ verdict, goal, outcome: i18n.words.report.verdicts[verdict], detail }], i18n);
  }

  private experiment(counted: CountedClasses): unknown {
    const { i18n, words } = this;
    const [edges, target] = [this.edges[this.example], this.target.value];
    const { bucket, value } = counted.byClass.estimate;
    const putBack = () => {
      this.history.step();
      edges.putBack();
    };
    const line = numberLine({
      i18n,
      axis: AXIS,
      summary: words.summary(i18n.ms(value), i18n.ms(counted.byValue.estimate.value)),
      height: PICTURE_HEIGHT,
      marks: (scale) => picture(scale, counted, target, words, i18n),
      handles: edges.handles(target, words, i18n),
    });
    return html`${line}
      <div class="stack pair">
        <div class="stack outcome" role="status">
          <p class="certainty">${words.certain(i18n.number(bucket.low), i18n.number(bucket.high ?? AXIS.to))}</p>
          ${counted.verdict && target !== undefined ? this.verdict(counted.verdict, target) : nothing}
        </div>
        <div class="stack">
          <fieldset><legend class="small">${words.inMs}</legend>
            <div class="field-row">${edges.fields(words, i18n)}${this.target.field(i18n.words.report.target, i18n)}</div>
          </fieldset>
          <div class="row">${button({ label: words.putBack, run: putBack })}${this.history.buttons(i18n.words.keeping)}</div>
        </div>
      </div>`;
  }

  protected override content(): unknown {
    const { i18n, words, example, form } = this;
    const counted = countedClasses(example, this.edges[example].places, this.target.value);
    const examples = segmented({
      name: 'example',
      legend: i18n.words.common.requests(i18n.count(counted.samples.length)),
      options: EXAMPLES.map((value) => ({ value, label: words.examples[value] })),
      value: example,
      onChange: (chosen) => (this.example = chosen),
    });
    const forms = segmented({
      name: 'form',
      legend: words.countedAs,
      options: FORMS.map((value) => ({ value, label: words.forms[value] })),
      value: form,
      onChange: (chosen) => (this.form = chosen),
    });
    return html`<div class="stack">
      <div class="stack pair">${examples}${this.figures(counted)}</div>
      ${this.experiment(counted)}
      <p class="small"><span class="badge">${i18n.words.common.simulated}</span> ${words.key}</p>
      ${forms}${inForm(form, counted, words, i18n)}
    </div>`;
  }
}

define('latency-classes', Classes);
