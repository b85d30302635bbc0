import type { Words } from '../en/widgets.ts';
import { common } from './common.ts';

export const playground: Words['playground'] = {
  examples: 'Ejemplos',
  ownData: 'Tus propios datos',
  givenData: 'Datos de partida',
  presets: {
    'ten-values': 'Los diez valores',
    compact: 'Compacta',
    'long-tail': 'Cola larga',
    'compact-but-slow': 'Compacta pero lenta',
    'two-groups': 'Dos grupos',
    'after-a-change': 'El mismo endpoint, tras un cambio',
    simulated: '2000 peticiones simuladas',
  },
  belowMean: (faster, all) =>
    `${faster.text} de ${common.requests(all)} ${faster.n === 1 ? 'tardó' : 'tardaron'} menos que el promedio.`,
  methodLegend: 'Método: mismos datos, tres formas de hallar el p95',
  inWords: 'En palabras sencillas',
  noSamples: 'Sin mediciones no hay resultado, y eso no es lo mismo que 0.',
  ofRows:
    'Estas cifras describen las filas, que ya son percentiles o promedios. No son los percentiles de las peticiones.',
  sentences: {
    50: (time) => `La petición típica tarda ${time}.`,
    90: (time) => `Unas 9 de cada 10 peticiones terminan en ${time} o menos.`,
    95: (time) => `Sin contar la peor de cada 20, las peticiones terminan en ${time} o menos.`,
    99: (time) => `Solo 1 de cada 100, más o menos, tarda más de ${time}.`,
  },
  fewSamples: (names, hardest, needed) =>
    `Hay muy pocas mediciones para confiar en ${names}: otra ejecución podría dar cifras muy distintas. Para dar una cota superior confiable del ${hardest} hacen falta al menos ${common.samples(needed)}.`,
  outsideData: (names) =>
    `En ${names}, el método exclusivo se sale de los datos: prolonga la recta entre los dos valores más cercanos hasta un tiempo que ninguna petición tardó.`,
  untimed: (count) =>
    `Las peticiones sin duración registrada se cuentan, pero no entran en ninguna cifra: ${count.text}.`,
  compareMethods: 'Comparar los tres métodos',
  disagreeKey: 'Los métodos no coinciden.',
  outsideKey: 'Extrapolado: fuera de los datos.',
  methodNotes: {
    inclusive: 'interpola y nunca se sale de los datos. Es el que usan k6 y NumPy.',
    exclusive: 'estima una población mayor y puede salirse de los datos. Es el que usa Python si no le indicas otro.',
    'nearest-rank': 'siempre da una medición real.',
  },
  addPercentile: 'Otro percentil',
  add: 'Añadir',
  remove: (name) => `Quitar ${name}`,
  showTheWork: 'Ver el cálculo paso a paso',
  inOtherTools: 'La misma cifra en otras herramientas',
  tools: { python: 'Python', spreadsheet: 'Hoja de cálculo', sql: 'SQL' },
  noCode: {
    python: 'La función quantiles de Python no llega a un percentil tan fino.',
    spreadsheet: 'Una hoja de cálculo no extrapola: aquí PERCENTIL.EXC da #¡NUM!.',
    sql: 'SQL no tiene ninguna función para el método exclusivo.',
  },
  abridged: 'Aquí la lista está abreviada. Al copiar van todos los valores.',
  spreadsheets: [
    {
      title: (separator) => `Hoja en español, con ${separator}`,
      names: { PERCENTILE: 'PERCENTIL', SMALL: 'K.ESIMO.MENOR', ROUNDUP: 'REDONDEAR.MAS' },
    },
    { title: (separator) => `Hoja en inglés, con ${separator}`, names: {} },
  ],
  separators: { comma: 'coma', semicolon: 'punto y coma' },
  spreadsheetNote:
    'La fórmula espera los valores en la columna A. El separador depende de la configuración regional: si uno da error, usa el otro.',
  shareTitle: 'Notación y enlace',
  notation: 'Notación de los números',
  link: 'Enlace a esta vista',
  copyLink: 'Copiar enlace',
  linkNote: 'Los valores viajan dentro del enlace, así que quien lo tenga podrá verlos. No se sube nada.',
  tooManyForLink: (most) =>
    `En un enlace solo cabe una lista sencilla de hasta ${most} valores. Guarda el informe en su lugar.`,
};
