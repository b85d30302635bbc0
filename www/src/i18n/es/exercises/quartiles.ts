import type { quartiles as english } from '../../en/exercises/quartiles.ts';
import { quartileFormulas } from '../../exercise-figures.ts';

const RULES: Record<string, string> = {
  halves:
    'Usa las mitades: Q1 y Q3 son las medianas de la mitad inferior y de la superior. Si la cantidad es impar, el valor central no entra en ninguna.',
  inclusive: 'Usa el método inclusivo: la posición es `{1} + f × (n − {1})`, con interpolación.',
  exclusive: 'Usa el método exclusivo: la posición es `f × (n + {1})`, con interpolación.',
  'nearest-rank': 'Usa el rango más cercano: la posición es `f × n`, redondeada hacia arriba.',
};

export const quartiles: typeof english = {
  'find-the-quartiles': (facts) => ({
    title: 'Encuentra los cuartiles',
    question: [
      'Calcula Q1, Q3 y el rango intercuartílico de estas latencias, en ms.',
      '`{values}`',
      String(RULES[String(facts.convention)]),
    ],
    labels: { q1: 'Q1', q3: 'Q3', iqr: 'Rango intercuartílico' },
    mistakes: {
      unsorted: 'Eso sale de la lista tal como viene. Ordénala primero.',
      'gave-position': 'Esa es la posición del cuartil. Falta leer el valor que hay en ella.',
      'other-convention': 'Eso es lo que da otra convención. Usa la que pide el enunciado.',
      'gave-range': 'Ese es el rango, del mínimo al máximo. El rango intercuartílico es `Q3 − Q1`.',
    },
    hint: 'Ordena primero. Q1 está a un cuarto de la lista, `f = {0.25}`, y Q3 a tres cuartos, `f = {0.75}`.',
    solution: [
      'Ordena los valores:',
      '`{sorted}`',
      facts.convention === 'halves'
        ? 'Pártelos en dos y toma la mediana de cada mitad:'
        : 'Q1 está en la posición {positions[0]} y Q3, en la {positions[1]}.',
      facts.convention === 'halves' && '`{lowerHalf}\n{upperHalf}`',
      quartileFormulas(facts),
    ],
  }),
};
