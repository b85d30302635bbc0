import type { CumulativeWords } from '../en/cumulative.ts';

export const cumulative: CumulativeWords = {
  shareAxis: 'Peticiones acumuladas (%)',
  shareTime: 'Hasta (ms)',
  shareOfAll: 'Parte del total',
  sharePercent: '{value}\u00a0%',
  shareWithin: '{share} hasta {target}',
  shareSummary: 'Peticiones exitosas en {target} o menos: {share} ({count} de {total}).',
  shareReached:
    'La curva alcanza el {share} en {value}\u00a0ms: es el {percentile} de todas las peticiones, por rango más cercano.',
  shareReachedBy: 'En {value}\u00a0ms la curva ya alcanzó el {share}, así que el {percentile} no pasa de ahí.',
  shareUnreached: 'La curva nunca alcanza el {share}: hay demasiados tiempos agotados o fallos.',
  shareUnknown: 'Las clases no dicen cuándo alcanza la curva el {share}.',
  shareLost: 'La curva se queda en el {share}. Sombreado encima: {losses}.',
  shareTimeouts: 'tiempos agotados ({count})',
  shareFailures: 'fallos ({count})',
  shareOfBuckets: 'La línea es lo que las clases aseguran. La curva real pasa por la zona gris.',
  shareOfSummary: 'Un resumen solo da estos puntos de la curva, para las peticiones que abarca.',
};
