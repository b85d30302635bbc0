/**
 * `<latency-run-reader>`: from a run's counts, resources and goals to its verdicts and a finding.
 *
 * Attributes: lang, locale.
 */
import { html } from 'lit';
import { state } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Field, RunFinding } from '../../engine/private.ts';
import { findingOf, WORKED_RUN, type TallyForm } from '../../engine/run-reader.ts';
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { disclosure, segmented, valueOf } from '../../ui/controls.ts';
import { copyButton } from '../../ui/copy-button.ts';
import { define } from '../../ui/define.ts';
import { isGuided } from '../../ui/guided.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { notice, problem, quoted } from '../../ui/notice.ts';
import { sheets } from '../../ui/styles.ts';
import { TypedNumber } from '../../ui/typed-number.ts';
import verdictsCss from '../../ui/verdicts.css';
import { verdictList } from '../../ui/verdicts.ts';
import { Widget } from '../../ui/widget.ts';
import { bottleneckText, findingLines, NOTES, verdictsOf, type Circumstances } from './finding.ts';
import { READER_WORDS, readerWords } from './words.ts';

const FAILURES = ['serverErrors', 'timeouts', 'connectionErrors', 'wrongBody'] as const;

const FIELDS = {
  counts: ['seconds', 'sent', ...FAILURES, 'median'],
  resources: ['appCpu', 'databaseCpu', 'generatorCpu', 'poolUsed', 'poolSize', 'poolWaiting'],
  goals: ['throughputGoal', 'errorGoal', 'medianGoal'],
} satisfies Record<string, (keyof TallyForm)[]>;

const OTHER_THAN_COUNTS: Partial<Record<keyof TallyForm, Field>> = {
  seconds: 'amount',
  median: 'duration',
  appCpu: 'share',
  databaseCpu: 'share',
  generatorCpu: 'share',
  throughputGoal: 'amount',
  errorGoal: 'share',
  medianGoal: 'duration',
};

const EDITS = v.partial(
  v.object({
    window: v.string(),
    environment: v.string(),
    tool: v.string(),
    side: v.picklist(['client', 'server']),
    population: v.picklist(['ok', 'all']),
  }),
);

const group = (title: string, fields: unknown) =>
  html`<h3>${title}</h3><div class="report-targets" role="group" aria-label=${title}>${fields}</div>`;

export class RunReader extends Widget {
  static override styles = [Widget.styles, sheets(verdictsCss)];

  protected override readonly catalogues = [WIDGET_WORDS, READER_WORDS];

  @state() private edits: Partial<Circumstances> = {};

  private readonly numbers = Object.values(FIELDS)
    .flat()
    .map((name) => [name, new TypedNumber(this, name, OTHER_THAN_COUNTS[name] ?? 'count')] as const);

  private get circumstances(): Circumstances {
    const environment = readerWords(this.i18n).staging;
    return { window: '10:00–10:10 UTC', environment, tool: 'k6', side: 'client', population: 'ok', ...this.edits };
  }

  private edit(change: Partial<Circumstances>): void {
    this.edits = { ...this.edits, ...change };
  }

  protected override prepare(): void {
    const example: TallyForm = WORKED_RUN;
    if (!this.hasUpdated) for (const [name, number] of this.numbers) number.set(example[name]);
  }

  protected override work(): Keepable {
    const circumstances = keepable(
      EDITS,
      () => this.edits,
      (edits) => (this.edits = edits),
    );
    return together({ ...Object.fromEntries(this.numbers), circumstances });
  }

  private get labels(): Record<keyof TallyForm, string> {
    const { i18n } = this;
    const reader = readerWords(i18n);
    const { report } = i18n.words;
    return {
      ...reader.fields,
      seconds: report.duration,
      timeouts: report.timeouts,
      throughputGoal: report.fields.throughput,
      errorGoal: report.fields.errorRate,
      medianGoal: report.fields.percentile(i18n.percentile(50)),
    };
  }

