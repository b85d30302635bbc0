// The HTML around a chart's canvas: title, scale switch, tip, summary and data table.
import { html, nothing, type TemplateResult } from 'lit';
import type { Drawing, Scale, Spot } from '../../engine/charts.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Explorer } from './explorer.ts';
import { legendOf } from './legend.ts';
import { paletteProbes } from './palette.ts';
import { dataTable } from './table.ts';

export const SCALES: readonly Scale[] = ['linear', 'log'];

/** How to move what can be moved: shown under the chart, and spoken for the keyboard. */
export type MoveWords = Record<'dragHint' | 'dragKeys', string>;

export interface FigureParts {
  /** Unique in the widget. */
  id: string;
  title: string;
  i18n: Locale;
  /** Undefined for a chart without the switch. */
  scale: Scale | undefined;
  drawing: Drawing | null | undefined;
  explorer: Explorer;
  moveWords: MoveWords;
  /** The steps that are being chosen. */
  stretch: Spot | undefined;
  /** Only where a stretch can be chosen. Its id ends in `-range`. */
  rangeHint: unknown;
  remark: unknown;
  showsTable: boolean;
  onScale: (scale: Scale) => void;
  onTable: (isOpen: boolean) => void;
  onSave: () => void;
  onTheme: () => void;
}

function scaleSwitch({ scale: current, onScale, i18n }: FigureParts): TemplateResult {
  const text = i18n.words.charts;
  const button = (scale: Scale) => html`
    <button type="button" class="chart-control" value=${scale} aria-pressed=${scale === current}
      @click=${() => onScale(scale)}>${text[scale]}</button>
  `;
  return html`<span class="chart-scales" role="group" aria-label=${text.scale}>${SCALES.map(button)}</span>`;
}

const isRound = ({ rect }: Spot) => Math.abs(rect.right - rect.left - (rect.bottom - rect.top)) < 0.01;

function stage({ id, drawing, explorer, moveWords, stretch, rangeHint, i18n }: FigureParts): TemplateResult {
  const text = i18n.words.charts;
  const { dots } = explorer;
  const spot = stretch ?? explorer.spot;
  const ring = stretch ? 'is-stretch' : spot && isRound(spot) ? 'is-round' : '';
  return html`
    <div class="chart-stage">
      <canvas data-chart=${id} dir="ltr" tabindex="0" role="application" ?hidden=${drawing === null}
        class=${rangeHint ? 'has-range' : spot && dots.includes(spot) ? 'is-on-dot' : ''}
        aria-labelledby="${id}-title" aria-describedby="${id}-summary ${id}-keys${rangeHint ? ` ${id}-range` : ''}"
        @pointerdown=${explorer.pointerdown} @pointermove=${explorer.pointermove} @pointerup=${explorer.pointerup}
        @pointerleave=${explorer.pointerleave} @pointercancel=${explorer.dismiss}
        @focus=${explorer.focus} @blur=${explorer.dismiss} @keydown=${explorer.keydown}></canvas>
      <span id="${id}-keys" hidden>${dots.length > 0 ? moveWords.dragKeys : text.readKeys}</span>
      ${spot ? html`<div class="chart-ring ${ring}"></div>` : nothing}
      <div aria-live="polite" aria-atomic="true">${spot ? html`<div class="chart-tip" dir="auto">${spot.tip}</div>` : nothing}</div>
    </div>
  `;
}

function details({ summary, notes, tables, legend }: Drawing, parts: FigureParts): TemplateResult {
  const { id, explorer, showsTable, onTable, onSave, i18n } = parts;
  const text = i18n.words.charts;
  const remark = legend.length > 0 ? legendOf(legend, i18n) : parts.remark;
  const toggled = (event: Event) => onTable((event.target as HTMLDetailsElement).open);
  return html`
    <p class="chart-summary">
      <span id="${id}-summary">${summary}</span>
      ${explorer.dots.length > 0 ? html`<span class="chart-hint">${parts.moveWords.dragHint}</span>` : nothing}
    </p>
    ${parts.rangeHint}
    ${remark ? html`<div class="chart-remark">${remark}</div>` : nothing}
    <div class="chart-foot">
      <details @toggle=${toggled} ?open=${showsTable}>
        <summary class="chart-control">${text.table}</summary>
        <div class="chart-tables stack" tabindex="0" role="group" aria-label=${text.table}>
          ${showsTable ? [...tables.map(dataTable), ...notes.map((note) => html`<p class="small">${note}</p>`)] : nothing}
        </div>
      </details>
      <button type="button" class="chart-control chart-save" @click=${onSave}>${text.save}</button>
    </div>
  `;
}

export function figureMarkup(parts: FigureParts): TemplateResult {
  const { id, title, scale, drawing, onTheme, i18n } = parts;
  return html`
    <figure class="chart" part="chart" aria-labelledby="${id}-title">
      <div class="chart-head">
        <span class="chart-title" id="${id}-title">${title}</span>
        ${scale ? scaleSwitch(parts) : nothing}
      </div>
      ${stage(parts)}
      ${drawing === null ? html`<p class="chart-empty">${i18n.words.charts.empty}</p>` : nothing}
      ${drawing ? details(drawing, parts) : nothing}
      ${paletteProbes(onTheme)}
    </figure>
  `;
}
