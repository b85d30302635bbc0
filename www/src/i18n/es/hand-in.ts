import type { handIn as english } from '../en/hand-in.ts';

export const handIn: typeof english = {
  ask: '¿Cómo te llamas?',
  why: {
    ownNumbers: 'Tendrás tus propios números y, al terminar, un pequeño archivo para entregar.',
    sameNumbers: 'Tus respuestas irán en un pequeño archivo, que entregarás al terminar.',
  },
  nameLabel: 'Nombre completo, o el correo o ID que pidió tu docente',
  begin: 'Empezar',
  continueAs: (name) => `Continuar como ${name}`,
  onlyPractising: 'Para practicar no hace falta tu nombre: los ejercicios están abajo.',
  practice: 'Solo práctica: esto no se entrega.',
  giveName: 'Escribir mi nombre',
  badName: {
    empty: 'Escribe primero tu nombre.',
    long: (most) => `Un nombre puede tener hasta ${most} caracteres.`,
    taken: (name) =>
      `Otras respuestas de este dispositivo ya usan el nombre ${name}. Si son tuyas, continúa con ellas. Si no, agrega un apellido.`,
  },
  hello: (name) => `Hola, ${name}`,
  howItWorks:
    'Cada respuesta que compruebes, correcta o no, irá en tu entrega. Cuando termines, guárdala al final de esta página.',
  leave: 'Cambiar de estudiante',
  correct: 'Corregir mi nombre',
  correcting: 'Conservas tus números y tus respuestas. Tu docente verá también el nombre con el que empezaste.',
  keepName: 'Usar este nombre',
  cancel: 'Cancelar',
  open: 'Continuar desde mi archivo de entrega',
  opened: 'Ya están aquí las respuestas de tu archivo. Sigue donde te quedaste.',
  badFile: {
    lead: (file) => `No se abrió «${file}».`,
    unreadable: 'El navegador no pudo leerlo. Elígelo de nuevo.',
    'not-a-hand-in': 'No es una entrega. Busca un archivo que lleve tu nombre y termine en .json.',
    damaged: 'Está dañado o fue editado. Guárdalo de nuevo en el dispositivo donde trabajaste.',
    newer: 'Se guardó con una versión más reciente de Latency Lab.',
    otherActivity: (title) => `Es de otra actividad: «${title}».`,
    otherVersion: 'Es de una versión de esta actividad con otros ejercicios o ajustes.',
  },
  exercise: (number) => `Ejercicio ${number}`,
  givenWay: 'Los números del grupo ya se intentaron en este dispositivo, así que tienes otros.',
  stages: { solved: 'Resueltos', missed: 'Aún sin acertar', untried: 'Sin empezar', closed: 'Intentos agotados' },
  nothingLeft: 'No queda nada por intentar. Solo falta entregar tu archivo.',
  allSolved: 'Resolviste todos los ejercicios',
  toHandIn: 'Entregar',
  saveAgain: 'Guardar de nuevo',
  handInOf: (name) => `Entrega de ${name}`,
  save: 'Guardar mi entrega',
  fileStates: {
    none: 'Todavía no la has guardado.',
    current: 'Tu archivo está al día. Búscalo en tus descargas.',
    outdated: 'El archivo que guardaste ya no está al día. Guárdalo otra vez y entrega el nuevo.',
  },
  whatToDo:
    'Envía el archivo a tu docente por el medio que te indicó: esta página no envía nada. El archivo también te sirve para continuar en otro dispositivo.',
  formative:
    'Esta calificación es formativa: les muestra a ti y a tu docente qué conviene repasar. No es la calificación de un examen.',
  full: (most) => `Tu entrega guarda tus primeros ${most} intentos en este ejercicio. Los demás son solo práctica.`,
  troubles: {
    'not-kept': 'Este navegador no puede conservar tus respuestas. Guarda tu entrega antes de salir.',
    'kept-aside':
      'No se pudieron leer las respuestas anteriores; se conservan aparte. Puedes continuar desde tu archivo de entrega.',
  },
};
