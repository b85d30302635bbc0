import type { SetWords } from '../en/paper-sets.ts';

export const paperSets: SetWords = {
  subject: 'Qué imprimir',
  wholeCourse: 'Todo el curso',
  wholePart: (part) => `${part}: todas las lecciones`,
  yourActivity: (title) => `Tu actividad: ${title}`,
  asItWas: (title) => `${title} (como estaba)`,
  ownActivity: 'Para elegir los ejercicios o usar tus propios datos:',
  versions: 'Versiones',
  set: (mark) => `Serie ${mark}`,
  newSet: 'Nueva serie',
  notPrinted: 'Aún no se ha impreso desde este navegador.',
  printedOn: (date) => `Impresa el ${date}.`,
  withSolutions: 'Añadir a la clave las soluciones paso a paso',
  print: { sheets: 'Imprimir las hojas', key: 'Imprimir la clave' },
  preparing: 'Preparando las páginas…',
  notReady: 'Las páginas aún no están listas. Cierra esta ventana e imprime con el botón de la página.',
  preview: 'Vista previa',
  sheets: 'Hojas',
  key: 'Clave de respuestas',

  version: (letter) => `Versión ${letter}`,
  versionsTo: (last) => `Versiones de la A a la ${last}`,
  working: 'Tus cálculos',
  solutions: 'Soluciones paso a paso',
  code: 'Código secreto',
  keyNote:
    'No lo muestres a tus estudiantes: el código vuelve a abrir estas hojas y esta clave. Las cifras están redondeadas a un decimal; si el valor queda justo en medio, valen los dos redondeos.',
  needsActivity:
    'En otro dispositivo, el código necesita además esta actividad: conserva su archivo, con «Guardar la actividad» en el creador.',
  oneSide: 'Imprime a una cara, o una versión podría empezar al dorso de otra.',
  oneOfMany: 'Es un ejemplo: vale cualquier respuesta que cumpla el objetivo.',

  printedSets: 'Buscar una serie que ya imprimiste',
  whereKept:
    'Cualquiera que use este navegador puede abrir estas claves. En un equipo compartido, pulsa «Olvidar» después de imprimir la clave.',
  typeCode: 'El código secreto de su clave',
  open: 'Abrir',
  opened: (mark) => `Se abrió la serie ${mark}. Revisa arriba el número de versiones.`,
  forget: 'Olvidar',
  confirmForget: (set, code) => `${set}: ¿olvidarla en este navegador? Solo podrás abrirla con su código: ${code}`,
  faults: (length) => ({
    length: `El código tiene ${length} caracteres, entre letras y dígitos. Está en la clave; no es la marca corta de las hojas.`,
    mistyped: 'Ese código tiene un error de escritura. Compáralo con el de la clave.',
    newer: 'Ese código está mal escrito o es de un Latency Lab más reciente que este.',
    'other-activity':
      'Ese código es de una actividad con ejercicios distintos de los que tienes ahora en «Crea una actividad». Ábrela allí tal como estaba al imprimirla y vuelve a intentarlo.',
  }),

  changed:
    'Esta serie conserva los ejercicios y los textos con los que se creó. Para usar los actuales, elige de nuevo en «Qué imprimir».',
  onlyExercises: 'Solo se imprimen los ejercicios, sin los gráficos, los interactivos ni sus notas.',
  repeats: (numbers) => `Estas preguntas no tienen variantes suficientes para ser siempre distintas: ${numbers}.`,
  noActivity:
    'Tu actividad no llegó a esta página, así que se muestra otro contenido. Vuelve a pulsar «Imprimir versiones».',
  failed:
    'No se pudieron preparar estos ejercicios y no se imprimirá nada. Si son tuyos, revísalos en «Crea una actividad».',
  troubles: {
    'not-kept':
      'El almacenamiento de este navegador está bloqueado o lleno, así que no recordará la serie. Imprime la clave antes de salir de esta página.',
    'kept-aside':
      'No se pudo leer la lista de tus series. Se guardó aparte, sin borrarla. El código de cada clave sigue abriendo su serie.',
  },
};
