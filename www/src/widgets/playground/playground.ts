/**
 * `<latency-playground>`: paste latencies, switch method, see three charts.
 *
 * Attributes: values, preset, method, percentiles, target, targets, charts, sections, lock, link-base.
 * Property: report. Event: latency-change, its detail the report.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import * as v from 'valibot';
import type { ChartId } from '../../engine/charts.ts';
import { PLAIN } from '../../engine/numbers.ts';
import { METHODS, roughTail, type Population, type Report } from '../../engine/private.ts';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { haveArrived } from '../../loading/part.ts';
import { addressOf, asText, someOf } from '../../ui/attributes.ts';
import { watchedDisclosure } from '../../ui/controls.ts';
import { CHARTS } from '../../ui/data-choices.ts';
import { DataWidget } from '../../ui/data-widget.ts';
import { define } from '../../ui/define.ts';
import inputCss from '../../ui/input/input.css';
import { engineWait } from '../../ui/input/waits.ts';
import { dropZone } from '../../ui/input/files.ts';
import { inputPanel, textBox } from '../../ui/input/view.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import narrowingCss from '../../ui/narrowing/narrowing.css';
import { notice } from '../../ui/notice.ts';
import { OpenSections } from '../../ui/open-sections.ts';
import { awaited } from '../../ui/pending.ts';
import { emptyRun } from '../../ui/run-lifetime.ts';
import sheetCss from '../../ui/sheet/sheet.css';
import { inTurn } from '../../ui/scheduler.ts';
import { Stages } from '../../ui/stages.ts';
import { sheets } from '../../ui/styles.ts';
import { tailRule, tailVerdict } from '../../ui/tail-verdict.ts';
import verdictsCss from '../../ui/verdicts.css';
import workingCss from '../../ui/working.css';
import { Percentiles } from './added-percentiles.ts';
import { drawable, playgroundCharts, playgroundChartStyles } from './charts.ts';
import { Examples } from './examples.ts';
import { caveatsAlone, headline, inWords, methodSwitch } from './figures.ts';
import { figuresWait, HISTOGRAM } from './histogram/part.ts';
import { methodTable } from './method-table.ts';
import { Narrowing } from './narrowing.ts';
import css from './playground.css';
import { populationSwitch, toolsOwnFigures } from './population.ts';
import printCss from './print.css';
import { Questions } from './questions.ts';
import reportCss from './report/report.css';
import { RunReport } from './report/section.ts';
import { readTargets } from './report/target-list.ts';
import { SECTIONS, type Section } from './sections.ts';
import { linkField, notationMenu } from './share.ts';
import { hasNote, type View } from './view.ts';
import { showTheWork } from './work.ts';

/** From so many requests, a part's charts and report each get a task of their own. */
const LARGE_RUN = 50_000;

export class Playground extends DataWidget {
  static override styles = [
    DataWidget.styles,
    sheets(inputCss, workingCss, narrowingCss, css),
    playgroundChartStyles,
    sheets(verdictsCss, sheetCss, reportCss, printCss),
  ];

  @property() percentiles?: string | readonly number[];
  @property() targets?: string | readonly string[];
  @property() charts?: string | readonly string[];
  @property() sections?: string | readonly string[];
  @property({ attribute: 'link-base' }) linkBase?: string;

  @state() private population: Population = 'ok';
  @state() private isStarting = true;

  private readonly chosen = new Percentiles(this);
  private readonly examples = new Examples(this.input);
  private readonly stages = new Stages(this);
  private readonly narrowing = new Narrowing(this, this.stages);
  private readonly runReport = new RunReport(this, this.stages, this.narrowing);
  private readonly questions = new Questions(this, this.input);
  private readonly p95Target = this.runReport.targets.p95;
  private readonly opened = new OpenSections(this, { methods: false, work: false, share: false });
  private chartIds: readonly ChartId[] = [];
  private shown: readonly Section[] = SECTIONS;
  private linkPage?: string;
  private view?: View;
  private announced?: string;

  /** The report on screen, or null until the engine has started. */
  get report(): Report | null {
    return this.view?.report ?? null;
  }

