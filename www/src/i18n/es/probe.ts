import type { MeasuringWords } from '../en/measuring.ts';

export const probe: MeasuringWords['probe'] = {
  phases: 'Fases de la petición',
  mode: 'Qué medir',
  modes: { samples: 'Tiempo de respuesta', benchmark: 'Benchmark', compare: 'A frente a B' },
  requestsInAll: 'Peticiones en total',
  concurrency: 'Concurrencia',
  timeout: 'Tiempo de espera (ms)',
  moreSettings: 'Más ajustes',
  progress: (done, total) => `Peticiones terminadas: ${done} de ${total}.`,
  running: 'Midiendo…',
  first: 'Primera petición',
  setUp: 'Abrir su conexión',
  rest: 'Mediana del resto',
  body: 'Cuerpo (bytes, mediana)',
  wire: 'Cuerpo transmitido (bytes, mediana)',
  preflight: 'Con un token, el navegador consulta antes al servidor con OPTIONS, y los tiempos lo incluyen.',
  wholeTimes: 'Mientras tanto, los tiempos incluyen las esperas dentro del navegador.',
  pauses:
    'El throughput cuenta también las pausas del navegador entre peticiones, así que queda por debajo de concurrencia ÷ promedio.',
  typical: 'Una petición posterior típica',
  save: 'Guardar los datos en bruto',
  stoppedBy: {
    failures: (side) => `Se detuvo antes de tiempo porque ${side} falló diez veces seguidas.`,
    'rate-limited': (side) => `Se detuvo antes de tiempo porque ${side} respondió 429, demasiadas peticiones.`,
  },
  nothingToCompare: (side) => `Ninguna petición a ${side} fue exitosa, así que no hay tiempos que comparar.`,
  estimates:
    'Estos percentiles en vivo se estiman a partir de las clases de un histograma, y pueden superar a la petición más lenta. Las cifras finales son exactas.',
  reconnected: (origin, opened, total) =>
    `Peticiones que abrieron una conexión nueva con ${origin}: ${opened} de ${total}. El servidor, o algo en el camino, está cerrando conexiones. Si las corta sin responder, el navegador reenvía la petición: ese fallo no se cuenta aquí. Para no perder su espera, estos tiempos se miden desde la llamada, e incluyen las esperas dentro del navegador.`,
  resends:
    'Si se corta una conexión, el navegador puede reenviar la petición sin avisar, así que puede haber fallos sin contar.',
  terminal: {
    title: 'Desde una terminal',
    hint: 'Para bash o zsh. Abre en el laboratorio el archivo que escribe cada comando. A diferencia de esta página, ninguno se detiene antes de tiempo.',
    notInTurns: 'Cada uno mide un solo lado, sin alternarlos.',
    token: (name) => `Antes, pon el valor de la cabecera en la variable de entorno ${name}.`,
    otherPlan: {
      requests: (done, asked) =>
        `Envía ${done} peticiones, no ${asked}, para repartirlas por igual entre sus emisores.`,
      concurrency: (done, asked) => `Su concurrencia es ${done}, no ${asked}.`,
      timeoutMs: (done, asked) => `Su tiempo de espera va en segundos enteros: ${done}\u00a0ms, no ${asked}.`,
    },
    tools: {
      curl: 'Cada petición abre una conexión nueva, lo que alarga su tiempo, y ninguna se reenvía.',
      hey: 'Una redirección o un cuerpo cortado cuentan allí como petición exitosa, y aquí como fallo. En su archivo faltan los tiempos de espera agotados y las peticiones sin respuesta. Como un navegador, puede reenviar sin avisar.',
      k6: 'Sus tiempos no incluyen la apertura de la conexión. Como un navegador, puede reenviar sin avisar.',
    },
  },
};
