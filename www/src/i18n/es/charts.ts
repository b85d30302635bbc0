import type { AnyChartId, OfferedChart } from '../../engine/charts.ts';
import type { Words } from '../en/widgets.ts';

const titles: Record<AnyChartId, string> = {
  'load-throughput': 'Throughput',
  'load-p95': 'p95 de las exitosas',
  'load-errors': 'Errores',
  'load-utilisation': 'Uso de recursos',
  'load-queue': 'Saturación',
  'load-stall': 'Peticiones enviadas cada segundo',
  'mean-vs-p95': 'Promedio frente a p95',
  'percentiles-over-time': 'Percentiles en el tiempo',
  'errors-over-time': 'Errores en el tiempo',
  quartiles: 'Cuartiles por método',
  repeats: 'El p95 de cada ejecución',
  series: 'Tiempo de respuesta',
  'tail-curve': 'Curva de la cola',
  'tail-signature': 'Firma de la cola',
};

const descriptions: Record<OfferedChart, string> = {
  'mean-vs-p95': 'Cada petición, con las dos cifras marcadas',
  quartiles: 'Un diagrama de caja por método',
  'tail-signature': 'De p50 a p99 de un vistazo',
  'tail-curve': 'La latencia en cada percentil',
};

export const charts: Words['charts'] = {
  titles,
  descriptions,
  scale: 'Escala',
  linear: 'Lineal',
  log: 'Log',
  table: 'Tabla de datos',
  save: 'Guardar como PNG',
  empty: 'Aún no hay peticiones exitosas que dibujar.',
  latest: 'Lo último',
  dragHint: 'Arrastra un punto y mira qué se mueve.',
  dragKeys: 'Las flechas arriba y abajo eligen un punto; izquierda y derecha lo mueven.',
  readKeys: 'Las flechas recorren los valores.',
  words: {
    latency: 'Latencia (ms)',
    requests: 'Peticiones',
    statistic: 'Medida',
    target: 'Objetivo {percentile}',
    outsideData: 'Valor extrapolado: queda fuera de los datos.',
    range: 'de {from} a menos de {to}',
    users: 'Usuarios',
    throughput: 'Peticiones exitosas por segundo',
    poolInUse: 'Pool en uso (%)',
    queued: 'Peticiones en espera (promedio)',
    sweepSummary: 'Con {users} usuarios: {value}. Máximo: {max}.',
    waitingUsers: 'Usuarios que esperan',
    steadyArrivals: 'Llegadas constantes',
    stallSummary:
      'En la congelación sombreada, los usuarios que esperan (línea continua) dejan de enviar. Las llegadas constantes (discontinua) siguen.',
    elapsed: 'Tiempo de ejecución (s)',
    stretch: 'De {from} a {to}\u00a0s',
    errorRate: 'Tasa de errores (%)',
    errorTarget: 'Objetivo {value}\u00a0%',
    someOutsideData: 'Algunas cifras se extrapolan más allá de la petición más lenta de su tramo.',
    overTimeSummary:
      'En tramos de {step}\u00a0s, el p95 va de {min} a {max}\u00a0ms. El pico está entre los segundos {from} y {to}.',
    errorsSummary:
      'En tramos de {step}\u00a0s, los errores llegan al {max}\u00a0% de las peticiones, entre los segundos {from} y {to}.',
    noErrors: 'No se registró ningún error en toda la ejecución.',
    seriesSummary: 'El punto más alto del gráfico hasta el segundo {to} es {max}.',
    nothingYet: 'Aún no ha llegado nada.',
    perSecond: 'Por segundo',
    cumulativeP95: 'p95 acumulado',
    biggestJump: 'Mayor salto',
    timesPrevious: 'Salto',
    meanSummary:
      'Los valores van de {min} a {max}\u00a0ms, con una mediana de {median}, un promedio de {mean} y un p95 de {p95}.',
    interquartileRange: 'Rango intercuartílico',
    whiskers: 'Bigotes',
    outliers: 'Valores atípicos',
    between: 'de {from} a {to}',
    whiskerRule:
      'Cada bigote llega al último valor a no más de {reach} rangos intercuartílicos de la caja. Los aros son valores atípicos.',
    axisCut: 'Después de {from}\u00a0ms el eje está comprimido.',
    quartilesSummary:
      '{method}: la mitad central de las peticiones va de {q1} a {q3}\u00a0ms, un rango intercuartílico de {range}, con la mediana en {median}. Bigotes: {whiskers}.',
    outliersSummary: 'Valores atípicos: {count} de {total}; la petición más lenta tardó {max}\u00a0ms.',
    noOutliers: 'No hay valores atípicos.',
    tailSummary: 'De {p50}\u00a0ms en el p50 a un máximo de {max}\u00a0ms. Mayor salto: de {from} a {to}.',
    interval: 'Intervalo del 95\u00a0%',
    curveBand: 'Sombreado: el intervalo del 95\u00a0%, hasta donde lo permiten las mediciones.',
    curveSummary: 'Desde {p50}\u00a0ms en el p50 hasta la petición más lenta, el último punto, con {max}\u00a0ms.',
    curvesSummary: 'A lleva puntos llenos y B, huecos. Más abajo es más rápido.',
    printedSummary: 'Tal como se imprimieron o guardaron. {figures}',
    flatTailSummary: 'Del p50 al máximo, la latencia se mantiene en {p50}\u00a0ms.',
  },
};
