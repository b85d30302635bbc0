import type { RunReportWords } from '../en/run-report.ts';

export const runReport: RunReportWords = {
  reopenedFrom: 'Reabierto desde',
  editor: {
    add: 'Añadir un objetivo',
    addWhat: 'Otro percentil, una proporción dentro de un límite o un solo endpoint.',
    added: (place) => `Objetivo añadido ${place}`,
    remove: 'Quitar',
    measure: 'Tipo de objetivo',
    measures: {
      percentile: 'Percentil',
      share: 'Proporción a tiempo',
      errorRate: 'Tasa de errores',
      throughput: 'Throughput',
    },
    wholeRun: 'Toda la ejecución',
    percentile: 'Percentil',
    share: 'Al menos (%)',
    limits: {
      percentile: 'Menor de (ms)',
      share: 'Límite (ms)',
      errorRate: 'Menos de (%)',
      throughput: 'Exitosas/s, al menos',
    },
    unfinished: 'Tendrá veredicto cuando esté completo.',
    setAside: 'Un informe guardado trajo sus propios objetivos, así que los que tenías quedaron apartados.',
    restore: 'Recuperar los míos',
    discard: 'Descartar los míos',
  },
  judgedAsFiltered: 'Los objetivos se juzgan con las peticiones que deja el filtro.',
  filteredOut: 'El filtro deja fuera este endpoint.',
  slowest: {
    title: 'Peticiones más lentas',
    at: 'Envío (s)',
    clock: 'Hora (UTC)',
    outcome: 'Resultado',
    outcomes: { ok: 'Exitosa', failed: 'Fallo', timeout: 'Tiempo agotado' },
    successesOnly: 'Igual que los percentiles, esta lista deja fuera los fallos y los tiempos de espera agotados.',
  },
  notes: {
    bursts:
      'Los intervalos y los veredictos tienen en cuenta que las peticiones lentas llegan en ráfagas. Ven el ruido dentro de esta ejecución, no el que hay entre una ejecución y otra.',
    dash: 'Un guion marca lo que estos datos no pueden dar.',
    summary: 'Un resumen no trae mediciones: no hay intervalos, y los objetivos se juzgan con las cifras impresas.',
    rates:
      'El throughput solo cuenta las peticiones exitosas. La tasa de errores es la suma de los fallos y los tiempos de espera agotados, dividida entre el total de peticiones.',
    savedEndpoint:
      'Un informe guardado conserva las cifras principales de cada endpoint, pero la evolución en el tiempo y las peticiones más lentas solo para todos juntos.',
  },
};
