import type { Method } from '../../../engine/private.ts';
import type { computingPercentiles as english } from '../../en/exercises/computing-percentiles.ts';
import { listed } from '../../exercise-own-data.ts';
import { CALL_CHOICES } from '../../exercise-words.ts';
import { origin } from './origin.ts';

const POSITIONS = {
  inclusive: '`{1} + f × (n − {1})`',
  exclusive: '`f × (n + {1})`',
  'nearest-rank': '`f × n`, redondeada hacia arriba',
};

export const computingPercentiles: typeof english = {
  'percentile-by-hand': (facts) => ({
    title: 'Un percentil a mano',
    question: [
      'Calcula el {p percentile} de estas latencias, en ms. Método: {method method}.',
      `\`${listed(facts, 'values')}\``,
      origin(facts),
    ],
    labels: { value: '{p percentile}' },
    mistakes: {
      'other-method': 'Eso es lo que da otro método. Revisa la fórmula de la posición y si este método interpola.',
      'stopped-at-end':
        'Tu posición está bien: queda más allá del último valor. El método exclusivo no se detiene ahí. La recta que pasa por los dos últimos valores continúa: síguela hasta esa posición.',
      'gave-mean': 'Ese es el promedio. Un percentil sale de una posición en la lista ordenada.',
      unsorted: 'La posición está bien, pero no ordenaste antes los valores.',
      'wrong-index': 'Te desviaste una posición. Las posiciones se cuentan desde {1} y nunca se redondean hacia abajo.',
    },
    hint: `Ordena los valores y busca la posición: ${POSITIONS[facts.method as Method]}. Aquí f es el percentil dividido entre {100}, y n es la cantidad de valores.`,
    solution: [],
  }),
  'which-call': {
    title: '¿Qué llamada?',
    question: [
      'Quieres el {p percentile} inclusivo de estas latencias, en ms, con `statistics` de Python.',
      '`{values}`',
    ],
    labels: { call: 'La llamada', value: 'Lo que devuelve' },
    choices: CALL_CHOICES,
    mistakes: {
      'wrong-index': 'Ese es el percentil siguiente: Python cuenta desde {0}.',
      'other-method': 'Ese es el método exclusivo, el que Python usa por defecto.',
      'wrong-cuts': 'Sin `n=100` solo obtienes los tres cuartiles.',
    },
    hint: 'La lista tiene {99} puntos de corte, y `p1` está en el índice {0}.',
    solution: ['Indica el método. Python cuenta desde {0}, así que el {p percentile} está en el índice {index}.'],
  },
};
