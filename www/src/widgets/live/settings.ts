import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { SHIPPING_DEFAULTS } from '../../engine/live.ts';
import type { Locale } from '../../i18n/locale.ts';
import { menu } from '../../ui/controls.ts';
import { liveWords } from './words.ts';

export const FIRST_SETTINGS = {
  ...SHIPPING_DEFAULTS,
  duringRun: true,
  machines: 2,
  scenario: 'http' as 'http' | 'language-model',
};
export type Settings = typeof FIRST_SETTINGS;

const CHOICES = {
  machines: [1, 2, 3, 4],
  intervalMs: [1000, 2000, 5000, 10_000, 30_000],
  batchSize: [50, 100, 500],
  maxCpuPercent: [0, 50, 90, 100],
  maxPending: [2, 8, 24],
};

export const SETTINGS = v.object({
  machines: v.picklist(CHOICES.machines),
  intervalMs: v.picklist(CHOICES.intervalMs),
  batchSize: v.picklist(CHOICES.batchSize),
  maxCpuPercent: v.picklist(CHOICES.maxCpuPercent),
  maxPending: v.picklist(CHOICES.maxPending),
  duringRun: v.boolean(),
  scenario: v.picklist(['http', 'language-model']),
});

export function settingsForm(
  settings: Settings,
  change: (part: Partial<Settings>) => void,
  i18n: Locale,
): TemplateResult {
  const text = liveWords(i18n).settings;
  const label = (name: keyof typeof SHIPPING_DEFAULTS) => `${text[name]} (${i18n.ltr(name)})`;
  const numbers = (name: keyof typeof CHOICES) =>
    menu({
      name,
      label: name === 'machines' ? text.machines : label(name),
      options: CHOICES[name].map((value) => [value, i18n.number(value)] as const),
      value: settings[name],
      onChange: (value) => change({ [name]: value }),
    });
  return html`<p class="small">${text.wholeRun}</p><div class="panes settings">
    ${menu<Settings['scenario']>({
      name: 'scenario',
      label: text.scenario,
      options: [
        ['http', 'HTTP'],
        ['language-model', text.languageModel],
      ],
      value: settings.scenario,
      onChange: (scenario) => change({ scenario }),
    })}
    ${(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map(numbers)}
    <label class="field"><span>${label('duringRun')}</span>
      <input type="checkbox" name="duringRun" .checked=${settings.duringRun} @change=${() => change({ duringRun: !settings.duringRun })} />
    </label>
  </div>`;
}