  protected override prepare(changed: PropertyValues): void {
    super.prepare(changed);
    const { input, i18n, knownMethod: method } = this;
    input.isLocked = this.isLocked('data');
    this.p95Target.isLocked = this.isLocked('target');
    this.chartIds = this.listed('charts', CHARTS) ?? CHARTS.slice(0, 3);
    this.shown = this.listed('sections', SECTIONS) ?? SECTIONS;
    this.linkPage = this.setting('link-base', () =>
      typeof this.linkBase === 'string' ? addressOf(this.linkBase) : undefined,
    );
    if (changed.has('percentiles')) {
      const parts = asText(this.percentiles)
        .split(/[\s,]+/)
        .filter(Boolean);
      this.chosen.added = this.setting('percentiles', () => parts.map(PLAIN.readPercent)) ?? [];
    }
    if (changed.has('target')) this.p95Target.set(this.givenTarget);
    if (changed.has('targets')) this.showGivenTargets();
    if (input.isReleased) {
      this.narrowing.dropPart();
      this.view = undefined;
      return;
    }
    const percentiles = this.chosen.all;
    const whole = input.run ?? ((input.error ?? input.loading) && emptyRun());
    if (!whole) return;
    const { counts } = whole.report({ percentiles: [] });
    const hasFailures = counts.ok !== counts.total;
    const asked = { method, population: this.population, targets: this.runReport.targets.all };
    const shown = this.narrowing.apply(whole, input.identity, i18n, asked);
    // The switch is hidden when every request succeeded.
    const population = hasFailures ? this.population : 'ok';
    const report = shown.run.report({ method, percentiles, population });
    this.view = { ...shown, whole, hasFailures, method, population, percentiles, i18n, report };
  }

  /** An attribute that is a list, or `none`. */
  private listed<T extends string>(name: 'charts' | 'sections', known: readonly T[]): T[] | undefined {
    const text = asText(this[name]).trim();
    return this.setting(name, () => (text ? someOf(known, text === 'none' ? '' : text) : undefined));
  }

  private readonly shows = (section: Section): boolean => this.shown.includes(section);

  /** Their verdicts are in the report. */
  private showGivenTargets(): void {
    const given = this.setting('targets', () => readTargets(asText(this.targets))) ?? [];
    this.runReport.targets.give(given);
    if (given.length > 0) this.runReport.open();
  }

  /** What the first chart need not wait for. The rest of the engine comes now, so that what is pasted is read at once. */
  protected override firstUpdated(): void {
    inTurn(() => () => {
      WHOLE_ENGINE.begin();
      this.isStarting = false;
    });
  }

  protected override updated(): void {
    const text = JSON.stringify(this.report);
    if (this.report && text !== this.announced) this.emit('latency-change', this.report);
    this.announced = text;
  }

  protected override work(): Keepable {
    const { runReport } = this;
    return together({
      notation: keepable(
        v.nullish(v.string()),
        () => this.locale,
        (tag) => (this.locale = tag ?? undefined),
      ),
      input: this.input.history,
      own: this.examples.work,
      method: keepable(
        v.picklist(METHODS),
        () => this.knownMethod,
        (method) => (this.method = method),
      ),
      population: keepable(
        v.picklist(['ok', 'all']),
        () => this.population,
        (each) => (this.population = each),
      ),
      percentiles: this.chosen.work,
      targets: runReport.targets.work,
      filters: this.narrowing.memory.work,
      report: runReport.sections.work,
      questions: this.questions.opened.work,
      sections: this.opened.work,
    });
  }

  private verdict(view: View) {
    const { run, report, population, i18n } = view;
    const target = this.p95Target.value;
    const exact = report.kind === 'histogram' ? null : run.tail({ target, population });
    const tail = report.kind === 'samples' ? exact : (exact ?? roughTail(run, target));
    if (!tail || hasNote(report, 'already-summarised')) return undefined;
    return html`<div class="stack verdict">
      ${tailVerdict(tail, target, i18n)}
      ${this.shows('report') && this.runReport.isOpen(view) ? nothing : this.p95Target.field(i18n.words.tail.target, i18n, 'target')}
      ${tailRule(tail, i18n)}
    </div>`;
  }

  private chartFrames(view: View, charts: readonly ChartId[]) {
    const { run, population } = view;
    const canMove =
      !this.input.isLocked &&
      !this.input.error &&
      !this.input.isWaiting &&
      !this.input.file &&
      run === view.whole &&
      population === 'ok';
    const onMove = canMove ? (index: number, ms: number) => this.input.move(index, ms) : undefined;
    return playgroundCharts(view, {
      charts,
      targets: this.runReport.targets.forCharts(view.filter.endpoint),
      verdict: charts.includes('tail-signature') && this.verdict(view),
      onMove,
    });
  }

