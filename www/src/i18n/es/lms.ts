import type { lms as english } from '../en/lms.ts';

export const lms: typeof english = {
  retry: 'Enviar de nuevo',
  reopen: 'Recargar y enviar',
  mark: (percent) => `Nota: ${percent}`,
  sending: 'Enviando…',
  notSent: 'Sin enviar',
  courseComplete: 'Curso completado',
  contents: 'Índice',
  oneGrade:
    'Tu nota es el porcentaje de ejercicios que resuelvas en todo el curso. Puedes parar cuando quieras y seguir donde lo dejaste.',
  back: 'Volver a donde estabas',
  findNext: (title) => `La siguiente lección es «${title}». Puedes abrirla desde el índice del aula virtual.`,
  lastLesson: 'Esta es la última lección. En el índice del aula virtual puedes ver si te falta terminar alguna.',
  nextInCourse: (title) => `La siguiente lección es «${title}». Vuelve a la página de tu curso para buscarla.`,
  lastInCourse: 'Esta es la última lección. Vuelve a la página de tu curso para ver si te falta terminar alguna.',
  unsentIn: (title) =>
    `Puede que algunas respuestas de «${title}» no hayan llegado al aula virtual. Abre de nuevo esa lección en este dispositivo para enviarlas.`,
  sendFirst: 'Tus respuestas aún no llegan al aula virtual. Vuelve a intentarlo cuando desaparezca el aviso de arriba.',
  troubles: {
    'no-lms': 'Esta página no está conectada a un aula virtual. Puedes practicar, pero no se envía ninguna nota.',
    'not-saved':
      'El aula virtual no ha guardado tu progreso. Queda en este dispositivo y lo seguimos intentando. Si sales, vuelve a abrir aquí esta lección para enviarlo.',
    'not-kept':
      'El aula virtual no ha guardado tu progreso y este navegador no puede conservarlo. No cierres esta página: lo seguirá intentando.',
    held: 'Esta página estuvo un rato sin usarse y quizá avanzaste en otro lugar. Tus respuestas quedan en este dispositivo. Para enviarlas, recarga o vuelve a abrir aquí esta lección.',
    final: 'Ya no te quedan intentos. Esta es tu nota final.',
    ended: 'Saliste de esta lección. Para enviar más respuestas, ábrela de nuevo desde el índice del aula virtual.',
    'not-for-credit':
      'El aula virtual abrió esto como revisión o vista previa. Los números son de práctica y tus respuestas no cambian tu nota.',
    unreadable: 'No se pudieron leer tus respuestas anteriores. Tu nota se conserva y no bajará.',
    'other-attempt':
      'Este es un intento nuevo. Puede que algunas respuestas de uno anterior no hayan llegado al aula virtual, y aquí no cuentan.',
    'earlier-mark': 'Conservas la nota que ya habías obtenido, aunque no coincida con los ejercicios que hay ahora.',
  },
  report: {
    exercise: (number) => `Ejercicio ${number}`,
    inLesson: (lesson, number) => `Lección ${lesson}, ejercicio ${number}`,
    right: 'Correcto',
    notCounted: 'Correcto, pero no cuenta',
    wrong: (mistake) => `Incorrecto: ${mistake}`,
    hadSolution: 'Ya se había mostrado la solución',
    hadNoSolution: 'No se había mostrado la solución',
    full: 'Hay muchas respuestas: desde aquí solo aparecen las que resuelven un ejercicio. La nota las tiene todas en cuenta.',
  },
};
