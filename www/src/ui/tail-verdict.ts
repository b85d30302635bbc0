// The tail verdict in words.
import { html, nothing, type TemplateResult } from 'lit';
import type { Jump, RoughTail, Tail, TailPoint } from '../engine/private.ts';
import type { Locale } from '../i18n/locale.ts';

const COLOURS = { compact: 'good', 'long-tail': 'warning', 'too-few-samples': '', 'cut-off': 'warning' };

function comparison({ from, to, ratio }: Jump, i18n: Locale, times = i18n.words.tail.times): string {
  const { tail } = i18n.words;
  const name = (point: TailPoint) => (point === 'max' ? tail.theMaximum : i18n.ltr(point));
  return ratio === null ? tail.fromZero(name(to), name(from)) : times(name(to), i18n.figure(ratio), name(from));
}

/** Only what the rule has checked: a compact run may still have a jump. */
function compactText(verdict: Tail | RoughTail, { words: { tail }, number }: Locale): string {
  const { p99OverMedian, maxOverMedian } = verdict.rule;
  const signature = 'signature' in verdict ? verdict.signature : undefined;
  // Every point is 0, so there are no ratios.
  if (signature?.p50 === 0) return '';
  return tail.compact(number(p99OverMedian), signature?.max === null ? undefined : number(maxOverMedian));
}

function shapeText(verdict: Tail | RoughTail, i18n: Locale): string {
  const { tail } = i18n.words;
  const { shape, reason, rule, losses } = verdict;
  if (!shape) return tail.rough.shapeOpen;
  if (shape === 'too-few-samples') return tail.tooFew(i18n.count(rule.compactFrom));
  if (shape === 'cut-off') return '';
  if (!reason) return `${compactText(verdict, i18n)} ${losses.hidesFailures ? tail.failuresMissing : ''}`;
  if (!('signature' in verdict)) return comparison(reason, i18n, tail.rough.times);
  const { slowRequests } = verdict;
  return `${comparison(reason, i18n)} ${slowRequests === null ? '' : tail.restsOn(i18n.count(slowRequests))}`;
}

function timeoutsText({ timeouts, total }: Tail['losses'], i18n: Locale): string {
  return timeouts ? i18n.words.tail.timeouts(i18n.number(timeouts), total ? i18n.number(total) : undefined) : '';
}

export function tailVerdict(verdict: Tail | RoughTail, target: number | undefined, i18n: Locale): TemplateResult {
  const { tail } = i18n.words;
  const { shape, speed } = verdict;
  const reasons = 'signature' in verdict ? tail.speedReasons : tail.rough.speedReasons;
  const open = target === undefined ? nothing : html`<p data-speed="open">${tail.rough.speedOpen}</p>`;
  return html`<p data-verdict=${shape ?? 'open'}>${shape ? html`<b class=${shape === 'compact' && verdict.losses.hidesFailures ? '' : COLOURS[shape]}>${tail.shapes[shape]}</b>` : nothing} ${shapeText(verdict, i18n)} ${timeoutsText(verdict.losses, i18n)}</p>
    ${speed ? html`<p data-speed=${speed}><b class=${speed === 'within-target' ? 'good' : 'warning'}>${tail.speeds[speed]}</b> ${speed === 'timed-out' ? tail.timedOut : reasons[speed](i18n.ms(target))}</p>` : open}`;
}

export function tailRule({ rule }: Tail | RoughTail, i18n: Locale): TemplateResult {
  const text = i18n.words.tail.rule(
    i18n.number(rule.p99OverMedian),
    i18n.number(rule.maxOverMedian),
    i18n.count(rule.compactFrom),
  );
  return html`<details class="small rule"><summary>${i18n.words.tail.ruleTitle}</summary><p>${text}</p></details>`;
}
