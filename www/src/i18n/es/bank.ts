import type { bank as english } from '../en/bank.ts';

export const bank: typeof english = {
  title: 'Como examen, en un cuestionario de Moodle',
  about:
    'Moodle lo califica en su servidor y explica cada error. Importa el archivo al banco de preguntas con el «Formato Moodle XML» y añade a tu cuestionario una pregunta aleatoria de cada categoría.',
  needsExercise: 'Esta actividad no tiene ejercicios. Añade uno o elige una lección.',
  source: 'Preguntas de',
  thisActivity: 'Esta actividad',
  wholeCourse: 'Todo el curso',
  count: 'Variantes de cada ejercicio',
  badCount: (most) => `Escribe un número entero entre 1 y ${most}.`,
  button: 'Descargar el banco de preguntas',
  fileName: 'banco-de-preguntas',
  saved: (questions, categories) =>
    `Preguntas: ${questions}. Categorías: ${categories}. El archivo contiene las respuestas: no lo compartas con tus estudiantes.`,
  fewer: (name, count) => `«${name}» tiene menos variantes distintas de las que pediste: ${count}.`,
  alike: (name, alike, count) =>
    `En «${name}», una misma respuesta sirve en ${alike} de las ${count} variantes. Cambia lo que se pide o usa datos más variados.`,
  withSettings: (title, settings) => `${title} (${settings.join(', ')})`,
  asked: {
    typing: 'Escribe solo el número, con las cifras `0–9`, sin unidad ni separador de miles.',
    decimalMark: 'Usa punto decimal (`12.5`), o coma (`12,5`) si Moodle escribe tus calificaciones con coma.',
    wholeMs: 'Responde en ms enteros.',
    axis: 'El eje está en ms.',
  },
  shape: {
    example: 'Esta elección cumple el objetivo:',
    task: 'Ahora cambia una sola petición cada vez y deja las otras tres como están aquí.',
    labels: {
      slowerA: 'Lo máximo que se puede sumar a A sin que se pierda el objetivo',
      fasterD: 'Lo máximo que se puede restar a D sin que se pierda el objetivo',
    },
    canGoFurther:
      'Con ese cambio se cumple el objetivo, pero la petición puede ir más lejos. Indica de cuánto es el mayor cambio posible.',
    solved: (letter, value) => `Con ${letter} en ${value} ms, el objetivo se cumple justo:`,
    slower: 'Con un ms más, ya no se cumple.',
    faster: 'Con un ms menos, ya no se cumple.',
  },
};
