import type { liveMetrics as english } from '../../en/exercises/live-metrics.ts';
import { INTERVAL_FORMULAS, INTERVAL_SHARE, replyTable, snapshotTable } from '../../exercise-figures.ts';
import { SHIPPER_SETTINGS, type Facts } from '../../exercise-words.ts';
import { report } from '../report.ts';

const interval = {
  title: 'Entre dos instantáneas',
  question: [
    'Dos instantáneas acumuladas dan el recuento de peticiones y la suma de sus duraciones. ¿Qué pasó entre ellas?',
    'En el segundo {timeA}: recuento {countA}, suma {sumA} s.',
    'En el segundo {timeB}: recuento {countB}, suma {sumB} s.',
  ],
  labels: { rate: 'Peticiones', mean: 'Promedio', p95: 'Para obtener el p95 de ese intervalo' },
  choices: {
    buckets: 'Restar las clases del histograma',
    difference: 'Restar un p95 del otro',
    later: 'Tomar el último p95',
  },
  mistakes: {
    'whole-run': 'Eso describe toda la ejecución hasta ahora. Resta la instantánea anterior.',
    'not-subtracted': 'El último recuento incluye el anterior. Réstalo.',
    'not-divided': 'Esas son las peticiones del intervalo. Divide entre su duración.',
    'subtracted-quantiles': 'Los recuentos, las sumas y las clases se pueden restar. Los percentiles, no.',
  },
  hint: 'Primero resta y luego divide. Las sumas están en segundos.',
  solution: ['El ritmo y el promedio en ms:', INTERVAL_FORMULAS],
};

const shipper = ({ status }: Facts) => ({
  title: '¿Qué hace el emisor?',
  question: [
    `Un emisor envía el lote {seq} y ${status ? 'recibe un {status plain}' : 'no recibe respuesta'}. Detrás esperan {waiting} más, y la CPU está ahora al {cpu} %.`,
    '`maxPending = 24\nmaxCpuPercent = 90`',
  ],
  labels: { batch: 'Ese lote', queue: 'Los que esperan' },
  choices: {
    done: 'Se da por entregado',
    retry: 'Se reintenta con el mismo seq',
    renumber: 'Se reintenta con otro seq',
    discard: 'Se descarta',
    send: 'Salen cuando les toque',
    hold: 'Se retienen hasta que baje la CPU',
    trim: 'Se recortan a {24}',
    pause: 'Hacen esperar a la carga',
  },
  mistakes: {
    'was-stored': 'Un `2xx` significa que el receptor ya lo tiene.',
    'may-pass': 'Este problema puede ser pasajero, así que el lote se conserva.',
    'will-not-pass': 'Ese rechazo solo se repetiría.',
    'not-acknowledged': 'Solo un `2xx` confirma la entrega.',
    'new-seq': 'Con otro seq, una repetición se guardaría dos veces.',
    'misread-gate': 'El envío solo se detiene si la CPU alcanza el límite.',
    'soft-limit': 'Superar `maxPending` solo produce un aviso.',
    'load-waits': 'La carga nunca espera a sus métricas.',
  },
  hint: '¿Podría el mismo lote entrar más tarde? Después compara la CPU con su límite.',
  solution: [
    'Sin respuesta, `429` o `5xx`: se reintenta el mismo seq. Cualquier otro `4xx`: se descarta. Los demás se conservan y salen mientras la CPU esté bajo el límite.',
  ],
});

export const liveMetrics: typeof english = {
  'interval-rate': interval,
  'shipper-reply': shipper,
  'between-snapshots': ({ bucket }) => ({
    title: '¿Qué pasó en el intervalo?',
    question: [
      'Estas dos instantáneas son acumuladas. Su última fila es una clase del histograma. Responde sobre el tiempo que hay entre ellas.',
      snapshotTable('En el segundo', 'Peticiones', 'Suma de duraciones (s)', 'Peticiones de {edge} ms o menos'),
    ],
    labels: {
      ...interval.labels,
      share: 'Proporción que tardó {edge} ms o menos',
      p95: 'Objetivo: un `p95` de {target} ms como máximo',
    },
    choices: report.verdicts,
    mistakes: {
      ...interval.mistakes,
      'gave-complement': 'Esa es la proporción que tardó más.',
      'bucket-decides':
        'Compara la proporción del intervalo con el {95} %: así sabes a qué lado de {edge} ms está su `p95`. Luego mira el objetivo.',
      'inside-bucket':
        'La clase solo dice a qué lado de {edge} ms está el `p95`, y el objetivo queda de ese mismo lado.',
    },
    hint: 'Primero resta y luego divide. Las sumas están en segundos. Una clase se resta como cualquier recuento; un percentil, no.',
    solution: [
      ...interval.solution,
      'La proporción que cae en la clase:',
      INTERVAL_SHARE,
      bucket === 0
        ? 'Llega al {95} %, así que el `p95` es de {edge} ms como máximo. Un objetivo igual o mayor se cumple; sobre uno menor no se puede concluir.'
        : 'No llega al {95} %, así que el `p95` supera los {edge} ms. Un objetivo igual o menor se incumple; sobre uno mayor no se puede concluir.',
    ],
  }),
  'deliver-batches': (facts) => {
    const { choices, mistakes, solution } = shipper(facts);
    return {
      title: 'Entrega los lotes',
      question: [
        'Un emisor tiene {waiting} lotes en su cola de espera. Los tres primeros reciben estas respuestas al primer intento. Todos los demás intentos de la ejecución reciben un `2xx`.',
        replyTable(facts, ['Lote', 'Respuesta'], 'Ninguna'),
        SHIPPER_SETTINGS,
      ],
      labels: {
        first: 'El lote A',
        second: 'El lote B',
        third: 'El lote C',
        gate: 'Mientras la CPU está al {cpu} %, los lotes de detrás',
        stored: 'De los {waiting} lotes, ¿cuántos quedan guardados al vaciarse la cola de espera?',
      },
      choices,
      mistakes: {
        ...mistakes,
        'stored-too-many':
          'Son demasiados. Un lote descartado nunca se guarda, y uno reintentado se guarda una sola vez.',
        'stored-too-few':
          'Son pocos. Un lote reintentado acaba entrando, y uno retenido sale más tarde. Solo se pierde el descartado.',
      },
      hint: 'Para cada lote: ¿ya está guardado? Si no, ¿podría entrar más tarde? Después compara la CPU con su límite. Ninguno de los dos límites hace perder lotes.',
      solution: [
        'Un `2xx` significa que el lote está guardado.',
        ...solution,
        'Al final solo faltan los lotes descartados:',
        '`{waiting} − {discarded} = {stored}`',
      ],
    };
  },
};
