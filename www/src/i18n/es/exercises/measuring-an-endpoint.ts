import type { measuringAnEndpoint as english } from '../../en/exercises/measuring-an-endpoint.ts';
import { columns, THROUGHPUTS } from '../../exercise-figures.ts';

const benchmark = {
  title: 'Qué demuestra un benchmark',
  question: [
    'Un benchmark mantiene {concurrency} peticiones en curso y ninguna falla. La mediana es de {median} ms y el promedio, de {mean} ms.',
  ],
  labels: { throughput: 'Throughput', capacity: 'La capacidad del servidor es' },
  choices: { 'at-least': 'Esa como mínimo', exactly: 'Exactamente esa', less: 'Menor que esa' },
  mistakes: {
    'used-median': 'El throughput depende del tiempo total: usa el promedio.',
    'one-at-a-time': 'Eso es con una petición a la vez. Multiplica por la concurrencia.',
    'not-saturated': 'Nada indica que el servidor estuviera saturado.',
    'was-served': 'El servidor sí atendió esa carga.',
  },
  hint: 'El throughput es la concurrencia dividida entre el promedio, en segundos.',
  solution: [
    '`{concurrency} × {1000} ÷ {mean} = {throughput figure}`',
    'Con más concurrencia podría salir más: es solo una cota inferior.',
  ],
};

export const measuringAnEndpoint: typeof english = {
  'benchmark-throughput': benchmark,
  'weigh-a-response': {
    title: 'El peso de una respuesta',
    question: ['Un cuerpo de {raw} kB se queda en {gzip} kB con gzip y viaja por un enlace de {link} Mbit/s.'],
    labels: { saved: 'Ahorro con gzip', download: 'Descarga más corta posible' },
    mistakes: {
      'gave-remainder': 'Esa es la parte que queda.',
      'used-raw': 'Lo que viaja es el cuerpo comprimido.',
      'bytes-as-bits': 'El enlace cuenta bits, y un byte tiene {8}.',
    },
    hint: 'A {1} Mbit/s, cada kB tarda {8} ms.',
    solution: [
      'El ahorro y, después, la descarga:',
      '`{100} × ({raw} − {gzip}) ÷ {raw} = {saved figure}\n{gzip} × {8} ÷ {link} = {download figure}`',
    ],
  },
  'benchmark-capacity': (facts) => ({
    title: '¿Es este el techo?',
    question: [
      'Haces dos benchmarks del mismo endpoint, el segundo con más peticiones en curso. Ninguna falla.',
      columns(facts, { concurrencies: 'Concurrencia', medians: 'Mediana (ms)', means: 'Promedio (ms)' }),
    ],
    labels: {
      first: 'Throughput con concurrencia {concurrencies[0]}',
      second: 'Throughput con concurrencia {concurrencies[1]}',
      capacity: '¿Qué dice eso del servidor?',
    },
    choices: {
      growing: 'Quizá pueda atender todavía más',
      flat: 'Llegó a su techo: las peticiones de más solo esperan',
      falling: 'Está sobrecargado: ahora atiende menos',
    },
    mistakes: {
      ...benchmark.mistakes,
      'still-grows':
        'Calculado con los promedios, el throughput creció claramente, y nada indica que haya dejado de crecer.',
      'stopped-growing':
        'Calculado con los promedios, el throughput apenas cambió, aunque subió la concurrencia. Solo creció la espera.',
      fell: 'Calcula los dos throughputs con los promedios: el segundo es claramente menor.',
    },
    hint: benchmark.hint,
    solution: [
      THROUGHPUTS,
      'Mientras el throughput crece, es solo una cota inferior de la capacidad. Si apenas cambia, ese es el techo. Si baja, la carga de más hace daño.',
    ],
  }),
};
