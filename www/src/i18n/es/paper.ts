import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  edition: 'Edición',
  editions: { 2: '2, la actual', 1: '1, si la hoja no indica ninguna' },
  worksheet: 'Hoja de ejercicios',
  answerKey: 'Soluciones',
  seed: 'Semilla',
  seedNote:
    'La misma semilla y la misma edición dan siempre los mismos ejercicios: así encuentras las soluciones de una hoja.',
  print: 'Imprimir',
};
