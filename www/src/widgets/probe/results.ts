import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Run } from '../../engine/api.ts';
import { suffixOf } from '../../engine/measure/commands.ts';
import { isCrossOrigin } from '../../engine/measure/diagnosis.ts';
import { asJson, medianOf, phasesOf, successes } from '../../engine/measure/replies.ts';
import type { Reply } from '../../engine/measure/request.ts';
import type { Locale } from '../../i18n/locale.ts';
import { chartFrame } from '../../ui/chart/frame.ts';
import { ComparisonView } from '../../ui/comparison/view.ts';
import { disclosure, segmented } from '../../ui/controls.ts';
import { download } from '../../ui/download.ts';
import { hiddenTimingText } from '../../ui/endpoint/faults.ts';
import { isGuided } from '../../ui/guided.ts';
import { together, type Keepable } from '../../ui/keeping/keepable.ts';
import { button, notice } from '../../ui/notice.ts';
import { awaited } from '../../ui/pending.ts';
import { tailVerdict } from '../../ui/tail-verdict.ts';
import { TypedNumber } from '../../ui/typed-number.ts';
import { verdictList, verdictOf } from '../../ui/verdicts.ts';
import type { Widget } from '../../ui/widget.ts';
import { ELEMENTS } from '../index.ts';
import { commands } from './commands.ts';
import { mainFigures, sideBySide, TERMS } from './figures.ts';
import type { Result } from './measurement.ts';
import { letterOf } from './outcome.ts';

/** With fewer requests, a step of time holds too few for a percentile. */
const OVER_TIME_FROM = 100;

function caveats({ sides }: Result, i18n: Locale): unknown {
  const { probe } = i18n.measuringWords;
  const others = sides.filter(({ target }) => isCrossOrigin(target));
  if (!others.some(({ replies }) => replies.some(({ ms, timing }) => ms !== null && !timing))) return nothing;
  const preflight = others.some(({ target }) => target.header) ? probe.preflight : '';
  return notice(`${hiddenTimingText(i18n)} ${probe.wholeTimes} ${preflight}`);
}

function saveButtons(result: Result, i18n: Locale): unknown {
  return result.sides.map(({ target, replies }, index) => {
    const letter = letterOf(result, index);
    const name = `${target.simulated ? 'simulated' : 'measured'}${suffixOf(letter)}.json`;
    const run = () => download(name, new Blob([asJson(replies)], { type: 'application/json' }));
    return replies.length
      ? button({ label: `${i18n.measuringWords.probe.save} ${letter && `(${letter})`}`, run })
      : nothing;
  });
}

/** Everything under the outcome, and what the learner has chosen there. */
export class Results {
  readonly #p95: TypedNumber;
  readonly #errors: TypedNumber;
  readonly #comparison: ComparisonView;
  #phasesOf: 'first' | 'rest' = 'first';
  readonly work: Keepable;

  constructor(private readonly host: Widget) {
    this.#comparison = new ComparisonView(host);
    this.#p95 = new TypedNumber(host, 'target-p95', 'duration');
    this.#errors = new TypedNumber(host, 'target-errors', 'share');
    this.work = together({ p95: this.#p95, errors: this.#errors, smallestChange: this.#comparison.smallestChange });
  }

  view(result: Result, i18n: Locale): TemplateResult {
    const { sides } = result;
    const [a, b] = sides;
    const hasFigures = sides.every(({ replies }) => successes(replies).length > 0);
    const table = guard([result, i18n], () => [sideBySide(result, i18n), caveats(result, i18n)]);
    const pair = a && b && html`${this.#comparison.render({ a: [a.run], b: [b.run], ...TERMS, i18n })}${table}`;
    const single = () => a && this.#single(a.run, a.replies.length, table, i18n);
    return html`${hasFigures ? (pair ?? single()) : nothing}
      <div class="row">${saveButtons(result, i18n)}</div>
      <div>${a && !b ? this.#phases(a.replies, i18n) : nothing}${commands(result, i18n)}</div>`;
  }

  #single(run: Run, requests: number, table: unknown, i18n: Locale): TemplateResult {
    const { fields, targets } = i18n.words.report;
    const ms = this.#p95.value;
    const latency = ms === undefined ? [] : [{ p: 95, ms }];
    const errors = this.#errors.value;
    const goals = [
      ...(ms === undefined ? [] : [{ measure: 'percentile', p: 95, limit: ms } as const]),
      ...(errors === undefined ? [] : [{ measure: 'errorRate', limit: errors } as const]),
    ];
    const verdicts = run.analysis({ ...TERMS, targets: goals }).targets.map((each) => verdictOf(each, i18n));
    const view = { run, ...TERMS, targets: latency, i18n };
    const tail = run.tail();
    const judged = html`<div class="settings">${this.#p95.field(fields.percentile(i18n.percentile(95)), i18n)}${this.#errors.field(fields.errorRate, i18n)}</div>
      <div aria-live="polite">${verdicts.length ? verdictList(verdicts, i18n) : nothing}</div>`;
    return html`<div class="panes">
      <div class="stack">
        ${mainFigures(run, i18n)}${table}
        ${isGuided(this.host) ? disclosure('targets', targets, judged) : html`<p><b>${targets}</b></p>${judged}`}
      </div>
      <div>
        ${chartFrame({ ...view, chart: 'mean-vs-p95' })}
        ${chartFrame({ ...view, chart: 'tail-signature' }, { remark: tail && tailVerdict(tail, undefined, i18n) })}
        ${requests >= OVER_TIME_FROM ? chartFrame({ ...view, chart: 'percentiles-over-time' }) : nothing}
      </div>
    </div>`;
  }

  #phases([first, ...rest]: Reply[], i18n: Locale): unknown {
    const { probe } = i18n.measuringWords;
    const median = medianOf(rest, ({ ms }) => ms);
    const middle = successes(rest).find(({ ms }) => ms === median);
    const lines = { first: first && phasesOf(first)?.line, rest: middle && phasesOf(middle)?.line };
    const labels = { first: probe.first, rest: probe.typical };
    const options = (['first', 'rest'] as const).flatMap((value) =>
      lines[value] ? { value, label: labels[value] } : [],
    );
    const value = lines[this.#phasesOf] ? this.#phasesOf : options[0]?.value;
    if (!value) return nothing;
    const onChange = (chosen: typeof value) => {
      this.#phasesOf = chosen;
      this.host.requestUpdate();
    };
    const wait = { parts: [ELEMENTS['latency-waterfall']], language: i18n.language };
    return disclosure('phases', probe.phases, [
      segmented({ name: 'phases', legend: i18n.words.report.requests, options, value, onChange }),
      awaited(
        this.host,
        wait,
        () => html`<latency-waterfall .times=${lines[value]} .locale=${this.host.locale}></latency-waterfall>`,
      ),
    ]);
  }
}
