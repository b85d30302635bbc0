// The form of one item.
import { html, nothing } from 'lit';
import { SEED_METHODS } from '../../../generated/constants.ts';
import { methodOfSeed, seedOf, variantOfSeed } from '../../engine/seed.ts';
import type { Item } from './activity.ts';
import { checkbox, menu, textField } from './controls.ts';
import { language, names, words } from './page.ts';
import { anotherSeed } from './starters.ts';
import type { State } from './state.ts';
import {
  asTyped,
  readAddress,
  readList,
  readPercentile,
  readPercentiles,
  readTarget,
  readTimes,
  readVariant,
  type Reading,
} from './typed.ts';
import { CHARTS, PRESETS } from '../../ui/data-choices.ts';
import { WIDGETS, type Setting } from './widgets.ts';

const DEFAULT_CHARTS = CHARTS.slice(0, 3).join();
const CHART_NAMES = Object.fromEntries(CHARTS.map((chart) => [chart, names.charts[language][chart]]));

type Reader = (text: string) => Reading | Promise<Reading>;

class Form {
  constructor(
    private readonly item: Item,
    private readonly state: State,
  ) {}

  private set(name: string, value: string): void {
    this.state.change(() => (this.item.attributes[name] = value));
  }

  private menu(name: Setting, options: Record<string, string>): unknown {
    const chosen = this.item.attributes[name] ?? Object.keys(options)[0] ?? '';
    return menu(name, words.settings[name], options, chosen, (value) => this.set(name, value));
  }

  /** A field whose text reaches its attribute only once `read` accepts it. */
  private checked(name: Setting, read: Reader, start: string, look: { rows?: number; placeholder?: string }): unknown {
    const typed = this.state.typedIn(this.item);
    const field = (typed[name] ??= { text: start });
    const onInput = async (text: string) => {
      field.text = text;
      const reading = await read(text);
      if (typed[name] !== field || field.text !== text) return;
      Object.assign(field, { problem: undefined, remark: undefined }, reading);
      if ('attribute' in reading) this.set(name, reading.attribute);
      else this.state.redraw();
    };
    return textField({ ...field, ...look, name, label: words.settings[name], onInput, isCode: true });
  }

  private numbers(name: Setting, read: Reader, rows?: number): unknown {
    const placeholder = rows ? words.pasteHere : undefined;
    return this.checked(name, read, asTyped(this.item.attributes[name] ?? ''), { rows, placeholder });
  }

  /** Text that the widget reads for itself. */
  private verbatim(name: Setting, read: Reader, placeholder?: string, rows?: number): unknown {
    return this.checked(name, read, this.item.attributes[name] ?? '', { rows, placeholder });
  }

  /** An attribute that lists some of `options`, in their order. */
  private several(name: string, legend: string, options: Record<string, string>, usual = '', none = ''): unknown {
    const chosen = (this.item.attributes[name] || usual).split(',');
    const toggle = (option: string) => (isOn: boolean) => {
      const kept = Object.keys(options).filter((each) => (each === option ? isOn : chosen.includes(each)));
      this.set(name, kept.join() || none);
    };
    const boxes = Object.entries(options).map(([option, label]) =>
      checkbox(label, chosen.includes(option), toggle(option)),
    );
    return html`<fieldset><legend>${legend}</legend>${boxes}</fieldset>`;
  }

  private data(): unknown {
    const { attributes } = this.item;
    const isOwn = 'values' in attributes;
    const options = { ...Object.fromEntries(PRESETS.map((id) => [id, names.presets[id] ?? id])), own: words.ownData };
    const choose = (choice: string) =>
      this.state.change(() => {
        delete attributes.values;
        delete attributes.preset;
        delete this.state.typedIn(this.item).values;
        Object.assign(
          attributes,
          choice === 'own' ? { values: this.state.setAside.get(this.item) ?? '' } : { preset: choice },
        );
      });
    if (isOwn) this.state.setAside.set(this.item, attributes.values ?? '');
    return [
      menu('data', words.settings.data, options, isOwn ? 'own' : (attributes.preset ?? PRESETS[0]), choose),
      isOwn ? this.field('values') : nothing,
    ];
  }

  private variant(): unknown {
    const { kind, seed: text } = this.item.attributes;
    const seed = Number(text);
    const useSeed = (value: number) => {
      delete this.state.typedIn(this.item).seed;
      this.set('seed', String(value));
    };
    const methods = Object.fromEntries(SEED_METHODS.map((method, index) => [index, names.methods[method] ?? method]));
    const useMethod = (index: string) => useSeed(seedOf(variantOfSeed(seed % 999_999), Number(index)));
    return html`${kind === 'percentile-by-hand' ? menu('method', words.settings.method, methods, String(methodOfSeed(seed)), useMethod) : nothing}
      <div class="beside">
        ${this.numbers('seed', readVariant)}
        <button type="button" @click=${() => useSeed(anotherSeed(seed))}>${words.otherNumbers}</button>
      </div>`;
  }

  field(name: Setting): unknown {
    switch (name) {
      case 'chart':
        return this.menu(name, CHART_NAMES);
      case 'method':
        return this.menu(name, names.methods);
      case 'charts':
        return this.several(name, words.settings.charts, CHART_NAMES, DEFAULT_CHARTS, 'none');
      case 'data':
        return this.data();
      case 'values':
      case 'a':
      case 'b':
        return this.numbers(name, readList, 3);
      case 'target':
        return this.numbers(name, readTarget);
      case 'percentile':
        return this.numbers(name, readPercentile);
      case 'percentiles':
        return this.numbers(name, readPercentiles);
      case 'seed':
        return this.variant();
      case 'mode':
        return this.menu(name, names.modes);
      case 'times':
        return this.verbatim(name, readTimes, '0.012 0.030 0.061 0.244 0.289');
      case 'url':
        return this.verbatim(name, readAddress, 'https://example.edu/api');
      case 'body':
        return this.verbatim(name, (attribute) => ({ attribute }), undefined, 3);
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
  const onInput = (note: string) => state.change(() => (item.note = note));
  return html`<div class="form">
    ${textField({ name: 'note', label: words.note, text: item.note, rows: 2, onInput })}
    ${WIDGETS[item.widget].settings?.map((name) => form.field(name))}${form.locks()}
  </div>`;
}
