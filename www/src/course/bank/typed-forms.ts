// What a drawn kind says in a bank, where nothing can be dragged.
import type { ExerciseKind } from '../../engine/private.ts';
import type { Facts, KindWords, Lines } from '../../i18n/exercise-words.ts';
import type { Locale } from '../../i18n/locale.ts';
import { BUILDER_WORDS } from '../builder/words.ts';

type Reword = (words: KindWords, facts: Facts, i18n: Locale) => KindWords;

/** The engine's key shows one choice that meets the goal, and asks how far two of its requests can move. */
const shape: Reword = (words, facts, { language, words: { common } }) => {
  const { example, task, labels, canGoFurther, solved, slower, faster } = BUILDER_WORDS[language].value.bank.shape;
  const working = (letter: string, leeway: string, lost: string): Lines => [
    solved(letter, `{at${letter}}`),
    `\`{sorted${letter}}\``,
    `${common.mean}: \`{sum${letter}} ÷ {10} = {mean${letter}}\``,
    String(facts.goal).endsWith('p90') ? `\`p90\`: {p90${letter}}` : `${common.median}: {median${letter}}`,
    `${lost} ${words.mistakes[String(facts[`beyond${letter}`])]}`,
    leeway,
  ];
  return {
    ...words,
    question: [...words.question, example, '`A = {a}, B = {b}, C = {c}, D = {d}`', task],
    labels,
    mistakes: { ...words.mistakes, 'can-go-further': canGoFurther },
    solution: [
      ...working('A', '`{atA} − {a} = {slowerA}`', slower),
      ...working('D', '`{d} − {atD} = {fasterD}`', faster),
    ],
  };
};

export const TYPED_FORMS: Partial<Record<ExerciseKind, Reword>> = {
  'shape-the-data': shape,
  'place-a-percentile': (words) => ({ ...words, question: [...words.question, '`{values}`'] }),
};

/** The figures of the signature that the answer in this place is about. */
export const signatureFigures = (place: number): string =>
  `\`${[50, 90, 95, 99].map((p, row) => `p${p}: {${'abc'[place]}[${row}]}`).join(', ')}\``;
