import type { CardsWords } from '../en/cards.ts';

export const cards: CardsWords = {
  deck: 'Tarjetas: latencias inventadas, en ms',
  decks: { even: 'Ocho', odd: 'Nueve', tricky: 'Con trampa' },
  stepOf: (step, steps) => `Paso ${step} de ${steps}`,
  steps: {
    sort: {
      title: 'Ordena las tarjetas',
      task: 'La más rápida va a la izquierda. Arrastra una tarjeta, o tócala y luego toca su nuevo lugar. Con el teclado, muévela con las flechas.',
    },
    halve: {
      title: 'Corta la fila por la mitad',
      task: 'Desliza la tijera hasta dejar tantas tarjetas a un lado como al otro. Puedes cortar entre dos tarjetas o sobre una. Los números pequeños son las posiciones.',
    },
    quarter: {
      title: 'Corta cada mitad en dos',
      task: 'Lleva una tijera al centro de la mitad inferior y la otra al centro de la mitad superior.',
    },
    quartiles: {
      title: 'Lee los cuartiles',
      task: 'Cada corte tiene un valor: el de la tarjeta sobre la que cae, o el punto medio de sus dos vecinas. Arrastra Q1, Q2 y Q3 hasta sus valores, o escríbelos.',
    },
    fence: {
      title: 'Coloca la barrera',
      task: (q1, q3, reach) =>
        `La caja va de Q1, en ${q1}, a Q3, en ${q3}. Su largo es el rango intercuartílico: escríbelo. Luego coloca la barrera superior, ${reach} rangos intercuartílicos más allá de Q3.`,
    },
    whiskers: {
      title: 'Dibuja los bigotes',
      task: 'Estira cada bigote desde la caja hasta la tarjeta más lejana que no pase de su barrera.',
    },
    outliers: {
      title: 'Marca los valores atípicos',
      task: 'Elige todas las tarjetas que queden más allá de una barrera.',
    },
    rules: {
      title: 'Compara las reglas',
      task: 'Construiste la primera caja, por mitades. Otros libros y programas cortan las mismas tarjetas en lugares un poco distintos. Ninguno se equivoca: di qué regla usas.',
    },
  },
  check: 'Comprobar',
  next: 'Siguiente paso',
  sortForMe: 'Ordénalas por mí',
  showMe: 'Ver cómo',
  restart: 'Empezar de nuevo',
  row: 'Las tarjetas, de izquierda a derecha',
  cardAt: (ms, position) => `${ms}, en la posición ${position}`,
  positions: 'Las posiciones de las tarjetas.',
  cuts: {
    middle: 'Corte central',
    lower: 'Mitad inferior',
    upper: 'Mitad superior',
    on: (ms, position) => `sobre ${ms}, en la posición ${position}`,
    between: (before, after) => `entre ${before} y ${after}`,
    at: (quartile, position) => `${quartile} corta en ${position}.`,
  },
  fields: {
    q1: 'Q1',
    median: 'Q2 (mediana)',
    q3: 'Q3',
    range: 'Rango intercuartílico',
    fence: 'Barrera superior',
    lowWhisker: 'Bigote inferior',
    highWhisker: 'Bigote superior',
  },
  fence: 'Barrera',
  whisker: 'Bigote',
  outliers: 'Atípicos',
  notPlaced: 'aún sin colocar',
  axis: 'Cada punto es una tarjeta, situada en su valor en ms.',
  brokenAxis: 'El eje se acorta antes de la última.',
  everyBox: 'Una caja por regla. Sus cifras están en la tabla que sigue.',
  right: {
    sort: 'Ordenadas. Ahora cada tarjeta tiene una posición, y los cuartiles se hallan contando posiciones.',
    evenHalves: 'Dos mitades iguales. Este corte es la mediana, también llamada Q2.',
    oddHalves: 'La tarjeta central es la mediana, también llamada Q2. No entra en ninguna mitad.',
    quarter: 'Cuatro partes con la misma cantidad de tarjetas. Los tres cortes son los cuartiles.',
    quartiles: (lengths) =>
      `La caja contiene la mitad central de las tarjetas. Las cuatro partes tienen la misma cantidad, pero miden ${lengths}\u00a0ms.`,
    fence:
      'La barrera inferior queda a la misma distancia por debajo de Q1. Casi todos los gráficos usan las barreras sin dibujarlas.',
    fenceBelowZero:
      'La barrera inferior queda a la misma distancia por debajo de Q1. Aquí es negativa, así que ninguna tarjeta puede pasarla.',
    whiskers: 'Los dos bigotes terminan en tiempos que de verdad se midieron.',
    slowOutlier: (ms) =>
      `La caja está completa. El ${ms} se dibuja aparte, no se borra: alguien esperó todo ese tiempo.`,
    fastOutlier: (ms) =>
      `La caja está completa. Un valor atípico también puede ser rápido: el ${ms} quizá salió de una caché, o fue un error inmediato.`,
  },
  slips: {
    missing: 'Todavía no tiene valor. Escribe un número o, si tiene un control en el eje, arrástralo.',
    descending:
      'Van de la más lenta a la más rápida. Las posiciones se cuentan desde la más rápida, que va a la izquierda.',
    'sorted-as-text': 'Ese es el orden de sus primeras cifras, como en un diccionario. Compara los números completos.',
    'out-of-order': (first, second) => `El ${first} está antes que el ${second}, pero es mayor.`,
    uneven: (before, after) =>
      `Cuenta las tarjetas: ${before} a la izquierda del corte y ${after} a la derecha. Las cantidades deben ser iguales, sin importar los valores.`,
    'no-middle-gap': (before, after) =>
      `Así quedan ${before} y ${after}. Con una cantidad impar no hay hueco central: corta sobre la tarjeta del medio.`,
    'outside-half': 'Este corte no está dentro de su mitad.',
    'kept-middle-card': 'Contaste la mediana en esta mitad. Algunos libros lo hacen, pero aquí no entra en ninguna.',
    'gave-position': 'Esa es la posición del corte. El cuartil es el tiempo que hay ahí: mira las tarjetas.',
    'gave-neighbour': 'Esa es una de las dos tarjetas vecinas del corte. Busca el punto medio entre ambas.',
    'gave-mean': 'Ese es el promedio de todas las tarjetas. La mediana solo mira el centro de la fila.',
    'split-range':
      'Repartiste la distancia entre la más rápida y la más lenta. Los cuartiles reparten la cantidad de tarjetas.',
    'other-convention': (rule) => `Eso es lo que da la regla ${rule}. Aquí, lee el valor en tu propio corte.`,
    'not-at-cut':
      'Busca su corte en la fila. Toma la tarjeta sobre la que cae, o suma sus dos vecinas y divide entre dos.',
    'whole-range': 'Ese es el rango completo, de la más rápida a la más lenta. Mide solo la caja.',
    'not-box-length': 'A Q3 réstale Q1.',
    'only-reach': 'Esa es la distancia de la caja a la barrera. Falta sumársela a Q3.',
    'one-range': (reach) => `Sumaste el rango intercuartílico una vez. Súmalo ${reach} veces.`,
    'from-elsewhere': 'La distancia es correcta, pero se mide desde Q3, el extremo superior de la caja.',
    'scaled-quartile': (reach) =>
      `Multiplicaste Q3 por ${reach}. Multiplica el rango intercuartílico y suma el resultado a Q3.`,
    'not-fence': (reach) => `Multiplica el rango intercuartílico por ${reach} y suma el resultado a Q3.`,
    'whisker-to-fence':
      'Esa es la barrera, y ninguna petición tardó eso. Retrocede hasta la última tarjeta antes de ella.',
    'whisker-to-outlier': 'Esa tarjeta pasa de la barrera. El bigote se detiene en la última que no la pasa.',
    'not-a-card': 'Ninguna tarjeta tiene ese valor. Un bigote siempre termina en una.',
    'stops-short': 'De este lado hay una tarjeta más lejana que no pasa de la barrera.',
    'missed-outlier': 'Falta marcar una tarjeta que pasa de una barrera. Mira a ambos lados.',
    'inside-fences': (ms) => `El ${ms} queda entre las barreras, así que no es atípico.`,
    'on-fence': (ms) => `El ${ms} cae justo en la barrera. Para ser atípico tiene que pasarla.`,
  },
};
