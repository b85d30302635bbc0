// The form of one item.
import { html, nothing } from 'lit';
import { SEED_METHODS } from '../../../generated/constants.ts';
import { methodOfSeed, seedOf, variantOfSeed } from '../../engine/seed.ts';
import { BY_METHOD } from '../task.ts';
import type { Item } from './activity.ts';
import { checkbox, menu, textField } from './controls.ts';
import { notationRemark, retyped } from './notation.ts';
import { hasOwnData } from './own-data/item.ts';
import { ownList } from './own-data/list.ts';
import { offersSeed, outlook } from './own-data/outlook.ts';
import { adoptOwnDataStyles } from './own-data/styles.ts';
import { language, names, words } from './page.ts';
import { anotherSeed } from './starters.ts';
import type { State } from './state.ts';
import { lines } from './text.ts';
import { asTyped } from './typed.ts';
import { CHARTS, PRESETS } from '../../ui/data-choices.ts';
import { WIDGETS, type Setting } from './widgets.ts';

const DEFAULT_CHARTS = CHARTS.slice(0, 3).join();
const CHART_NAMES = Object.fromEntries(CHARTS.map((chart) => [chart, names.charts[language][chart]]));

adoptOwnDataStyles();

interface Look {
  label?: string;
  rows?: number;
  placeholder?: string;
}

class Form {
  constructor(
    private readonly item: Item,
    private readonly state: State,
  ) {}

  private change(edit: (item: Item) => unknown, replaces = false): void {
    this.state.changeItem(this.item, edit, replaces);
  }

  private menu(name: Setting, options: Record<string, string>, label = words.settings[name]): unknown {
    const chosen = this.item.attributes[name] ?? Object.keys(options)[0] ?? '';
    return menu(name, label, options, chosen, (value) => this.change((item) => (item.attributes[name] = value)));
  }

  /** A field whose text is kept as typed, and reaches its attribute only once it has been read. */
  private checked(name: Setting, start: string, look: Look, aside?: string): unknown {
    const { remark = '', problem } = this.state.readings.of(this.item, name);
    const onInput = (text: string, replaces: boolean) =>
      this.change((item) => ((item.typed ??= {})[name] = retyped(item.typed[name], text, replaces)), replaces);
    return textField({
      label: words.settings[name],
      ...look,
      name,
      text: this.item.typed?.[name]?.text ?? start,
      remark: lines(remark, aside ?? ''),
      problem: problem && lines(problem, aside ?? ''),
      onInput,
      isCode: true,
    });
  }

  private numbers(name: Setting, look: Look = {}): unknown {
    const { attributes, typed } = this.item;
    return this.checked(name, asTyped(attributes[name] ?? ''), look, notationRemark(typed?.[name]));
  }

  /** Text that the widget reads for itself. */
  private verbatim(name: Setting, look: Look): unknown {
    return this.checked(name, this.item.attributes[name] ?? '', look);
  }

  /** An attribute that lists some of `options`, in their order. */
  private several(name: string, legend: string, options: Record<string, string>, usual = '', none = ''): unknown {
    const isChosen = ({ attributes }: Item, option: string) => (attributes[name] || usual).split(',').includes(option);
    const toggle = (option: string) => (isOn: boolean) =>
      this.change((item) => {
        const kept = Object.keys(options).filter((each) => (each === option ? isOn : isChosen(item, each)));
        item.attributes[name] = kept.join() || none;
      });
    const boxes = Object.entries(options).map(([option, label]) =>
      checkbox(label, isChosen(this.item, option), toggle(option)),
    );
    return html`<fieldset><legend>${legend}</legend>${boxes}</fieldset>`;
  }

  private data(): unknown {
    const { attributes } = this.item;
    const isOwn = 'values' in attributes;
    const options = { ...Object.fromEntries(PRESETS.map((id) => [id, names.presets[id] ?? id])), own: words.ownData };
    const choose = (choice: string) =>
      this.change((item) => {
        const { values = item.ownValues, ...others } = item.attributes;
        delete others.preset;
        item.attributes = { ...others, ...(choice === 'own' ? { values: values ?? '' } : { preset: choice }) };
        item.ownValues = choice === 'own' ? undefined : values;
      });
    return [
      menu('data', words.settings.data, options, isOwn ? 'own' : (attributes.preset ?? PRESETS[0]), choose),
      isOwn ? this.field('values') : nothing,
    ];
  }

