import type { countedData as english } from '../../en/exercises/counted-data.ts';
import { classes, columns, GROUPED_FORMULA, rankFormula } from '../../exercise-figures.ts';
import type { Facts } from '../../exercise-words.ts';

const HEADINGS = { values: 'Latencia (ms)', counts: 'Peticiones', totals: 'Frecuencia acumulada' };

const classTable = (facts: Facts, headings: Record<string, string>) =>
  classes(facts, 'Clase (ms)', (low, high) => `De ${low} a ${high}`, headings);

export const countedPercentile = (facts: Facts) => ({
  title: 'Un percentil a partir de frecuencias',
  question: [
    'La tabla dice cuántas peticiones tardaron cada tiempo. Encuentra el {p percentile} por rango más cercano.',
    columns(facts, { values: HEADINGS.values, counts: HEADINGS.counts }),
  ],
  labels: {
    position: 'Su posición entre todas las peticiones',
    value: '{p percentile}',
    atOrBelow: 'Peticiones que tardaron eso como máximo',
  },
  mistakes: {
    'counted-rows': 'Contaste las filas. `n` es el número de peticiones: suma las frecuencias.',
    'not-rounded-up': 'El rango más cercano redondea la posición hacia arriba, a un número entero.',
    'ignored-counts':
      'Eso saldría si cada fila fuera una sola petición. Cada una representa tantas como indica su frecuencia: guíate por la frecuencia acumulada.',
    'row-too-early': 'En esa fila, la frecuencia acumulada todavía no alcanza el {p} % de las peticiones.',
    'row-too-late': 'La frecuencia acumulada alcanza el {p} % de las peticiones en una fila anterior.',
    'gave-position': 'Esa es la posición. Lee la latencia de la fila que la contiene.',
    'own-count': 'Esa es la frecuencia de la fila. Súmale todas las peticiones más rápidas.',
    'left-out-row':
      'A ese total le falta una fila: solo cuenta las peticiones más rápidas que el {p percentile}. Busca la fila que contiene el {p percentile} e inclúyela.',
    'other-row': 'Esa es la frecuencia acumulada de otra fila. Busca primero la fila que contiene el {p percentile}.',
    'stopped-at-position':
      'Esa es la posición. Las demás peticiones de su fila tardaron lo mismo, así que también cuentan.',
  },
  hint: 'Anota la frecuencia acumulada de cada fila. Busca la primera que alcanza `f × n`, redondeado hacia arriba.',
  solution: [
    columns(facts, HEADINGS),
    'La posición entre {n} peticiones:',
    rankFormula(facts),
    'La primera frecuencia acumulada que la alcanza es {atOrBelow}, en la fila de {value} ms.',
  ],
});

export const countedData: typeof english = {
  'counted-percentile': countedPercentile,
  'grouped-percentile': (facts) => ({
    title: 'Un percentil con datos agrupados',
    question: [
      'Solo se guardaron estas frecuencias. Estima el {p percentile} suponiendo que las peticiones se reparten por igual dentro de cada clase.',
      classTable(facts, { counts: HEADINGS.counts }),
    ],
    labels: { value: '{p percentile} estimado' },
    mistakes: {
      'gave-midpoint': 'Ese es el punto medio de la clase correcta. Calcula en qué parte de la clase cae la posición.',
      'gave-edge': 'Ese es un límite de la clase correcta. La estimación queda dentro de ella.',
      'n-plus-one': 'Usaste `n + {1}`. Con clases, la posición es solo `f × n`.',
      'over-running-total': 'Dividiste entre una frecuencia acumulada. Divide entre la frecuencia de la propia clase.',
      'left-out-edge': 'Eso es lo que se avanza dentro de la clase. Súmale su límite inferior.',
      'gave-position': 'Esa es la posición. Ahora busca su clase y en qué parte de ella cae.',
    },
    hint: 'Busca la primera clase cuya frecuencia acumulada alcanza `f × n`. Luego usa `L + (f × n − F) / m × w`: L es su límite inferior; F, la frecuencia acumulada anterior; m, su frecuencia, y w, su amplitud.',
    solution: [
      classTable(facts, { counts: HEADINGS.counts, totals: HEADINGS.totals }),
      'La posición es `{fraction} × {n} = {position}` y cae en la clase de {low} a {high}. Esa clase tiene {count} peticiones, y antes hay {before}.',
      GROUPED_FORMULA,
      'Es una estimación. Lo único seguro es que el {p percentile} está entre {low} y {high} ms.',
    ],
  }),
};
