import type { Words } from '../en/widgets.ts';

export const predict: Words['predict'] = {
  task: 'Cada punto es una petición. Desliza las marcas hasta donde esperas el promedio y el p95 (método inclusivo).',
  dots: (min, max) => `Peticiones de ${min} a ${max}`,
  yours: (time) => `dices ${time}`,
  truth: (time) => `Es ${time}`,
  reveal: 'Comprobar mi predicción',
  again: 'Intentarlo de nuevo',
  close: 'muy cerca',
  low: (gap) => `${gap} por debajo`,
  high: (gap) => `${gap} por encima`,
  gaps: (mean, p95) => `Tu promedio quedó ${mean} y tu p95, ${p95}.`,
};
