import type { meanVsPercentiles as english } from '../../en/exercises/mean-vs-percentiles.ts';
import { SLOWER_REQUESTS } from '../../exercise-figures.ts';
import { FIGURE_CHOICES } from '../../exercise-words.ts';

const sentences = {
  title: 'Dilo con palabras sencillas',
  question: [
    'Explícale esta ejecución a tu jefa. El promedio es {mean} ms y el máximo, {max} ms.',
    '`p50 = {p50}\np90 = {p90}\np95 = {p95}\np99 = {p99}`',
  ],
  labels: {
    typical: 'La mitad de las peticiones tarda como mucho…',
    oneIn20: 'Solo {1} de cada {20} peticiones tarda más de…',
    oneIn100: 'Solo {1} de cada {100} peticiones tarda más de…',
  },
  choices: FIGURE_CHOICES,
  mistakes: {
    'gave-mean': 'Ese es el promedio, que no dice cuántas peticiones son más lentas.',
    'gave-max': 'Ese es el máximo: ninguna petición tardó más.',
    'other-share': 'Ese percentil deja por encima otra proporción de las peticiones.',
  },
  hint: 'Pasa la proporción a porcentaje y réstala de {100}.',
  solution: [
    'El `p50` deja la mitad por encima. El `p95` deja el {5} %: {1} de cada {20}. El `p99` deja el {1} %: {1} de cada {100}.',
  ],
};

export const meanVsPercentiles: typeof english = {
  'say-a-percentile': sentences,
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
  'explain-a-run': (facts) => {
    const [slowerThan, within] = [String(facts.slowerThan), String(facts.within)];
    return {
      ...sentences,
      title: 'Explícaselo a tu jefa',
      labels: {
        figure: facts.about === 'p50' ? sentences.labels.typical : 'Solo {1} de cada {oneIn} peticiones tarda más de…',
        slower: `De cada {requests} peticiones, ¿cuántas tardan más de {${slowerThan}} ms, aproximadamente?`,
        share: `Proporción de peticiones que tarda como mucho {${within}} ms`,
      },
      mistakes: {
        ...sentences.mistakes,
        'gave-faster': 'Esas son las que tardan eso o menos. Las más lentas son las demás.',
        'gave-share': 'Ese es el porcentaje. Calcula esa parte de las {requests} peticiones.',
        'gave-complement': 'Esa es la proporción que tarda más.',
      },
      hint: 'Busca la cifra en el resumen. El número que sigue a su `p` es el porcentaje de peticiones que tarda eso o menos; las demás tardan más.',
      solution: [
        'El `{about}` deja por encima el {above} % de las peticiones: {1} de cada {oneIn}.',
        `{${within}} ms es el \`{within}\`, así que el {share} % tarda eso o menos.`,
        `{${slowerThan}} ms es el \`{slowerThan}\`, así que el {slowerShare} % tarda más:`,
        SLOWER_REQUESTS,
      ],
    };
  },
};
