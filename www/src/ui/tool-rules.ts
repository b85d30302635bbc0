// How load tools and school books compute a percentile, and how to get the samples behind a tool's summary.
import { html, nothing, type TemplateResult } from 'lit';
import { FORMAT_RULES, type Format, type Rule } from '../engine/private.ts';
import type { Words } from '../i18n/en/widgets.ts';
import type { Locale } from '../i18n/locale.ts';
import { codeToCopy } from './copy-button.ts';

type Tool = keyof Words['detective']['tools'];

const RANKS: Record<Rule, string> = {
  inclusive: '1 + f(n − 1)',
  exclusive: 'f(n + 1)',
  'nearest-rank': 'ceil(f·n)',
  hey: 'ceil(f·n) + 1',
  ab: 'floor(f·n) + 1',
  locust: 'floor(f·n) + 1',
  'jmeter-aggregate': 'round(f·n)',
  'jmeter-dashboard': 'f(n + 1)',
  prometheus: 'f·n',
  averaged: 'f·n',
  halves: '(floor(n/2) + 1)/2',
};

const SCHOOL_RULES: readonly Rule[] = ['halves', 'averaged'];

const HEY = 'hey -n 1000 -o csv URL > requests.csv';
const LOCUST = `from locust import events
log = open("requests.csv", "w", buffering=1)
log.write("latency_ms,success\\n")

@events.request.add_listener
def keep(response_time, exception=None, **_):
    log.write(f"{response_time},{not exception}\\n")`;

/** `format` is any one that the tool writes. */
const TOOLS: Record<Tool, { format: Format; command?: string }> = {
  k6: { format: 'k6-summary', command: 'k6 run --out csv=requests.csv script.js' },
  JMeter: { format: 'jmeter-csv', command: 'jmeter -n -t plan.jmx -l requests.csv' },
  hey: { format: 'hey-summary', command: HEY },
  ab: { format: 'ab-summary', command: 'ab -n 1000 -g requests.tsv URL' },
  Locust: { format: 'locust-summary', command: LOCUST },
  wrk: { format: 'wrk-summary', command: HEY },
  Gatling: { format: 'gatling' },
  vegeta: { format: 'vegeta', command: 'vegeta encode < results.bin > requests.json' },
};
const ALL_TOOLS = Object.keys(TOOLS) as Tool[];

const rulesOf = (tool: Tool) => FORMAT_RULES.find(([format]) => format === TOOLS[tool].format)?.[1] ?? [];

export function ruleName(rule: Rule, { words, ltr }: Locale): string {
  const { aggregate, dashboard } = words.detective.jmeter;
  return {
    ...words.common.methods,
    ...words.detective.school.names,
    hey: ltr('hey'),
    ab: ltr('ab'),
    locust: ltr('Locust'),
    'jmeter-aggregate': aggregate,
    'jmeter-dashboard': dashboard,
    prometheus: ltr('Prometheus'),
  }[rule];
}

const USED_BY: Partial<Record<Rule, string>> = {
  inclusive: 'k6, NumPy, Excel',
  exclusive: 'Python',
  'nearest-rank': 'percentile_disc',
};

/** Who uses a rule that is not named after a tool. */
export function usedBy(rule: Rule, { words, ltr }: Locale): string | undefined {
  const tools = USED_BY[rule];
  if (tools) return ltr(tools);
  return SCHOOL_RULES.includes(rule) ? words.detective.school.usedBy : undefined;
}

const ruleLine = (rule: Rule, i18n: Locale) =>
  html`<p><b>${ruleName(rule, i18n)}</b> <code class="rank" dir="ltr">${RANKS[rule]}</code><br />${i18n.words.detective.rules[rule]}</p>`;

function toolRule(tool: Tool, i18n: Locale): TemplateResult {
  const { detective } = i18n.words;
  const { command } = TOOLS[tool];
  return html`${rulesOf(tool).map((rule) => ruleLine(rule, i18n))}<p>${detective.tools[tool]}</p>
    ${command ? codeToCopy(detective.exportWith, command, i18n) : nothing}`;
}

/** For a printed summary: its tool's rule, and the command that exports the samples. */
export function summaryRule(format: Format, i18n: Locale): TemplateResult {
  const { detective, reading } = i18n.words;
  const tool = ALL_TOOLS.find((each) => format === `${each.toLowerCase()}-summary`);
  if (!tool) return html`<p>${reading.refusals['needs-samples']('')}</p>`;
  return html`<div class="stack" data-tool=${tool}>
    <p>${detective.onlySummary(i18n.ltr(tool))}</p>${toolRule(tool, i18n)}
    ${rulesOf(tool).length ? html`<p class="small">${detective.key}</p>` : nothing}
  </div>`;
}

export const everyRule = (i18n: Locale): TemplateResult =>
  html`<p class="small">${i18n.words.detective.key}</p>
    ${(['exclusive', 'nearest-rank', 'prometheus'] as const).map((rule) => ruleLine(rule, i18n))}
    ${ALL_TOOLS.map((tool) => html`<h3><bdi>${tool}</bdi></h3>${toolRule(tool, i18n)}`)}
    <h3>${i18n.words.detective.school.title}</h3>${SCHOOL_RULES.map((rule) => ruleLine(rule, i18n))}`;
