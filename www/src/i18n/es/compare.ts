import type { CompareWords } from '../en/compare.ts';
import { common, plural } from './common.ts';

export const compare: CompareWords = {
  run: (name) => `Ejecución ${name}`,
  waiting: 'Carga las dos ejecuciones para ver qué cambió.',
  givenIsA: 'La ejecución ya cargada es A. Pega o suelta aquí la otra, o todas sus repeticiones a la vez.',
  repeatsAreA: (count) => `Las ${count} repeticiones ya cargadas son A. Suelta aquí las de B.`,
  percent: (figure) => `${figure}\u00a0%`,
  theMean: 'el promedio',
  theErrorRate: 'la tasa de errores',
  errors: 'Errores (%)',
  slower: (figure, gap) => `En ${figure}, B tarda ${gap} más que A`,
  faster: (figure, gap) => `En ${figure}, B tarda ${gap} menos que A`,
  same: (figure) => `En ${figure}, A y B tardan lo mismo`,
  endings: {
    changed: ': es un cambio real.',
    'too-small': ': supera el ruido, pero no llega al menor cambio que importa.',
    'within-noise': ', lo que queda dentro del ruido.',
    'too-few-samples': ', pero faltan mediciones para sacar conclusiones.',
  },
  failsMore: (b, a) => `B falla más: el ${b} de sus peticiones, frente al ${a} en A.`,
  noWinner: (fact, name, own, other) =>
    `No hay ganador. ${fact}, pero el ${own} de las peticiones de ${name} falló o agotó el tiempo de espera, frente a un ${other}.`,
  otherEndpoints: ', pero no llamaron a los mismos endpoints.',
  unknownShare: 'porcentaje desconocido',
  cutDifferently: 'No hay ganador: A y B no se recortaron igual.',
  singleRuns:
    'Solo se vio el ruido dentro de estas dos ejecuciones, y las ejecuciones también varían entre sí. Repite cada lado antes de culpar a una versión.',
  betweenRuns: (a, b) => `Se juzga por la dispersión entre ejecuciones: ${a} de A y ${b} de B.`,
  worse: (figures) => `Empeora de verdad en ${figures}.`,
  better: (figures) => `Mejora de verdad en ${figures}.`,
  worseIn: (endpoints) => `Dónde empeora: ${endpoints}.`,
  yetWorseIn: (endpoints) => `Aun así, empeora en ${endpoints}.`,
  betterIn: (endpoints) => `Dónde mejora: ${endpoints}.`,
  others: 'otros',
  nothingShared: 'Las dos ejecuciones no tienen ningún percentil en común que comparar.',
  notComparable: 'Estas cifras no se obtuvieron del mismo modo, así que pueden diferir aunque nada haya cambiado.',
  findings: {
    changed: 'Cambio real',
    'too-small': 'Demasiado pequeño',
    'within-noise': 'Dentro del ruido',
    'too-few-samples': 'Faltan mediciones',
  },
  withheld: 'Sin ganador: el lado más rápido perdió más peticiones',
  smallestChange: 'Menor cambio que importa (%)',
  caption: 'Diferencias, en ms',
  interval: 'y su intervalo',
  meanOfRuns: (count) => plural(count, { other: 'promedio de #' }),
  howToRead:
    'Un cambio es real si su intervalo no incluye el 0. En p95, eso pasa por puro azar 1 de cada 20 veces, más o menos. Las demás filas tienen en cuenta cuántas se prueban, así que sus intervalos son más anchos.',
  repeats: {
    statistic: 'Ejecución',
    curvesSummary:
      'La cifra de cada lado es el promedio de las cifras de sus ejecuciones y describe una ejecución típica. No es el percentil de todas sus peticiones juntas.',
  },
  byEndpoint: 'Por endpoint, de peor a mejor',
  p95InMs: 'p95 (ms)',
  outcomes: { worse: (figures) => `Peor en ${figures}`, better: (figures) => `Mejor en ${figures}` },
  errorsFromTo: (a, b) => `los errores (del ${a} al ${b})`,
  onlyIn: (name) => `Solo en ${name}`,
  worstOf: (shown, all) => `Estos son los ${shown} peores de ${all}. La comparación guardada los incluye todos.`,
  showAll: (count) => `Ver los ${count} endpoints`,
  showFirst: (count) => `Ver los primeros ${count}`,
  endpointsAllowed: 'Las conclusiones por endpoint tienen en cuenta cuántos endpoints y cuántas cifras se prueban.',
  chooseEndpoint: 'Elige un endpoint para ver todas sus cifras.',
  cut: {
    whole: 'toda la ejecución',
    only: (endpoint) => `solo ${endpoint}`,
    from: (seconds) => `desde el segundo ${seconds}`,
    between: (from, to) => `del segundo ${from} al ${to}`,
    follows: 'El filtro y la población elegidos arriba se aplican tanto a A como a B.',
    chosen: (cut) => `Se compara: ${cut}.`,
    ownStart: 'El tiempo se cuenta desde el inicio de cada ejecución.',
    ofSides: (a, b) => `A: ${a}. B: ${b}.`,
    apply: (cut) => `Recortar las dos igual: ${cut}`,
    nothingLeft: (sides) => `Este filtro no deja ninguna petición en ${sides}, así que no hay nada que comparar.`,
    notApplied: 'El filtro no se aplicó, así que se comparan las ejecuciones completas.',
    noEndpoints: 'Un resumen o un histograma no se puede filtrar.',
  },
  notes: {
    independenceAssumed:
      'Sin horas de inicio, se supone que las peticiones son independientes. Si las lentas llegan en ráfagas, el ruido es mayor de lo que se muestra.',
    noiseBorrowed:
      'El informe guardado no trae intervalos que tengan en cuenta las ráfagas, así que se le supone el mismo ruido que a la otra ejecución.',
    noIntervals:
      'Un resumen no trae mediciones, así que no hay intervalo ni veredicto. Para tenerlos, usa las peticiones mismas o varias repeticiones de cada lado.',
    endpointsPooled: (endpoints) =>
      `El informe guardado reparte ${endpoints} en varias filas, cuyos percentiles no se pueden juntar. Ahí solo se comparan los recuentos.`,
    noWinner:
      'Un lado puede parecer más rápido solo por perder sus peticiones más lentas, así que sus cifras menores no cuentan como mejora.',
    requestsLost: (a, b) => `Peticiones que fallaron o agotaron el tiempo de espera: ${a} en A y ${b} en B.`,
    differentEndpoints: 'Eso basta para mover las cifras de toda la ejecución, así que juzga por endpoint.',
    runsLeftOut: (count) => `Ejecuciones sin p95, que no entran en su promedio: ${count}.`,
    inNoFigure: 'No entran en ninguna cifra de latencia.',
    differentFilters:
      'Partes distintas de una ejecución difieren aunque nada haya cambiado. Un informe guardado conserva el recorte con que se guardó, y una ejecución sin horas de inicio no se puede recortar por tiempo.',
    followsSummary: (name, rule, population) =>
      `${name} se calculó igual que el otro lado. Regla: ${rule}. Peticiones: ${population}.`,
  },
  mismatches: {
    'different-rules': (a, b) =>
      a === b
        ? 'No todas las repeticiones siguen la misma regla de percentiles.'
        : `Las reglas de percentiles son distintas: ${a} en A y ${b} en B.`,
    'unknown-rule': () => 'La regla de percentiles de un resumen se desconoce o no se puede reproducir.',
    'timeouts-left-out': () =>
      'Las cifras de una ejecución incluyen los tiempos de espera agotados y las de la otra no.',
    'already-summarised': () =>
      'Una ejecución contiene peticiones y la otra, filas que ya son percentiles o promedios.',
    'different-populations': () => 'Un resumen incluye las peticiones fallidas en sus cifras y el otro no.',
  },
  sheet: {
    title: 'Comparación',
    finding: 'Conclusión',
    cut: 'Parte de la ejecución',
    file: 'Archivo',
    percent: 'Cambio (%)',
    low: 'Intervalo, desde',
    high: 'Intervalo, hasta',
  },
  mergeTitle: 'Las dos ejecuciones juntas',
  merged: (count) => `p95 de las ${common.samples(count)}`,
  right: 'Correcto',
  mergeWhy: 'Los percentiles no se promedian: se juntan las mediciones y se vuelve a calcular.',
};
