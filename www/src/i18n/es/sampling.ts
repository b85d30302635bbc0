import type { SamplingWords } from '../en/sampling.ts';

export const sampling: SamplingWords = {
  size: 'Peticiones en cada prueba',
  again: (tests) => `Hacer otras ${tests} pruebas`,
  truth: (time) => `p99 real: ${time}`,
  range: (least, most) => `En estas pruebas, el p99 va de ${least} a ${most}.`,
  holding: (count, all) => `${count} de los ${all} intervalos contienen el p99 real.`,
  openEnded: 'Con tan pocas peticiones, ningún intervalo tiene extremo superior.',
  key: 'Cada fila es una prueba. El punto es su p99 inclusivo, en ms, y la barra, su intervalo del 95\u00a0%. La barra que no toca el p99 real va en rojo y lleva una\u00a0×.',
  table: 'Las cifras de cada prueba',
  tableKey: 'En ms. Un guion: faltan peticiones para ese extremo del intervalo.',
  test: 'Prueba',
  from: 'Desde',
  to: 'Hasta',
  misses: 'No contiene el p99 real',
};
