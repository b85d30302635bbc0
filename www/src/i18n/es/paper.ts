import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  title: 'Hojas de ejercicios y exámenes',
  introduction:
    'Imprime varias versiones con números distintos y una sola clave de respuestas para todas. Nada en una hoja permite abrir la clave.',
  seeded: 'Soluciones de una hoja antigua, con semilla',
  seededNote: 'Cualquiera que tenga una de esas hojas puede ver aquí sus soluciones: no las uses en un examen.',
  route: {
    title: 'En papel',
    about: 'Varias versiones de los ejercicios, cada una con sus números, y una sola clave. Se abre en otra pestaña.',
    needsExercise: 'Añade un ejercicio para imprimir versiones.',
    button: 'Imprimir versiones',
  },
  edition: 'Edición',
  editions: { 2: '2', 1: '1, si la hoja no indica ninguna' },
  worksheet: 'Hoja de ejercicios',
  answerKey: 'Soluciones',
  seed: 'Semilla',
  seedNote:
    'La misma semilla y la misma edición dan siempre los mismos ejercicios: así encuentras las soluciones de una hoja.',
  print: 'Imprimir',
};
