import type { rules as english } from '../en/rules.ts';

export const rules: typeof english = {
  title: 'Ajustes',
  labels: {
    tries: 'Intentos por ejercicio',
    hint: 'Mostrar la pista',
    solution: 'Mostrar la solución',
    theme: 'Colores',
  },
  unlimited: 'Sin límite',
  hints: {
    0: 'Desde el principio',
    1: 'Tras una respuesta incorrecta',
    2: 'Tras dos respuestas incorrectas',
    never: 'Nunca',
  },
  solutions: {
    1: 'Tras una respuesta incorrecta',
    2: 'Tras dos respuestas incorrectas',
    3: 'Tras tres respuestas incorrectas',
    end: 'Solo al resolverlo o agotar los intentos',
    never: 'Nunca',
  },
  aboutTries:
    'Cada respuesta incorrecta gasta un intento, y pedir números nuevos no lo devuelve. El paquete SCORM lleva la cuenta hasta que la plataforma abra un intento nuevo, y el archivo HTML la guarda en ese navegador. El código pegado la olvida al cerrar la pestaña. Para un examen, usa el banco de preguntas y fija los límites en Moodle.',
  aboutSteps:
    'Algunos ejercicios ofrecen además pasos guiados desde el primer error. «Desde el principio» y «Nunca» valen también para ellos.',
  hintTooLate: 'Los intentos se agotan antes de que aparezca la pista.',
  aboutSolution: (hasLimit) =>
    `Una vez vista la solución, solo cuenta resolverlo con números nuevos.${hasLimit ? ' También aparece al agotar los intentos.' : ''}`,
  aboutNoSolution: 'Tus estudiantes seguirán viendo qué falló en cada respuesta.',
  themes: { light: 'Claros', dark: 'Oscuros', system: 'Según el dispositivo del estudiante' },
  unchosenTheme: 'Claros al pegarla; si no, según el dispositivo',
  restart: 'Reiniciar la vista previa',
};
