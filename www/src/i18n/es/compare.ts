import type { Words } from '../en/widgets.ts';
import { common } from './common.ts';

export const compare: Words['compare'] = {
  run: (name) => `Ejecución ${name}`,
  waiting: 'Carga las dos ejecuciones para ver qué cambió.',
  givenIsA: 'La ejecución ya cargada es A. Pega o suelta aquí la otra.',
  theMean: 'el promedio',
  theErrorRate: 'la tasa de errores',
  errors: 'Errores (%)',
  slower: (figure, gap) => `En ${figure}, B tarda ${gap} más que A`,
  faster: (figure, gap) => `En ${figure}, B tarda ${gap} menos que A`,
  same: (figure) => `En ${figure}, A y B tardan lo mismo`,
  endings: {
    'real-change': ': es un cambio real.',
    'within-noise': ', lo que queda dentro del ruido.',
    'too-few-samples': ', pero faltan muestras para sacar conclusiones.',
  },
  worse: (figures) => `Empeora de verdad en ${figures}.`,
  better: (figures) => `Mejora de verdad en ${figures}.`,
  nothingShared: 'Las dos ejecuciones no tienen ningún percentil en común que comparar.',
  notComparable: 'Estas cifras no se obtuvieron del mismo modo, así que pueden diferir aunque nada haya cambiado.',
  findings: { 'real-change': 'Cambio real', 'within-noise': 'Dentro del ruido', 'too-few-samples': 'Faltan muestras' },
  caption: 'Diferencias, en ms',
  howToRead:
    'Un cambio es real si su intervalo no incluye el 0; por puro azar eso pasa en 1 de cada 20 filas, más o menos. El intervalo solo cubre el ruido del muestreo: repite las dos ejecuciones antes de culpar a una versión.',
  mismatches: {
    'different-rules': (a, b) => `Las reglas de percentiles son distintas: ${a} en A y ${b} en B.`,
    'unknown-rule': () => 'La regla de percentiles de un resumen se desconoce o no se puede reproducir.',
    'timeouts-left-out': () => 'Las cifras de una ejecución incluyen las esperas agotadas y las de la otra no.',
    'already-summarised': () =>
      'Una ejecución contiene peticiones y la otra, filas que ya son percentiles o promedios.',
    'different-populations': () => 'Un resumen incluye las peticiones fallidas en sus cifras y el otro no.',
  },
  noVerdict:
    'Un resumen no trae muestras, así que no hay intervalo ni veredicto. Exporta las peticiones para tenerlos.',
  followsSummary: (name, rule, population) =>
    `${name} se calculó igual que el resumen. Regla: ${rule}. Peticiones: ${population}.`,
  mergeTitle: 'Las dos ejecuciones juntas',
  merged: (count) => `p95 de las ${common.samples(count)}`,
  averaged: 'Promedio de los dos p95',
  right: 'Correcto',
  wrong: 'Incorrecto',
  mergeWhy: 'Los percentiles no se promedian: se juntan las muestras y se vuelve a calcular.',
};
