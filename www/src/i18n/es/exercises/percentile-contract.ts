import { columns, REPORT_SUMS, reportTable } from '../../exercise-figures.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';
import { countedPercentile } from './counted-data.ts';

const flaw = ({ method }: Facts) => ({
  title: 'Encuentra el defecto',
  question: [
    'Peticiones: {total}. Exitosas: {ok}. Fallidas: {failed}. Tiempos de espera agotados: {timeouts}.',
    'Latencia de las exitosas, en ms.',
    method !== '' && 'Método: {method method}.',
    '`p50 = {p50}\np95 = {p95}\np99 = {p99}`',
  ],
  labels: { flaw: '¿Qué está mal en este informe?' },
  choices: {
    counts: 'Los recuentos no cuadran',
    'no-method': 'Falta el método',
    order: 'Un percentil más alto tiene un valor menor',
    'empty-as-zero': 'Da cifras sin tener mediciones',
    none: 'Nada',
  },
  mistakes: {
    'counts-add-up': 'Sí cuadran: suman {total}.',
    'method-is-named': 'El informe dice su método.',
    'in-order': 'Ninguna cifra baja al subir el percentil.',
    'has-samples': 'Hay {ok} peticiones exitosas que medir.',
    'missed-flaw': 'Hay un defecto. Comprueba cada opción en el informe.',
  },
  hint: 'Suma los recuentos, busca el método y lee los percentiles en orden.',
  solution: [
    'En un buen informe los recuentos cuadran, figura el método y los percentiles nunca bajan. Sin mediciones no hay resultado, que no es lo mismo que {0}.',
    '`{ok} + {failed} + {timeouts} = {sum}`',
  ],
});

const windows = {
  title: 'Combina dos ventanas',
  question: [
    'La ventana A tiene {fastCountA} peticiones de {fastA} ms y {slowCountA} de {slowA} ms. Su `p95` es {p95A} ms.',
    'La ventana B tiene {fastCountB} de {fastB} ms y {slowCountB} de {slowB} ms. Su `p95` es {p95B} ms.',
    'Todo por rango más cercano.',
  ],
  labels: { value: '`p95` de las dos juntas' },
  mistakes: {
    'averaged-p95s': 'Promediaste los dos `p95`. Los percentiles no se promedian: junta las mediciones.',
    'weighted-p95s': 'Un promedio ponderado tampoco es un percentil. Junta las mediciones.',
    'one-window': 'Ese es el `p95` de una sola ventana.',
  },
  hint: 'Pon todas las peticiones en una lista ordenada y toma la que ocupa la posición del {95} % del total.',
  solution: [],
};

export const percentileContract = {
  'find-the-flaw': flaw,
  'combine-windows': windows,
  'timeout-is-not-zero': {
    title: 'Un tiempo agotado no es un cero',
    question: [
      'Peticiones que agotaron el tiempo de espera de {limit} ms: {timeouts}. Las demás fueron exitosas, con estos tiempos (ms):',
      '`{values}`',
    ],
    labels: { median: 'Mediana de las exitosas', share: 'Proporción de tiempos agotados' },
    mistakes: {
      'timeout-as-zero':
        'Contaste los tiempos agotados como {0} ms, y así el servicio parece más rápido cuanto más falla.',
      'timeout-as-limit': 'Contaste los tiempos agotados como {limit} ms, pero no son peticiones exitosas.',
      'over-successes': 'Divide entre todas las peticiones, incluidas las de tiempo agotado.',
    },
    hint: 'Los tiempos agotados quedan fuera de la mediana y dentro del total.',
    solution: [
      'La proporción es sobre todas las peticiones; la mediana, solo sobre las exitosas.',
      '`{timeouts} ÷ {total} × {100} ≈ {share figure}`',
    ],
  },
  'review-reports': (facts: Facts) => {
    const { choices, mistakes, hint, solution } = flaw(facts);
    return {
      title: 'Revisa tres informes',
      question: [
        'Cada informe tiene un defecto o ninguno. Los percentiles son los de las peticiones exitosas, en ms.',
        reportTable(facts, {
          report: 'Informe',
          total: 'Peticiones',
          ok: 'Exitosas',
          failed: 'Fallidas',
          timeouts: 'Tiempos agotados',
          method: 'Método',
        }),
      ],
      labels: { first: '¿Qué está mal en A?', second: '¿Qué está mal en B?', third: '¿Qué está mal en C?' },
      choices,
      mistakes: {
        ...mistakes,
        'counts-add-up': 'Sí cuadran: los tres recuentos suman el total de peticiones.',
        'has-samples': 'Tiene peticiones exitosas que medir.',
      },
      hint,
      solution: [...solution.slice(0, 1), REPORT_SUMS],
    };
  },
  'merge-windows': (facts: Facts) => {
    const { labels, mistakes, solution } = countedPercentile(facts);
    return {
      title: 'Junta dos ventanas',
      question: [
        'La ventana A tiene {sizes[0]} peticiones y un `p95` de {own[0]} ms. La ventana B tiene {sizes[1]} y un `p95` de {own[1]} ms. Encuentra el `p95` de las dos juntas. Todo es por rango más cercano.',
        columns(facts, { values: 'Latencia (ms)', countsA: 'Peticiones en A', countsB: 'Peticiones en B' }),
      ],
      hint: 'Las frecuencias sí se pueden sumar. Suma las dos de cada fila y acumula hasta llegar al {95} % del total.',
      solution: ['Suma las dos frecuencias de cada fila.', ...solution],
      labels: { ...labels, ...windows.labels },
      mistakes: { ...mistakes, ...windows.mistakes },
    };
  },
} satisfies Kinds;
