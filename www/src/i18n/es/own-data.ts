import type { ownExercises as english } from '../en/own-data.ts';
import { unfitData } from './exercises/unfit-data.ts';

export const ownExercises: typeof english = {
  group: 'Con tus propios datos',
  name: (title, asked) => `${title} (${asked ? `${asked}, ` : ''}datos propios)`,
  inMs: (figure) => `${figure} ms`,
  about: {
    'percentile-by-hand': 'Pega una lista o suelta un archivo. Cualquier percentil, con cualquier método',
    'build-a-box': 'Los cuartiles, bigotes y valores atípicos de tus latencias',
    'share-within-target': 'Qué proporción de tus peticiones queda dentro de un umbral',
  },
  chooseFile: 'Elegir un archivo…',
  formats: 'CSV, Excel, k6, JMeter, registros y más. No sale de tu dispositivo.',
  needsData: 'Pega aquí tus latencias o elige un archivo.',
  awaitsData: 'El ejercicio aparecerá aquí cuando tenga una lista de tus latencias que pueda usar.',
  alike: (count, tried) =>
    `Una misma respuesta sirve en ${count} de ${tried} variantes, así que tus estudiantes podrían pasársela. Cambia lo que se pide o usa datos más variados.`,
  fromFile: (name) => `Del archivo ${name}.`,
  pool: (size, total) =>
    `En una actividad no caben las ${total} peticiones, así que guarda ${size} elegidas al azar. Los mismos datos dan siempre la misma selección.`,
  quartilesBy: 'Regla para los cuartiles',
  halves: 'Mitades',
  target: 'Umbral, en ms',
  gets: {
    title: 'Qué recibe cada estudiante',
    whole:
      'Tu lista, completa y en su orden. Los números nuevos, las preguntas de examen y las versiones impresas son adaptaciones, para que no sirva repetir una respuesta: pueden faltar algunos valores, y los demás cambian un poco.',
    adapted: (option) =>
      `Su propia adaptación de tu lista: pueden faltar algunos valores, y los demás cambian un poco. Para que toda la clase empiece con la lista tal cual, como en la vista previa, desactiva «${option}».`,
    varied: 'Una adaptación de tu lista, con los valores algo cambiados. La variante 0 es la lista tal cual.',
    ownSample: (size, total) =>
      `Su propia muestra de los ${total} valores de esta lista, tan pequeña que se puede trabajar a mano. La de la vista previa tiene ${size}.`,
    sameSample: (size, total) =>
      `La misma muestra, con ${size} de los ${total} valores de esta lista, como en la vista previa. Los números nuevos son otra muestra.`,
    rounded: 'Los valores se redondean para poder trabajar a mano.',
    failed: (count, total) => `Peticiones fallidas en esta lista: ${count} de ${total}.`,
    timeout: (count, total) => `Tiempos de espera agotados en esta lista: ${count} de ${total}.`,
    leftOut: 'Se omiten, porque el ejercicio trata de las peticiones exitosas.',
    inTotal: 'Cuentan en el total y nunca quedan dentro del umbral.',
    slowest: 'Con tan pocos valores, este percentil es simplemente el más lento. Uno más bajo da una pregunta mejor.',
  },
  unfit: unfitData,
};