  private more(view: View) {
    const { chosen, i18n } = this;
    const { playground } = i18n.words;
    const section = (id: keyof typeof this.opened.isOpen, title: string, content: () => unknown) => {
      if (!this.shows(id)) return nothing;
      const inside = html`<div class="stack">${this.stages.afterStart(content)}</div>`;
      // Keyed, since another section may take this one's place, and `open` is not bound with `live`.
      return keyed(id, watchedDisclosure({ id, title, ...this.opened.watch(id) }, inside));
    };
    const share = section('share', playground.shareTitle, () => [
      notationMenu(i18n, (tag) => (this.locale = tag)),
      this.linkPage && !this.input.isWaiting
        ? linkField(this.linkPage, view, {
            input: this.input,
            targets: this.runReport.targets,
            percentiles: chosen.added,
          })
        : nothing,
    ]);
    if (view.report.kind === 'summary') return share;
    if (view.report.kind === 'histogram') {
      const work = () => [HISTOGRAM.value.showTheWork(view, chosen.worked, chosen.workOut), chosen.field(i18n)];
      return [section('work', playground.showTheWork, work), share];
    }
    return [
      section('methods', playground.compareMethods, () => [
        methodTable(view, chosen.added, chosen.remove),
        chosen.field(i18n),
      ]),
      section('work', playground.showTheWork, () => showTheWork(view, chosen.worked, chosen.workOut)),
      share,
    ];
  }

  private figures(view: View) {
    const group = (content: unknown) => html`<div class="stack group">${content}</div>`;
    if (view.report.kind === 'histogram')
      return group([HISTOGRAM.value.headline(view), HISTOGRAM.value.estimatesNotice(view)]);
    if (view.report.kind === 'summary') return group([headline(view), notice(view.i18n.words.files.asPrinted)]);
    const switches = [
      this.shows('method-switch')
        ? methodSwitch(view, this.isLocked('method'), (method) => (this.method = method))
        : nothing,
      populationSwitch(view, (population) => (this.population = population)),
    ];
    return [[headline(view), toolsOwnFigures(view)], switches].map(group);
  }

  protected override content(): unknown {
    const { view, input, i18n, isSimulated, stages } = this;
    if (!view) return engineWait(input, i18n);
    const isLargePart =
      view.run !== view.whole && (view.whole.report({ percentiles: [] }).counts.total ?? 0) >= LARGE_RUN;
    stages.follow(isLargePart ? view.run : input.file);
    const report = stages.at(2, () =>
      this.shows('report')
        ? this.runReport.section(view, { file: input.file, fileName: input.name, isSimulated })
        : nothing,
    );
    const questions = this.questions.sections(view, {
      shows: this.shows,
      isMethodLocked: this.isLocked('method'),
      population: this.population,
      onPopulation: (population) => (this.population = population),
      onFilter: this.narrowing.choose,
    });
    const sections = html`${questions}${report}`;
    const isOfARun = input.file !== undefined || this.runReport.isProminent(view);
    const isStale = input.error !== undefined || input.isWaiting || this.narrowing.isWorking;
    const charts = drawable(this.chartIds, view);
    const wait = figuresWait(view);
    const onceThere = (content: () => unknown) => (haveArrived(wait.parts) ? content() : nothing);
    const sentences = () => (view.report.kind === 'histogram' ? HISTOGRAM.value.inWords(view) : inWords(view));
    const words = () => (this.shows('words') ? sentences() : caveatsAlone(view, charts));
    // The verdict belongs under the tail signature, but a host's target is judged without that chart too.
    const loneVerdict = () =>
      this.givenTarget === undefined || charts.includes('tail-signature') ? nothing : this.verdict(view);
    return dropZone(
      input,
      i18n,
      html`<div class="playground ${isOfARun ? 'of-a-run' : 'of-a-list'} ${isStale ? 'stale' : ''} ${this.isStarting ? 'starting' : ''} ${charts.length ? 'with-charts' : ''}">
        <div class="stack controls" part="controls">
          ${inputPanel(input, i18n, { tools: this.examples.menu(i18n), hasPicker: this.shows('file-picker') })}${awaited(this, wait, () => this.figures(view))}
          <div class="stack group narrowing">${this.narrowing.controls(view)}</div>
        </div>
        <div class="charts ${charts.length === 1 ? 'single' : ''}" ?hidden=${!charts.length}>${onceThere(() => stages.at(1, () => this.chartFrames(view, charts)))}</div>
        <div class="stack words" part="words">${onceThere(() => [words(), loneVerdict()])}</div>
        ${isOfARun ? sections : nothing}
        <div class="more" part="more">${isOfARun ? nothing : sections}${onceThere(() => this.more(view))}</div>
      </div>`,
    );
  }

  protected override keptInput(): unknown {
    return this.input.text ? textBox(this.input, this.i18n) : nothing;
  }
}

define('latency-playground', Playground);
