import type { ThresholdWords } from '../en/threshold.ts';

export const threshold: ThresholdWords = {
  example: (count) => `${count} exitosas`,
  threshold: 'Umbral (ms)',
  objective: 'Objetivo (%)',
  addedTimeouts: 'Añadir tiempos agotados',
  dragHint: 'Para mover el umbral, arrastra el control verde o usa las flechas del teclado en el gráfico.',
  dragKeys: 'Las flechas izquierda y derecha mueven el umbral; Re Pág y Av Pág lo mueven diez pasos.',
  fillIn: 'Indica un umbral y un objetivo mayor que el 0\u00a0%.',
  needsRequests:
    'Un resumen no dice cuántas peticiones tardaron cada tiempo. Usa las peticiones mismas, o un histograma.',
  percent: (figure) => `${figure}\u00a0%`,
  between: (least, most) => `de ${least} a ${most}`,
  outOf: (count, total) => `${count} de ${total}`,
  goal: (share, time) =>
    `Objetivo: que al menos el ${share} de todas las peticiones sean exitosas y tarden ${time} o menos`,
  allRequests: 'Dentro del umbral, de todas las peticiones',
  ofSuccesses: (percentile) => `${percentile} solo de las exitosas`,
  budget: (share) => `Presupuesto de errores (${share})`,
  mayMiss: 'Peticiones que pueden quedar fuera',
  missed: 'Peticiones que quedaron fuera',
  flattered: (percentile) =>
    `El ${percentile} de las exitosas está dentro del umbral y, aun así, el objetivo no se cumple. Esa cifra omite los tiempos agotados y los fallos.`,
  atCeiling:
    'Subir el umbral no sirve, ni aunque supere el tiempo de espera. Una petición que lo agotó, o que falló, nunca fue exitosa.',
  undecided: 'Las clases no permiten saberlo. Un umbral en el límite de una clase es el que deja menos dudas.',
  tooFew: 'Estas peticiones lo cumplen, pero son muy pocas para prometer que las próximas también.',
};
