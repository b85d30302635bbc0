// A percentile worked by hand, step by step.
import { html, nothing, type TemplateResult } from 'lit';
import type { Working } from '../engine/private.ts';
import type { Locale } from '../i18n/locale.ts';
import { formula } from './controls.ts';

function sortedValues({ sorted, lower, upper, weight }: Working, i18n: Locale): TemplateResult {
  const pointer = html`<li class="pointer" aria-hidden="true">&#9660;</li>`;
  const pointerAfter = lower.rank === upper.rank ? undefined : lower.rank + Math.sign(Math.floor(weight));
  const items = sorted.map(({ rank, value }, index) => {
    const isUsed = rank === lower.rank || rank === upper.rank;
    return html`${rank > (sorted[index - 1]?.rank ?? 0) + 1 ? html`<li class="gap">&hellip;</li>` : nothing}
      <li class=${isUsed ? 'used' : ''}>${isUsed ? html`<mark>${i18n.number(value)}</mark>` : html`<span>${i18n.number(value)}</span>`}
        <small>${i18n.number(rank)}</small></li>
      ${rank === pointerAfter ? pointer : nothing}`;
  });
  return html`<ul class="sorted" dir="ltr">${pointerAfter === 0 ? pointer : nothing}${items}</ul>`;
}

function positionFormula({ method, fraction, n, position, lower }: Working, { number }: Locale): string {
  const [one, f, count, result] = [number(1), number(fraction), number(n), number(position)];
  switch (method) {
    case 'inclusive':
      return `${one} + ${f} × (${count} − ${one}) = ${result}`;
    case 'exclusive':
      return `${f} × (${count} + ${one}) = ${result}`;
    case 'nearest-rank':
      return `${f} × ${count} = ${result}${position === lower.rank ? '' : ` → ${number(lower.rank)}`}`;
  }
}

function valueStep({ lower, upper, weight, value }: Working, i18n: Locale): TemplateResult {
  const { working } = i18n.words;
  const { number } = i18n;
  if (lower.rank === upper.rank) return html`<p>${working.takeSample(number(lower.rank))}</p>${formula(number(value))}`;
  const explain = weight < 0 || weight > 1 ? working.extrapolate : working.interpolate;
  const step = `${weight < 0 ? '−' : '+'} ${number(Math.abs(weight))} × (${number(upper.value)} − ${number(lower.value)})`;
  return html`<p>${explain(number(lower.rank), number(upper.rank))}</p>${formula(`${number(lower.value)} ${step} = ${number(value)}`)}`;
}

export function workingSteps(steps: Working, i18n: Locale): TemplateResult {
  const { working } = i18n.words;
  const shortcut = steps.n === 1 ? working.oneSample : steps.p === 100 && working.maximum;
  return html`<ol class="steps">
      <li><p>${working.sort}</p>${sortedValues(steps, i18n)}</li>
      <li>${shortcut ? html`<p>${shortcut}</p>` : html`<p>${working.position[steps.method](i18n.number(1))}</p>${formula(positionFormula(steps, i18n))}`}</li>
      <li>${valueStep(steps, i18n)}</li>
    </ol>
    <p><b>${working.result(i18n.percentile(steps.p), i18n.ms(steps.value))}</b>
      ${working.atOrBelow(i18n.number(steps.atOrBelow), i18n.number(steps.n))}</p>`;
}
