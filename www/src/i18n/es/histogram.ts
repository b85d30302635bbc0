import type { HistogramWords } from '../en/histogram.ts';

export const histogram: HistogramWords = {
  method: 'Estimación dentro de cada clase',
  estimates:
    'Son estimaciones (≈). Un histograma dice en qué clase cae un percentil, pero no en qué punto de ella, y no da el mínimo ni el máximo.',
  meanOfMarks: 'El promedio se estima con las marcas de clase.',
  noMean: 'No hay promedio, porque la última clase no tiene límite superior.',
  range: (from, to) => `de ${from} a ${to}`,
  openRange: (from) => `${from} o más`,
  inBucket: (range) => `Su clase, en ms: ${range}.`,
  inOpenBucket: (time) => `Es de al menos ${time}. La última clase no tiene límite superior, así que no se sabe más.`,
  quartilesTitle: 'Cuartiles estimados',
  noRule:
    'Un histograma no contiene las peticiones una por una, así que no se le puede aplicar la regla de ninguna herramienta. Las que leen clases, como Prometheus, estiman sobre una recta dentro de una de ellas. Un p95 calculado con las peticiones puede caer en cualquier punto de esa clase.',
  working: {
    runningTotals: 'Acumula las frecuencias, clase por clase.',
    frequency: 'Frecuencia',
    cumulative: 'Acumulada',
    position: 'Calcula la posición, f × n, donde f es el percentil como fracción y n, el total de datos.',
    bucket: 'Toma la primera clase cuya frecuencia acumulada la alcanza. Está marcada en la tabla.',
    symbols: {
      low: 'su límite inferior',
      before: 'la frecuencia acumulada anterior',
      count: 'su frecuencia',
      width: 'su amplitud',
    },
    interpolate:
      'Supón que sus peticiones se reparten por igual, y avanza por la clase en proporción a las que te faltan.',
    result: (name, time) => `El ${name} es aproximadamente ${time}.`,
    meanTitle: 'El promedio',
    mean: 'Multiplica el punto medio de cada clase, su marca x, por su frecuencia m. Suma los productos y divide entre n.',
    meanBounds: (low, high) => `Es una estimación. El promedio real está entre ${low} y ${high}.`,
  },
  report: {
    estimate: 'Estimación (ms)',
    low: 'Como mínimo',
    high: 'Como máximo',
    meanOfMarks: 'Promedio (estimado)',
    buckets: 'Clases',
    from: 'Desde (ms)',
    to: 'Hasta (ms)',
    note: 'Cada percentil se estima sobre una recta dentro de su clase, cuyos límites lo acotan. Los objetivos se juzgan con la clase, no con la estimación. Una clase abierta no tiene límite superior.',
  },
  compare: {
    orders: {
      slower: (figure) => `En el ${figure}, B es más lenta que A, caiga donde caiga la cifra real dentro de su clase.`,
      faster: (figure) => `En el ${figure}, B es más rápida que A, caiga donde caiga la cifra real dentro de su clase.`,
      unclear: (figure) => `En el ${figure}, las clases no permiten saber qué ejecución es más lenta.`,
    },
    unclear: 'No se sabe',
    noVerdict:
      'Un histograma da estimaciones (≈), cada una con su clase. No hay intervalo de confianza, así que una diferencia aún puede ser ruido.',
  },
  charts: {
    bucketHeading: 'Clase (ms)',
    bucketBounds: 'Límites (ms)',
    bucketRange: 'de {from} a {to}',
    bucketOpen: '{from} o más',
    bucketBands: 'Sombreado: la clase de cada percentil estimado.',
    bucketAreas: 'Los anchos difieren, así que el área de cada barra indica sus peticiones.',
    bucketArrow: 'La flecha es la última clase, que no tiene límite superior.',
    bucketSummary: 'Según las clases: {figures}',
  },
};