  private variant(): unknown {
    const { kind, seed: text } = this.item.attributes;
    const seed = Number(text);
    const useSeed = (value: number) =>
      this.change((item) => {
        delete item.typed?.seed;
        item.attributes.seed = String(value);
      }, true);
    const methods = Object.fromEntries(SEED_METHODS.map((method, index) => [index, names.methods[method] ?? method]));
    const useMethod = (index: string) => useSeed(seedOf(variantOfSeed(seed % 999_999), Number(index)));
    return html`${BY_METHOD.includes(kind ?? '') && !hasOwnData(this.item) ? menu('method', words.settings.method, methods, String(methodOfSeed(seed)), useMethod) : nothing}
      <div class="beside">
        ${this.numbers('seed')}
        <button type="button" @click=${() => useSeed(anotherSeed(seed))}>${words.otherNumbers}</button>
      </div>`;
  }

  /** An exercise on the instructor's data. */
  own(): unknown {
    const { item, state } = this;
    const { halves, quartilesBy, target } = words.ownExercises;
    const asked = new Map<string | undefined, () => unknown>([
      ['percentile-by-hand', () => [this.numbers('percentile'), this.menu('method', names.methods)]],
      ['build-a-box', () => this.menu('method', { halves, ...names.methods }, quartilesBy)],
      ['share-within-target', () => this.numbers('target', { label: target })],
    ]);
    return html`${ownList(item, state)}${asked.get(item.attributes.kind)?.()}
      ${state.readings.hasProblem(item) ? nothing : outlook(item, state.activity)}
      ${offersSeed(item) ? this.variant() : nothing}`;
  }

  field(name: Setting): unknown {
    switch (name) {
      case 'chart':
        return this.menu(name, CHART_NAMES);
      case 'method':
        // Only nearest rank can be read off that curve.
        return this.item.attributes.chart === 'cumulative-curve' ? nothing : this.menu(name, names.methods);
      case 'charts':
        return this.several(name, words.settings.charts, CHART_NAMES, DEFAULT_CHARTS, 'none');
      case 'data':
        return this.data();
      case 'values':
        return this.numbers(name, { rows: 3, placeholder: words.pasteHere });
      case 'a':
      case 'b': {
        const { a, b } = this.item.attributes;
        return this.numbers(name, { rows: 3, placeholder: a || b ? words.pasteOtherRun : words.pasteHere });
      }
      case 'target':
      case 'percentile':
      case 'percentiles':
        return this.numbers(name);
      case 'seed':
        return this.variant();
      case 'mode':
        return this.menu(name, names.modes);
      case 'times':
        return this.verbatim(name, { placeholder: '0.012 0.030 0.061 0.244 0.289' });
      case 'url':
        return this.verbatim(name, { placeholder: 'https://example.edu/api' });
      case 'body':
        return this.verbatim(name, { rows: 3 });
    }
  }

  locks(): unknown {
    const { locks } = WIDGETS[this.item.widget];
    const labels = this.item.widget === 'exercise' ? { ...words.locks, data: words.lockVariant } : words.locks;
    return locks && this.several('lock', words.lock, Object.fromEntries(locks.map((lock) => [lock, labels[lock]])));
  }
}

export function settingsOf(item: Item, state: State): unknown {
  const form = new Form(item, state);
  const onInput = (note: string, replaces: boolean) => state.changeItem(item, (now) => (now.note = note), replaces);
  return html`<div class="form">
    ${textField({ name: 'note', label: words.note, text: item.note, rows: 2, onInput })}
    ${hasOwnData(item) ? form.own() : WIDGETS[item.widget].settings?.map((name) => form.field(name))}${form.locks()}
  </div>`;
}
