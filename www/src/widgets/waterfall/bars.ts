import { html, type TemplateResult } from 'lit';
import type { Waterfall } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { waterfallWords } from './words.ts';

const PHASES = ['dns', 'tcp', 'tls', 'waiting', 'download'] as const;

/** The phases and the tools' figures, on one time scale. A tool's bar is made of the phases that it counts. */
export function bars(waterfall: Waterfall, i18n: Locale): TemplateResult {
  const { phases, setUp, firstByte, withoutSetUp, total, isModelled } = waterfall;
  const words = waterfallWords(i18n);
  // Set as a property, which a strict content security policy allows where it forbids the attribute.
  const piece = (phase: (typeof PHASES)[number], isCounted: boolean) =>
    html`<i class=${isCounted && phases[phase] ? phase : ''} .style=${`width:${(100 * phases[phase]) / total || 0}%`}></i>`;
  const row = (id: string, label: unknown, ms: number, first: number, last: number) =>
    html`<li data-bar=${id}><span>${label}</span><b>${i18n.ms(ms)}</b>
      <div dir="ltr">${PHASES.map((phase, step) => piece(phase, step >= first && step <= last))}</div>
    </li>`;
  const reported = (tool: string, name: string, ms: number, first: number, last: number) =>
    row(name, html`<bdi>${tool} &middot; ${name}</bdi>`, ms, first, last);
  return html`<div class="bars ${isModelled ? 'modelled' : ''}">
    <p><b>${isModelled ? words.modelledPhases : words.phases}</b></p>
    <ul>${PHASES.map((phase, step) => row(phase, words[phase], phases[phase], step, step))}</ul>
    <p><b>${words.tools}</b></p>
    <ul>${[
      reported('curl', 'time_total', total, 0, 4),
      reported('curl', 'time_starttransfer', firstByte, 0, 3),
      reported('k6', 'http_req_duration', withoutSetUp, 3, 4),
      reported('k6', 'http_req_waiting', phases.waiting, 3, 3),
      reported('JMeter', 'Elapsed', total, 0, 4),
      reported('JMeter', 'Latency', firstByte, 0, 3),
      reported('JMeter', 'Connect Time', setUp, 0, 2),
    ]}</ul>
  </div>`;
}
