import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Key } from '../../engine/charts.ts';
import type { Locale } from '../../i18n/locale.ts';

function entry({ name, role, isDashed, latest }: Key): TemplateResult {
  const style = { borderTopStyle: isDashed ? 'dashed' : 'solid', color: `var(--latency-${role})` };
  return html`<span><i style=${styleMap(style)}></i>${name}: <b>${latest}</b></span>`;
}

/** Each line's colour, name and latest figure. */
export const legendOf = (keys: Key[], i18n: Locale): TemplateResult =>
  html`<div class="row chart-legend"><span>${i18n.words.charts.latest}</span>${keys.map(entry)}</div>`;
