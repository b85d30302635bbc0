import { signatureTable } from '../../exercise-figures.ts';
import type { Kinds } from '../../exercise-words.ts';

const signatures = {
  title: 'Lee las firmas',
  question: [
    'Cada gráfico es la firma de un servicio, en ms. El objetivo es un `p95` de {target} ms como máximo.',
    'Considera que la cola es larga si el `p99` es al menos {longFrom} veces el `p50`, sea cual sea el objetivo.',
  ],
  labels: { first: 'Servicio A', second: 'Servicio B', third: 'Servicio C' },
  choices: {
    compact: 'Compacta y cumple el objetivo',
    'compact-but-slow': 'Compacta pero lenta',
    'long-tail': 'Cola larga',
  },
  mistakes: {
    'missed-tail': 'Aquí el `p99` es al menos {longFrom} veces el `p50`: es una cola larga.',
    'false-tail':
      'Aquí el `p99` no llega a {longFrom} veces el `p50`. La forma depende de los cocientes, no de la velocidad.',
    'misread-target': 'La forma es esa. Ahora compara el `p95` con el objetivo.',
  },
  hint: 'Primero divide el `p99` entre el `p50`. Después mira el objetivo.',
  solution: [
    'La cola es larga si `p99 ÷ p50` llega a {longFrom}. No importa dónde esté el salto. Si no llega, compara el `p95` con el objetivo de {target} ms.',
    signatureTable('Servicio'),
  ],
};

const samples = {
  title: '¿Hay mediciones suficientes?',
  question: [
    'Tienes {n} mediciones independientes. Quieres que la más lenta sea una cota superior del percentil real, con un {95} % de confianza.',
  ],
  labels: { highest: 'El percentil más alto que respaldan' },
  choices: { none: 'Ninguno de estos', p90: '`p90`', p95: '`p95`', p99: '`p99`' },
  mistakes: {
    'too-few-samples': 'Son pocas: es fácil que todas queden por debajo de ese percentil.',
    'too-cautious': 'Tus mediciones dan para más.',
  },
  hint: 'Las `n` mediciones quedan por debajo del `p95` con probabilidad `{0.95}ⁿ`, que no debe pasar del {5} %.',
  solution: ['El mínimo de mediciones para cada uno:', '`p90: {p90}\np95: {p95}\np99: {p99}`'],
};

export const tailSignature = {
  'classify-signature': signatures,
  'enough-samples': samples,
  'read-signatures': { ...signatures, title: 'Forma y velocidad' },
  'supported-percentile': {
    ...samples,
    title: '¿Qué respaldan las mediciones?',
    question: [
      'Unas mediciones independientes respaldan un percentil si la más lenta es una cota superior de su valor real, con un {95} % de confianza.',
      'Las `n` mediciones quedan por debajo del percentil con probabilidad `fⁿ`, donde `f` vale {0.9} para el `p90`, {0.95} para el `p95` y {0.99} para el `p99`. Lo respaldan si esa probabilidad no pasa del {5} %.',
      'La prueba A tiene {n} mediciones. La prueba B tiene {taken} y debe informar del {p percentile}.',
    ],
    labels: {
      highest: 'El percentil más alto que respalda A',
      risk: 'Probabilidad de que todas las mediciones de B queden por debajo del {p percentile} real',
      more: 'Cuántas mediciones más necesita B',
    },
    mistakes: {
      ...samples.mistakes,
      'gave-complement': 'Esa es la probabilidad de que al menos una quede por encima. Réstala de {100}.',
      'gave-total': 'Esas son las que necesita en total. Ya tiene {taken}.',
      'rounded-down':
        'Falta una: con esas, la probabilidad todavía pasa un poco del {5} %. Redondea el número de mediciones hacia arriba.',
      'one-in-tail':
        'Con esas hay, en promedio, una petición más lenta, pero a menudo ninguna. La probabilidad de que no haya ninguna debe bajar al {5} %.',
    },
    hint: 'Para A, calcula `f^{n}` con cada `f` y compáralo con {0.05}. El mínimo de mediciones es `log({0.05}) ÷ log(f)`, redondeado hacia arriba.',
    solution: [
      ...samples.solution,
      'La probabilidad de que B no vea la cola, y las mediciones que le faltan:',
      '`{fraction}^{taken} × {100} ≈ {risk figure}\n{needed} − {taken} = {more}`',
    ],
  },
} satisfies Kinds;
