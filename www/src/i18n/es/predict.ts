import type { PredictWords } from '../en/predict.ts';

export const predict: PredictWords = {
  task: (asked) => `Cada punto es una petición. Desliza las marcas hasta donde esperas el promedio y ${asked}.`,
  median: { task: 'la mediana', result: 'mediana' },
  percentile: (name) => ({ task: `el ${name} (método inclusivo)`, result: name }),
  dots: (min, max) => `Peticiones de ${min} a ${max}`,
  yours: (time) => `dices ${time}`,
  truth: (time) => `Es ${time}`,
  reveal: 'Comprobar mi predicción',
  again: 'Intentarlo de nuevo',
  close: 'muy cerca',
  low: (gap) => `${gap} por debajo`,
  high: (gap) => `${gap} por encima`,
  gaps: (mean, asked, gap) => `Tu promedio quedó ${mean} y tu ${asked}, ${gap}.`,
};
