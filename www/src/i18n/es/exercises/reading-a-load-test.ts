import type { readingALoadTest as english } from '../../en/exercises/reading-a-load-test.ts';
import type { Facts } from '../../exercise-words.ts';
import { report } from '../report.ts';

const RUN =
  'Una prueba envía {sent} peticiones en {seconds} s. De ellas, {replies200} reciben un `200`, aunque {wrongBody} de esas traen un error en el cuerpo. Otras {serverErrors} reciben un `504` y {timeouts} agotan el tiempo de espera a los {3} s.';
const WORKING =
  '`{wrongBody} + {serverErrors} + {timeouts} = {failed}\n({sent} − {failed}) ÷ {seconds} = {rate}\n{failed} ÷ {sent} = {share}%`';
const STEPS = 'Los fallos, el throughput y la tasa de errores:';
const mistakes = {
  'counted-failures': 'Contaste las peticiones fallidas. El throughput cuenta solo las exitosas.',
  'only-5xx': 'Contaste solo los `504`. Los tiempos agotados y los cuerpos erróneos también son fallos.',
};

const finding = ({ population, bottleneck }: Facts) => ({
  title: 'Informa de un hallazgo',
  question: [
    RUN,
    `Se ejecuta en preproducción con {users} usuarios. La mediana es de {median} ms, errores ${population === 'all' ? 'incluidos' : 'excluidos'}.`,
    'CPU: aplicación, {appCpu}\u00a0% (pico del {appPeak}\u00a0%); base de datos, {databaseCpu}\u00a0%; generador, {generatorCpu}\u00a0%. En la cola de espera del pool: {waiting}.',
  ],
  labels: {
    throughput: 'Al menos {throughputGoal} peticiones exitosas por segundo',
    errors: 'Menos del {errorGoal}\u00a0% de errores',
    latency: 'Mediana de las exitosas menor de {medianGoal} ms',
    bottleneck: 'El cuello de botella',
    next: 'La siguiente pregunta',
  },
  choices: {
    ...report.verdicts,
    app: 'La CPU de la aplicación',
    database: 'La CPU de la base de datos',
    pool: 'El pool de conexiones',
    generator: 'El generador de carga',
    'same-cpu': '¿Tiene preproducción la misma CPU que producción?',
    'same-pool': '¿Tiene preproducción el mismo pool que producción?',
    'more-generators': '¿Podemos repetirla con más generadores?',
    'more-users': '¿Podemos duplicar los usuarios?',
  },
  mistakes: {
    ...mistakes,
    misjudged: 'La cifra queda del otro lado. Cuenta todos los fallos; un empate no es «menos».',
    'can-be-judged': 'La ejecución es válida y trae todo lo que pide este objetivo.',
    'includes-errors': 'Esta mediana incluye los errores, así que no es la de las exitosas.',
    'invalid-run': 'El generador estaba al límite, así que la ejecución no es válida.',
    'has-headroom': 'Ese recurso tiene margen.',
    'no-queue': 'Ninguna petición tuvo que esperar al pool.',
    'only-queues': 'Algo ya está al límite: los usuarios de más solo esperarían.',
    'other-resource': 'Eso trata de un recurso que no fue el límite.',
  },
  hint: 'Mira el generador, luego las colas de espera y luego las CPU. ¿Qué incluye la mediana?',
  solution: [
    STEPS,
    WORKING,
    population === 'all' && 'Una mediana que incluye los errores no se puede juzgar.',
    bottleneck === 'generator'
      ? 'Con el generador al límite, ningún objetivo es concluyente.'
      : 'El límite es el recurso con cola de espera o, si no la hay, el que no tiene margen.',
  ],
});

export const readingALoadTest: typeof english = {
  'judge-a-run': {
    title: 'Throughput y errores',
    question: [RUN],
    labels: { throughput: 'Throughput de peticiones exitosas', errorRate: 'Tasa de errores' },
    mistakes: {
      ...mistakes,
      'trusted-200': 'Un `200` con un error en el cuerpo también es un fallo.',
      'dropped-timeouts': 'Dejaste fuera los tiempos agotados, que también son fallos.',
    },
    hint: 'Suma primero los tres tipos de fallo. Las demás peticiones son exitosas.',
    solution: [STEPS, WORKING],
  },
  'report-a-finding': finding,
  'write-a-finding': (facts) => {
    const words = finding(facts);
    return {
      ...words,
      title: 'Llega a un hallazgo',
      choices: { ...words.choices, none: 'Ninguno de estos' },
      mistakes: {
        ...words.mistakes,
        outranked: 'Esa CPU está muy ocupada, pero una cola de espera es un indicio más fuerte que el uso.',
        'missed-limit': 'Algo está al límite. Busca una cola de espera o una CPU al {busyFrom}\u00a0% o más.',
      },
      solution: [
        ...words.solution,
        facts.bottleneck === 'none' &&
          'Aquí no hay cola de espera y ninguna CPU llega al {busyFrom}\u00a0%, así que falta encontrar el límite con más carga.',
      ],
    };
  },
};