  private fields(names: readonly string[]): unknown {
    const { i18n, labels } = this;
    return this.numbers
      .filter(([name]) => names.includes(name))
      .map(([name, number]) => number.field(labels[name], i18n));
  }

  private circumstanceFields(): unknown {
    const reader = readerWords(this.i18n);
    const { circumstances } = this;
    const note = (name: (typeof NOTES)[number]) => html`<label class="field"><span>${reader.notes[name]}</span>
      <input name=${name} dir="auto" .value=${circumstances[name]} @input=${(event: Event) => this.edit({ [name]: valueOf(event) })} />
    </label>`;
    const side = segmented({
      name: 'side',
      legend: reader.side,
      options: (['client', 'server'] as const).map((value) => ({ value, label: reader.sides[value] })),
      value: circumstances.side,
      onChange: (side) => this.edit({ side }),
    });
    return group(reader.finding, [NOTES.map(note), side]);
  }

  private findingOrProblem(tally: TallyForm): RunFinding | string {
    const reader = readerWords(this.i18n);
    // An unreadable field is not a blank: without the generator's CPU, an invalid run would pass.
    const [unreadable] = this.numbers.find(([, number]) => number.isUnreadable) ?? [];
    if (unreadable) return reader.unreadable(this.labels[unreadable]);
    const finding = findingOf(tally, this.circumstances.population === 'all');
    return typeof finding === 'string' ? reader.faults[finding] : finding;
  }

  protected override content(): unknown {
    const { i18n, circumstances } = this;
    const reader = readerWords(i18n);
    const { files, report } = i18n.words;
    const tally: TallyForm = Object.fromEntries(this.numbers.map(([name, number]) => [name, number.value]));
    const finding = this.findingOrProblem(tally);
    const blanks = FAILURES.filter((name) => tally[name] === undefined).map((name) => quoted(this.labels[name], i18n));
    const assumed = blanks.length > 0 ? [reader.blanks(i18n.and(blanks))] : [];
    const lines = typeof finding === 'string' ? [] : [...findingLines(finding, tally, circumstances, i18n), ...assumed];
    const population = segmented({
      name: 'population',
      legend: reader.population,
      options: (['ok', 'all'] as const).map((value) => ({ value, label: files.populations[value] })),
      value: circumstances.population,
      onChange: (population) => this.edit({ population }),
    });
    const results =
      typeof finding === 'string'
        ? problem(finding)
        : html`<dl class="report-totals">
            ${(['throughput', 'errorRate'] as const).map(
              (name) =>
                html`<div><dt>${report[name]}</dt><dd data-stat=${name}>${i18n.figure(finding.rates[name])}</dd></div>`,
            )}
          </dl>
          ${assumed.map((text) => notice(text))}
          ${finding.targets.length ? verdictList(verdictsOf(finding, i18n), i18n) : report.noTargets}
          ${(finding.bottleneck === 'generatorCpu' ? problem : notice)(bottleneckText(finding, i18n))}`;
    const counts = [group(report.requests, this.fields(FIELDS.counts)), population];
    const resources = group(reader.resources, this.fields(FIELDS.resources));
    const goals = group(report.targets, this.fields(FIELDS.goals));
    const status = html`<div class="stack" role="status">${results}</div>`;
    const written = html`<div class="notice" part="finding" ?hidden=${!lines.length}>
      ${lines.map((line) => html`<p>${line}</p>`)}${copyButton(() => lines.join('\n'), i18n)}
    </div>`;
    const notes = this.circumstanceFields();
    // A lesson's steps change only the resources.
    const parts = isGuided(this)
      ? [resources, status, written, disclosure('own-run', reader.ownRun, [counts, goals, notes])]
      : [counts, resources, goals, status, notes, written];
    return html`<div class="stack">${parts}</div>`;
  }
}

define('latency-run-reader', RunReader);
