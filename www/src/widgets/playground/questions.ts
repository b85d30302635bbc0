// The detective and the comparison, for the run on screen. A closed one computes nothing, but keeps what was typed.
import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { watchedDisclosure } from '../../ui/controls.ts';
import { awaited } from '../../ui/pending.ts';
import type { Widget } from '../../ui/widget.ts';
import { ELEMENTS } from '../index.ts';
import { isToolsSummary, type View } from './view.ts';

export class Questions {
  /** For a tool's summary the detective only states the tool's rule, so it starts open. */
  readonly #isOpen = { detective: false, toolsRule: true, compare: false };

  constructor(private readonly host: Widget) {}

  sections({ run, method, report, i18n }: View, isMethodLocked: boolean): TemplateResult {
    const { host } = this;
    const section = (id: 'detective' | 'compare', element: TemplateResult) => {
      const key = id === 'detective' && isToolsSummary(report) ? 'toolsRule' : id;
      const isOpen = this.#isOpen[key];
      const onToggle = (isNowOpen: boolean) => {
        this.#isOpen[key] = isNowOpen;
        host.requestUpdate();
      };
      const wait = { parts: [ELEMENTS[`latency-${id}`], WHOLE_ENGINE], language: i18n.language };
      const content = cache(isOpen ? html`<div class="stack">${awaited(host, wait, () => element)}</div>` : nothing);
      return watchedDisclosure({ id, title: i18n.words.files[id], isOpen, onToggle }, content);
    };
    return html`<div class="questions">
      ${section('detective', html`<latency-detective .run=${run} .locale=${host.locale}></latency-detective>`)}
      ${section('compare', html`<latency-compare .run=${run} .method=${method} .lock=${isMethodLocked ? 'method' : undefined} .locale=${host.locale}></latency-compare>`)}
    </div>`;
  }
}
