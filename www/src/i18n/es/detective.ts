import type { Words } from '../en/widgets.ts';
import { plural } from './common.ts';

export const detective: Words['detective'] = {
  figures: ['Cifra de una herramienta', 'Cifra de otra'],
  letters: ['A', 'B'],
  prompt: 'Escribe una cifra tal como la imprimió la herramienta, con todos sus decimales.',
  rule: 'Regla',
  populations: { ok: 'Exitosas', all: 'Todas las peticiones' },
  noResult: 'sin resultado',
  caption: (p) => `${p} según cada regla, en ms`,
  jmeter: { aggregate: 'Informe agregado de JMeter', dashboard: 'Informe HTML de JMeter' },
  school: {
    title: 'Reglas escolares',
    usedBy: 'libros escolares',
    names: { halves: 'Mitades', averaged: 'Promediado' },
  },
  over: {
    ok: (count) => plural(count, { one: 'la única petición exitosa', other: 'las # peticiones exitosas' }),
    all: (count) => plural(count, { one: 'la única petición', other: 'las # peticiones en total' }),
  },
  match: (figure, p, over, rule, how) => `${figure} es el ${p} de ${over} según la regla ${rule}, que ${how}.`,
  atRank: (rank) => `toma el valor de la posición ${rank}`,
  fromRanks: (lower, upper) => `parte de los valores de las posiciones ${lower} y ${upper}`,
  meanOfRanks: (lower, upper) => `promedia los valores de las posiciones ${lower} y ${upper}`,
  lastOf: (last, over) => `las últimas ${last} de ${over}`,
  lastOnly: (last) => `solo las últimas ${last}`,
  fromBuckets: 'lo estima con las clases de un histograma',
  rulesOver: (rules, over) => `${rules} sobre ${over}`,
  between: '; y con ',
  also: (rules) => `La misma cifra sale con ${rules}.`,
  separations: {
    rounding: () => 'Las dos cifras son un mismo valor, impreso de dos maneras.',
    rule: () => 'Las peticiones son las mismas: solo cambia la regla del percentil.',
    population: (failures) =>
      `La regla es la misma: una cifra cuenta las peticiones que fallaron (${failures}) y la otra no.`,
    both: (failures) => `Cambia la regla y, además, solo una cifra cuenta las peticiones que fallaron (${failures}).`,
    window: (_, last) => `Las peticiones no son las mismas: el informe HTML de JMeter usa solo las últimas ${last}.`,
    'window-and-population': (failures, last) =>
      `Las peticiones no son las mismas: el informe HTML de JMeter usa solo las últimas ${last} y, además, solo una cifra cuenta las que fallaron (${failures}).`,
  },
  withoutWindow: (figure) => `Con las peticiones anteriores también, esa regla daría ${figure}.`,
  scope: {
    whole: 'Estas cifras son del archivo entero.',
    endpoint: (name) =>
      `Estas cifras son de todas las peticiones a ${name}, como su fila en el informe de una herramienta.`,
    uncut: 'No se aplica tu intervalo de tiempo, porque la herramienta no lo conoce.',
    unfiltered: 'Esto es del archivo entero, sin tu filtro.',
  },
  noMatch: (figure, p) => `Ninguna regla da ${figure} como ${p} de estos datos.`,
  otherUnit: (unit, like) => `Leída ${unit}, la cifra es ${like}.`,
  otherPercentile: (p, like) => `Coincide con su ${p}: ${like}.`,
  like: (figure, over, rule) => `${figure}, para ${over} según la regla ${rule}`,
  mean: (over) => `Es el promedio de ${over}.`,
  sketch: (like) =>
    `Se acerca a ${like}, así que puede ser la estimación de un resumen aproximado, como en Gatling o vegeta.`,
  window: (below, count) =>
    `Quizá cubra otra ventana de tiempo o un solo endpoint: aquí no la superan ${below} de ${count} peticiones.`,
  otherData: (min, max) => `Van de ${min} a ${max}: revisa la unidad y que sea la misma ejecución.`,
  howTitle: 'La regla de cada herramienta y cómo obtener sus mediciones',
  key: 'Cada fórmula da una posición: n es el número de valores, f es el percentil dividido entre 100 y las posiciones se cuentan desde el más rápido.',
  onlySummary: (tool) =>
    `Esto es un resumen de ${tool}. Para probar otras reglas hacen falta las peticiones una por una.`,
  exportWith: 'Para exportar las mediciones',
  rules: {
    inclusive: 'Interpola entre dos valores vecinos.',
    exclusive: 'Interpola y, en los extremos, se sale de los datos.',
    'nearest-rank': 'Siempre da un valor medido.',
    hey: 'Una posición más que el rango más cercano; pasada la última, no hay resultado.',
    ab: 'Un valor medido, redondeado a milisegundos enteros.',
    locust: 'Antes redondea cada valor: a 1 ms o, desde 100 ms, a dos cifras significativas.',
    'jmeter-aggregate':
      'Redondea la posición al entero más cercano. En p90 y p95 las mitades bajan, porque JMeter guarda f con un valor ligeramente menor.',
    'jmeter-dashboard': 'Interpola solo entre las últimas veinte mil mediciones.',
    prometheus:
      'Interpola dentro de un intervalo de clase. Aquí se usan los límites predeterminados; los tuyos pueden ser otros.',
    averaged: 'Si la posición es entera, promedia ese valor con el siguiente. Si no, la redondea hacia arriba.',
    halves:
      'Q1 y Q3 son las medianas de las dos mitades, así que esta posición se cuenta desde cada extremo. El valor central no entra en ninguna mitad. Solo sirve para p25, p50 y p75.',
  },
  tools: {
    k6: 'Su línea principal cuenta también los fallos y los tiempos de espera agotados, y sus cifras se truncan, no se redondean.',
    JMeter: 'Cuenta también los fallos, y sus dos informes siguen reglas distintas.',
    hey: 'Cuenta las respuestas con error, pero no los tiempos de espera agotados.',
    ab: 'Cuenta también las respuestas con error.',
    Locust: 'Cuenta también los fallos. Agrega estas líneas al locustfile para guardar cada petición.',
    wrk: 'Agrega mediciones sintéticas para corregir la omisión coordinada, así que su cola puede quedar muy por encima de la medida. Aquí no se reproduce, y wrk no exporta peticiones: repite la prueba con hey.',
    Gatling:
      'Estima con un t-digest, que aquí no se reproduce. Sus mediciones están en simulation.log, si tu versión lo escribe como texto.',
    vegeta: 'Estima con un t-digest, que aquí no se reproduce.',
  },
};
