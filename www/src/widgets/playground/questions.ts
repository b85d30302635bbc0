// The detective and the comparison, for the run on screen. A closed one computes nothing, but keeps what was typed.
import { html, nothing, render, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { Part } from '../../loading/part.ts';
import type { Arrival, Lead } from '../../ui/comparison/lead.ts';
import { watchedDisclosure } from '../../ui/controls.ts';
import type { InputController } from '../../ui/input/controller.ts';
import { dropZone } from '../../ui/input/files.ts';
import type { SavedComparison } from '../../ui/input/saved-comparison.ts';
import { OpenSections } from '../../ui/open-sections.ts';
import { awaited } from '../../ui/pending.ts';
import type { Widget } from '../../ui/widget.ts';
import { ELEMENTS } from '../index.ts';
import type { DetectiveScope } from './detective-scope.ts';
import type { Section } from './sections.ts';
import { isToolsSummary, type View } from './view.ts';

const SCOPE = new Part(() => import('./detective-scope.ts'));

type Terms = Pick<Lead, 'population' | 'onPopulation' | 'onFilter'> & {
  isMethodLocked: boolean;
  shows: (section: Section) => boolean;
};

export class Questions {
  readonly opened: OpenSections<'detective' | 'toolsRule' | 'compare'>;
  /** One element for good, so that B is kept when a file moves the sections to another place in the page. */
  readonly #root = Object.assign(document.createElement('div'), { className: 'questions' });
  #arrival: Arrival | undefined;
  #scope: DetectiveScope | undefined;

  constructor(
    private readonly host: Widget,
    private readonly input: InputController,
  ) {
    // For a tool's summary the detective only states the tool's rule, so it starts open.
    this.opened = new OpenSections(host, { detective: false, toolsRule: true, compare: false });
    input.onComparison = this.#reopen;
  }

  #openB(arrival: Arrival): void {
    this.#arrival = arrival;
    this.opened.isOpen.compare = true;
    this.host.requestUpdate();
  }

  readonly #reopen = ({ a, b, smallestChange }: SavedComparison): void => {
    this.input.open(a);
    this.#openB({ files: b, smallestChange });
  };

  sections(view: View, { isMethodLocked, shows, ...terms }: Terms): HTMLElement {
    const { whole, filter, method, report, i18n } = view;
    const { host, input } = this;
    const section = (id: 'detective' | 'compare', element: () => TemplateResult, ...parts: Part[]) => {
      const key = id === 'detective' && isToolsSummary(report) ? 'toolsRule' : id;
      const { isOpen, onToggle } = this.opened.watch(key);
      const wait = { parts: [ELEMENTS[`latency-${id}`], WHOLE_ENGINE, ...parts], language: i18n.language };
      const content = cache(isOpen ? html`<div class="stack">${awaited(host, wait, element)}</div>` : nothing);
      return watchedDisclosure({ id, title: i18n.words.files[id], isOpen, onToggle }, content);
    };
    const onComparison = input.isLocked ? undefined : this.#reopen;
    const lead: Lead = { ...terms, repeats: input.repeats, whole, filter, arrival: this.#arrival, onComparison };
    const compare = () =>
      html`<latency-compare .lead=${lead} .method=${method} .lock=${isMethodLocked ? 'method' : undefined} .locale=${host.locale}></latency-compare>`;
    const detective = () => (this.#scope ??= new SCOPE.value.DetectiveScope(host)).render(view);
    const sideB = { isLocked: false, open: (files: readonly File[]) => this.#openB({ files }) };
    render(
      html`${shows('detective') ? section('detective', detective, SCOPE) : nothing}
        ${shows('compare') ? dropZone(sideB, i18n, section('compare', compare), i18n.words.files.dropB) : nothing}`,
      this.#root,
    );
    return this.#root;
  }
}
