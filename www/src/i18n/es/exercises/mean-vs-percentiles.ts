import type { meanVsPercentiles as english } from '../../en/exercises/mean-vs-percentiles.ts';
import { FIGURE_CHOICES } from '../../exercise-words.ts';

export const meanVsPercentiles: typeof english = {
  'say-a-percentile': {
    title: 'Dilo con palabras sencillas',
    question: [
      'Explícale esta ejecución a tu jefa. El promedio es {mean} ms y el máximo, {max} ms.',
      '`p50 = {p50}\np90 = {p90}\np95 = {p95}\np99 = {p99}`',
    ],
    labels: {
      typical: 'La mitad de las peticiones tarda como mucho…',
      oneIn20: 'Solo 1 de cada 20 peticiones tarda más de…',
      oneIn100: 'Solo 1 de cada 100 peticiones tarda más de…',
    },
    choices: FIGURE_CHOICES,
    mistakes: {
      'gave-mean': 'Ese es el promedio, que no dice cuántas peticiones son más lentas.',
      'gave-max': 'Ese es el máximo: ninguna petición tardó más.',
      'other-share': 'Ese percentil deja por encima otra proporción de las peticiones.',
    },
    hint: 'Pasa la proporción a porcentaje y réstala de 100.',
    solution: [
      'El `p50` deja la mitad por encima. El `p95` deja el 5 %: 1 de cada 20. El `p99` deja el 1 %: 1 de cada 100.',
    ],
  },
  'median-and-mean': ({ lower, upper }) => ({
    title: 'Mediana y promedio',
    question: ['Calcula la mediana y el promedio de estas latencias, en ms.', '`{values}`'],
    labels: { median: 'Mediana', mean: 'Promedio' },
    mistakes: {
      'gave-mean': 'Ese es el promedio. La mediana es el centro de la lista ordenada.',
      unsorted: 'Ese es el centro de la lista tal como viene. Ordénala primero.',
      'wrong-index': 'Ese valor está justo al lado del centro. Si la cantidad es par, promedia los dos centrales.',
      'gave-median': 'Esa es la mediana. El promedio suma todos los valores.',
      'gave-sum': 'Esa es la suma. Falta dividirla entre la cantidad de valores.',
      'dropped-outlier': 'Dejaste fuera la petición más lenta. También cuenta.',
    },
    hint: 'Para la mediana, ordena y toma el centro. Para el promedio, suma y divide entre {n}.',
    solution: [
      'La mediana es el centro de la lista ordenada: {median ms}.',
      '`{sorted}`',
      lower !== upper && '`({lower} + {upper}) ÷ {2} = {median}`',
      'El promedio es la suma dividida entre la cantidad:',
      '`{sum} ÷ {n} ≈ {mean figure}`',
    ],
  }),
};
