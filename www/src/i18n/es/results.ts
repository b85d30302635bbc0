import type { ResultsWords } from '../en/results.ts';
import { rules } from './rules.ts';

export const results: ResultsWords = {
  title: 'Resultados del grupo',
  introduction:
    'Mira quién resolvió qué y cuáles errores conviene repasar en clase. Los archivos nunca salen de este navegador.',
  formative: {
    title: 'Estas notas son formativas.',
    why: 'La página vuelve a corregir cada respuesta, pero la entrega se crea en el dispositivo del estudiante, donde es posible borrar los intentos fallidos y averiguar las respuestas.',
    instead: 'Para notas que cuenten, usa el banco de preguntas, que Moodle corrige en su servidor.',
    link: 'Crear una actividad',
  },
  undo: 'Deshacer',
  redo: 'Rehacer',
  print: 'Imprimir',
  comma: ', ',
  outOf: (part, whole) => `${part} de ${whole}`,
  lesson: 'Lección:',
  lessons: 'Lecciones:',
  outcomes: { first: 'Al primer intento', later: 'Resuelto después', missed: 'Sin resolver', untried: 'Sin intentar' },
  intake: {
    drop: 'Suelta aquí las entregas de tus estudiantes',
    dropMore: 'Suelta aquí más archivos',
    what: 'Archivos sueltos, una carpeta o el zip de Moodle o de tu correo.',
    files: 'Elegir archivos',
    folder: 'Elegir una carpeta',
    clear: 'Quitar todos',
    reading: 'Corrigiendo las respuestas…',
    counted: (share) => `Archivos que cuentan: ${share}`,
    tooMany: (most) => `La página admite hasta ${most} archivos. Con estos serían más, así que no se agregó ninguno.`,
    notKept:
      'El almacenamiento de este navegador está bloqueado o no alcanza para estos archivos. Si recargas la página o cambias de idioma, tendrás que agregarlos de nuevo.',
    lost: (count) =>
      `Archivos que no se pudieron conservar y faltan en estos resultados: ${count}. Agrégalos de nuevo.`,
    noEngine:
      'La parte que corrige las respuestas no funciona aquí o se detuvo. Recarga la página o prueba con otro navegador.',
  },
  summary: {
    several: 'Hay archivos de varias actividades. Se muestra:',
    option: (title, files) => `${title} (archivos: ${files})`,
    exercises: (count) => `Ejercicios: ${count}.`,
    tries: (count) => `Intentos para cada uno: ${count}.`,
    anyTries: 'Sin límite de intentos.',
    hint: (when) => `Pista: ${rules.hints[when].toLowerCase()}.`,
    solution: (when) => `Solución: ${rules.solutions[when].toLowerCase()}.`,
    differences: {
      exercise: (number, what) => `Ejercicio ${number}: ${what}.`,
      values: (count) => `lista de ${count} valores`,
      value: (place, value) => `el valor ${place} de su lista es ${value}`,
      variant: (seed) => `variante ${seed}`,
    },
    ownNumbers: 'Cada estudiante tuvo sus propios números.',
    sameNumbers: 'Todo el grupo empezó con los mismos números.',
    learners: 'Estudiantes',
    solved: 'Ejercicios resueltos',
    complete: 'Resolvieron todos',
    leftOut: 'Archivos que no cuentan',
    distribution: 'Estudiantes según cuántos ejercicios resolvieron',
    column: (score, learners) => `Con ${score}: ${learners}.`,
  },
  exercises: {
    title: 'Aciertos por ejercicio',
    ownData: 'datos propios',
    solved: (share, first, percent) => `Resuelto por ${share}. Al primer intento: ${first} (${percent}).`,
    untried: (count) => `Sin intentar: ${count}.`,
  },
  mistakes: {
    title: 'Los errores más comunes',
    how: 'Cuántos estudiantes cometieron cada uno al menos una vez. No se incluyen las cifras que solo quedaron altas o bajas.',
    none: 'Nadie cometió un error de los que tienen nombre.',
    where: (numbers, count) => `En ${count === 1 ? 'el ejercicio' : 'los ejercicios'} ${numbers}.`,
    more: (count) => `Otros errores (${count})`,
  },
  learners: {
    title: 'Estudiantes',
    columns: { name: 'Nombre', score: 'Nota', wrong: 'Intentos fallidos', saved: 'Guardado' },
    doubted: 'ver aviso',
    attempt: (number) => `Intento ${number}:`,
    wrong: 'incorrecto',
    rightAnswer: 'Respuesta correcta:',
    key: 'Ver la pregunta con estos números y su solución',
    right: 'correcto',
    rightTooLate: 'correcto, pero esos números ya no contaban o no quedaban intentos',
    remove: 'Quitar este archivo',
  },
  csv: {
    download: 'Descargar CSV',
    form: 'Tipo de CSV',
    forms: {
      comma: 'Hoja de cálculo, con comas',
      semicolon: 'Hoja de cálculo, con punto y coma',
      moodle: 'Importar calificaciones en Moodle',
    },
    note: 'Si se abre en una sola columna, elige el otro separador. Un nombre que parezca fórmula, número o fecha lleva un apóstrofo delante, para que siga siendo texto.',
    leftOut: (names) =>
      `La tabla y el CSV dejan fuera trabajo entregado a nombre de ${names}. Puede ser de otra persona, así que decide antes de descargar:`,
    moodleNote:
      'Moodle identifica a cada estudiante por su correo, su usuario o su número de ID, nunca por su nombre. Pide que escriban uno de esos datos como nombre, o ponlo tú en la primera columna.',
    columns: {
      name: 'Nombre',
      score: 'Nota formativa (%)',
      solved: 'Resueltos',
      exercises: 'Ejercicios',
      first: 'Al primer intento',
      wrong: 'Intentos fallidos',
      saved: 'Guardado',
      file: 'Archivo',
    },
  },
  remarks: {
    title: 'Archivos por revisar',
    counted: (count) => `Cuentan: ${count}`,
    leftOut: (count) => `No cuentan: ${count}`,
    admit: 'Contarlo también',
    refuse: 'No contarlo',
    remove: 'Quitar',
    work: (name, score, time) => `${name} resolvió ${score} (guardado: ${time}).`,
    other: (file, work) => `El que cuenta es ${file}. ${work}`,
    drawnFor: (name) => `Los números se generaron para ${name}.`,
    copyOf: (file) => `Es igual a ${file}`,
    continuedIn: (file) => `Todas sus respuestas están también en ${file}`,
  },
  reasons: {
    'same-name': [
      'Mismo nombre, otras respuestas',
      'Alguien empezó de nuevo, o dos estudiantes se llaman igual. Cuenta el archivo que se guardó más tarde. Si son dos personas, cuenta también este.',
    ],
    borrowed: [
      'Empezado con el nombre de otra persona',
      'Sus números se generaron para un nombre que ya tiene aquí su propio archivo. Puede ser trabajo ajeno. Si es la misma persona, que corrigió su nombre, quita el otro archivo.',
    ],
    'not-own': [
      'Números que no son de este nombre',
      'Responde a números que la actividad nunca le da a este nombre, como pasaría al editar el archivo de otra persona.',
    ],
    renamed: [
      'El nombre cambió',
      'Se empezó con un nombre y se guardó con otro. Comprueba que ambos sean de la misma persona.',
    ],
    admitted: ['Cuenta por decisión tuya', 'Cada uno tiene su propia fila.'],
    damaged: ['Dañado', 'Está incompleto o se modificó después de guardarlo. Pide que lo guarden de nuevo.'],
    newer: ['De una versión más reciente', 'Ábrelo en la página de resultados de la última versión de Latency Lab.'],
    'web-page': [
      'Es una página web, no una entrega',
      'Puede ser la propia actividad, que no contiene respuestas. Pide el archivo pequeño que se guarda desde ella.',
    ],
    'not-a-hand-in': ['No es una entrega', 'Pide el archivo pequeño que se guarda desde la actividad.'],
    'too-large': ['Demasiado grande', ({ file }) => `Una entrega nunca pasa de ${file} MB, así que no se abrió.`],
    unreadable: [
      'No se pudo leer',
      'Agrégalo de nuevo. Si es una carpeta, usa «Elegir una carpeta»; si está en un zip, descomprímelo antes.',
    ],
    'bad-zip': [
      'Un zip que no abre',
      'Puede estar incompleto. Descárgalo de nuevo, o descomprímelo y agrega sus archivos.',
    ],
    'large-zip': [
      'Un zip demasiado grande',
      ({ zip, unzipped }) =>
        `El límite es de ${zip} MB, y de ${unzipped} MB una vez descomprimido. Descomprímelo y agrega sus archivos.`,
    ],
    empty: ['Vacío', 'No contiene nada.'],
    'other-activity': [
      'De otra actividad',
      'Su título, sus ejercicios o sus reglas no son los que se muestran. Elige arriba esa actividad para ver sus resultados.',
    ],
    earlier: [
      'Guardado más de una vez',
      'La misma persona volvió a guardar. Lo reemplaza el archivo que tiene todas sus respuestas.',
    ],
    copy: ['Repetido', 'Una misma entrega nunca cuenta dos veces.'],
  },
};
