import type { Words } from '../en/widgets.ts';

export const windows: Words['windows'] = {
  window: (name) => `Ventana ${name}`,
  fast: 'Peticiones rápidas',
  slow: 'Peticiones lentas',
  each: 'Cada una (ms)',
  empty: 'sin mediciones',
  fillIn: (most) => `Cada campo necesita un número. Las peticiones se cuentan con enteros, de 0 a ${most}.`,
  wrong: 'Incorrecto',
  averaged: 'Promedio de los dos p95',
  exact: 'Exacto',
  within: (percent) => `Error de hasta el ${percent} %`,
  merged: 'p95 de las muestras juntas',
  histograms: 'p95 de los histogramas sumados',
  digits: 'Cifras significativas de los histogramas',
  key: 'Cada p95 es por rango más cercano. Los histogramas redondean al microsegundo.',
};
