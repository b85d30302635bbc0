import type { TemplateResult } from 'lit';
import type { Preset } from '../../engine/private.ts';
import type { ThresholdWords } from '../../i18n/en/threshold.ts';
import type { Locale } from '../../i18n/locale.ts';
import { menu } from '../../ui/controls.ts';
import { PRESETS } from '../../ui/data-choices.ts';
import type { InputController } from '../../ui/input/controller.ts';
import { isGiven } from '../../ui/input/entry.ts';
import { SUCCESSES } from './example.ts';

type Choice = Preset | 'successes' | 'own';

const VALUES = SUCCESSES.join(', ');

function shown({ entry: { text, opened } }: InputController): Choice {
  if (opened) return 'own';
  if ('preset' in text) return text.preset;
  return 'values' in text && text.values === VALUES ? 'successes' : 'own';
}

/** Undo brings back what an example replaced. */
export function examplesMenu(input: InputController, words: ThresholdWords, i18n: Locale): TemplateResult {
  const { playground } = i18n.words;
  const value = shown(input);
  const onChange = (choice: Choice) => {
    if (choice === 'own') return;
    input.step();
    if (choice === 'successes') void input.showValues(VALUES);
    else input.showPreset(choice);
  };
  return menu<Choice>({
    name: 'preset',
    label: playground.examples,
    labelHidden: true,
    options: [
      ...(value === 'own' ? [['own', isGiven(input.entry) ? playground.givenData : playground.ownData] as const] : []),
      ['successes', words.example(i18n.number(SUCCESSES.length))],
      ...PRESETS.map((id) => [id, playground.presets[id]] as const),
    ],
    value,
    onChange,
  });
}
