import type { Words } from '../en/widgets.ts';
import { common, plural } from './common.ts';

export const working: Words['working'] = {
  sort: 'Ordena los valores. El número pequeño es la posición de cada uno.',
  position: {
    inclusive: (one) =>
      `Calcula la posición, ${one} + f × (n − ${one}), donde f es el percentil como fracción y n, el número de valores.`,
    exclusive: (one) =>
      `Calcula la posición, f × (n + ${one}), donde f es el percentil como fracción y n, el número de valores.`,
    'nearest-rank': () =>
      'Calcula la posición, f × n redondeado hacia arriba, donde f es el percentil como fracción y n, el número de valores.',
  },
  oneSample: 'Hay una sola medición, así que todos los percentiles valen lo mismo.',
  maximum: 'El p100 es el máximo con cualquier método.',
  takeSample: (rank) => `Toma el valor de la posición ${rank}.`,
  interpolate: (lower, upper) => `Cae entre las posiciones ${lower} y ${upper}, así que avanza esa parte del camino.`,
  extrapolate: (lower, upper) =>
    `Cae fuera de la lista, así que prolonga la recta que pasa por las posiciones ${lower} y ${upper}.`,
  result: (name, time) => `El ${name} es ${time}.`,
  atOrBelow: (count, all) => `Mediciones que no lo superan: ${count} de ${all}.`,
};

export const tail: Words['tail'] = {
  shapes: {
    compact: 'Compacta.',
    'long-tail': 'Cola larga.',
    'too-few-samples': 'Muy pocas mediciones.',
    'cut-off': 'Cola cortada.',
  },
  compact: (p99, max) => `El p99 no llega a ${p99} veces el p50${max ? `, ni el máximo a ${max} veces el p50` : ''}.`,
  failuresMissing:
    'Pero falta cualquier petición que haya fallado o agotado su tiempo de espera, así que la cola real puede ser más larga.',
  timeouts: (count, total) =>
    `Peticiones con el tiempo de espera agotado: ${count}${total ? ` de ${total}` : ''}. No se sabe cuánto habrían tardado.`,
  tooFew: (needed) => `No se ve una cola larga, pero hacen falta ${common.samples(needed)} para afirmar que no la hay.`,
  theMaximum: 'máximo',
  times: (high, ratio, low) => `El ${high} es ${ratio} veces el ${low}.`,
  fromZero: (high, low) => `El ${high} es mayor que 0, mientras que el ${low} es 0.`,
  restsOn: (count) =>
    plural(count, { one: 'Esto se apoya en una sola petición.', other: 'En esa cola hay # peticiones.' }),
  target: 'Objetivo para el p95 (ms)',
  speeds: {
    'within-target': 'Dentro del objetivo en esta muestra.',
    'slow-tail': 'Lenta en la cola.',
    'slow-throughout': 'Lenta en todos los percentiles.',
    'timed-out': 'Fuera del objetivo.',
  },
  timedOut: 'Más del 5\u00a0% de las peticiones agotó el tiempo de espera.',
  speedReasons: {
    'within-target': (target) => `El p95 inclusivo no pasa de ${target}.`,
    'slow-tail': (target) => `La mediana no pasa de ${target}, pero el p95 inclusivo sí.`,
    'slow-throughout': (target) => `Incluso la mediana pasa de ${target}.`,
  },
  rough: {
    shapeOpen: 'Estas cifras no bastan para saber si la cola es larga.',
    speedOpen: 'Estas cifras no bastan para juzgar ese objetivo.',
    times: (high, ratio, low) => `El ${high} es al menos ${ratio} veces el ${low}.`,
    speedReasons: {
      'within-target': (target) => `El p95 no pasa de ${target}.`,
      'slow-tail': (target) => `La mediana no pasa de ${target}, pero el p95 sí.`,
      'slow-throughout': (target) => `Incluso la mediana pasa de ${target}.`,
    },
  },
  ruleTitle: '¿Cómo se decide?',
  rule: (p99, max, needed) =>
    `Con una regla práctica, sobre percentiles inclusivos sea cual sea el método elegido. La cola es larga si el p99 es al menos ${p99} veces el p50, o si el máximo es al menos ${max} veces el p50. Si no, la distribución es compacta, siempre que haya ${common.samples(needed)} o más y ningún tiempo de espera agotado. La regla no mira los saltos, así que una distribución compacta puede tener alguno. La rapidez es otra pregunta, y necesita un objetivo.`,
};
