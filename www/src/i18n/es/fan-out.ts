import type { FanOutWords } from '../en/fan-out.ts';

export const fanOut: FanOutWords = {
  calls: 'Llamadas por página',
  share: 'Llamadas lentas (%)',
  percent: (figure) => `${figure}\u00a0%`,
  ofPagesWait: 'de las páginas tiene que esperar por al menos una llamada lenta.',
  needsBoth: 'Indica las llamadas por página y el porcentaje de llamadas lentas.',
  picture: (waiting, all) => `Páginas que esperan: cerca de ${waiting} de cada ${all}.`,
  fates: { waits: 'Espera', loads: 'No espera', claimed: 'No espera, aunque la suma diga que sí' },
  allFast: 'Páginas sin ninguna llamada lenta:',
  theRest: 'Las demás esperan:',
  adding: 'Sumar las probabilidades daría:',
  impossible: 'No pueden esperar más páginas de las que hay.',
  countsTwice: 'La suma cuenta dos veces una página con dos llamadas lentas, y por eso da de más.',
  model:
    'Es un modelo: la página espera todas sus llamadas, y cada una es lenta o rápida con independencia de las demás.',
};
