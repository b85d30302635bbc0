import type { Conventions, drawing as englishDrawing, drawnKinds as english, Goals } from '../../en/exercises/drawn.ts';
import { hasFourParts, hasOutliers, listed } from '../../exercise-own-data.ts';
import { origin } from './origin.ts';

export const drawing: typeof englishDrawing = {
  drag: 'Arrastra un marcador, muévelo con las flechas del teclado o escribe su valor abajo. El eje está en ms.',
  draw: 'Dibuja aquí tu respuesta. El eje está en ms.',
  solved: 'La solución, dibujada',
  inMs: 'en ms',
  notPlaced: 'Sin colocar',
  dots: (values) => `Un punto por cada latencia, en ms: ${values}.`,
  request: (letter) => `Petición ${letter}`,
  fence: (value) => `Barrera: ${value}`,
  target: (value) => `Objetivo: ${value}`,
  parts: { lowWhisker: 'Bigote inferior', q1: 'Q1', median: 'Mediana', q3: 'Q3', highWhisker: 'Bigote superior' },
  grips: { lowWhisker: 'Inferior', q1: 'Q1', median: 'Mediana', q3: 'Q3', highWhisker: 'Superior' },
};

const P90 = 'Aquí el `p90` es la novena de las diez, de la más rápida a la más lenta.';
const MEDIAN = 'La mediana queda a medio camino entre la quinta y la sexta, de la más rápida a la más lenta.';

const GOALS: Goals = {
  'mean-above-p90': {
    goal: `Consigue que el promedio supere al \`p90\`, con el \`p90\` justo en {target} ms. ${P90}`,
    hint: 'Al promedio lo afectan todas las peticiones, pero el `p90` ignora la más lenta de las diez. Pon una petición en {target} ms. ¿Cuántas pueden ser más lentas que esa sin mover el `p90`?',
    why: 'Una sola petición muy lenta sube el promedio a {mean} ms. Como es la décima de la fila, el `p90` se queda en {p90} ms.',
  },
  'mean-below-median': {
    goal: `Deja el promedio al menos {gap} ms por debajo de la mediana. ${MEDIAN}`,
    hint: 'Las peticiones muy rápidas bajan el promedio. ¿Cuántas puede haber sin que una de ellas sea la quinta de la fila?',
    why: 'Cuatro peticiones muy rápidas bajan el promedio a {mean} ms. La quinta y la sexta siguen siendo lentas, así que la mediana es {median} ms.',
  },
  'mean-hides-p90': {
    goal: `Consigue un \`p90\` de {target} ms o más con un promedio de {meanBound} ms o menos. ${P90}`,
    hint: 'La novena y la décima tienen que llegar a {target} ms. Cualquier otro milisegundo solo sube el promedio.',
    why: 'Bastan dos peticiones lentas para llevar el `p90` a {p90} ms. Las ocho rápidas las esconden en un promedio de {mean} ms.',
  },
  'median-hides-mean': {
    goal: `Consigue un promedio de {meanBound} ms o más con una mediana de {target} ms o menos. ${MEDIAN}`,
    hint: 'Seis peticiones rápidas mantienen baja la mediana. Las otras cuatro pueden ser tan lentas como quieras.',
    why: 'Seis peticiones rápidas dejan la mediana en {median} ms, por lentas que sean las demás. Esas suben el promedio a {mean} ms.',
  },
};

const POSITIONS = 'Q1 está en la posición {q1Position} y Q3, en la {q3Position}.';
const CONVENTIONS: Conventions = {
  halves:
    'Halla Q1 y Q3 por mitades: cada uno es la mediana de una mitad. Si la cantidad es impar, el valor central no entra en ninguna.',
  inclusive:
    'Halla Q1 y Q3 con el método inclusivo, en la posición `{1} + f × (n − {1})`, donde `f` vale {0.25} o {0.75}.',
  exclusive: 'Halla Q1 y Q3 con el método exclusivo, en la posición `f × (n + {1})`, donde `f` vale {0.25} o {0.75}.',
  'nearest-rank':
    'Halla Q1 y Q3 por rango más cercano, en la posición `f × n` redondeada hacia arriba, donde `f` vale {0.25} o {0.75}. La mediana es la de siempre.',
};

export const drawnKinds: typeof english = {
  'shape-the-data': (facts) => {
    const { goal, hint, why } = GOALS[facts.goal as keyof Goals];
    return {
      title: 'Dales forma a los datos',
      question: [
        'De diez peticiones, seis tardaron esto, en ms:',
        '`{values}`',
        `Tú eliges las otras cuatro, entre {0} y {limit} ms. ${goal}`,
      ],
      labels: { a: 'Petición A', b: 'Petición B', c: 'Petición C', d: 'Petición D' },
      mistakes: {
        'past-the-limit': 'Ninguna petición puede tardar más de {limit} ms.',
        'p90-too-high':
          'El `p90` pasa de {target} ms. Es la segunda más lenta de las diez, así que sube en cuanto hay dos lentas.',
        'p90-too-low':
          'El `p90` no llega a {target} ms. Es la segunda más lenta de las diez, así que esa petición debe tardar justo eso.',
        'tail-too-short':
          'El `p90` está donde debe. Pero la petición más lenta no tarda lo suficiente para que el promedio lo supere.',
        'median-fell':
          'La quinta de la fila no está entre las peticiones lentas, y eso baja la mediana y la acerca al promedio.',
        'mean-too-close':
          'La mediana está entre las lentas, como debe ser. Pero el promedio todavía no queda {gap} ms por debajo.',
        'no-slow-request':
          'Ninguna petición llega a {target} ms, así que el `p90` tampoco: es uno de los diez valores.',
        'one-slow-request': 'Solo una petición llega a {target} ms, y el `p90` deja fuera la más lenta de cada diez.',
        'mean-too-high':
          'El `p90` ya alcanza, pero el promedio pasa de {meanBound} ms. ¿Qué peticiones tardan más de lo necesario?',
        'median-rose': 'La mediana pasa de {target} ms: hay muy pocas peticiones rápidas.',
        'mean-too-low':
          'La mediana está bien, pero el promedio no llega a {meanBound} ms. ¿Qué peticiones pueden tardar más sin mover la mediana?',
      },
      hint,
      solution: ['Hay muchas respuestas correctas. Esta es una, ya ordenada:', '`{sorted}`', why],
    };
  },
  'place-a-percentile': ({ method }) => ({
    title: 'Ubica el percentil',
    question: [
      'Los puntos son {n} latencias ya ordenadas, cada una con su posición y su valor. ¿Dónde cae el {p percentile}? Método: {method method}.',
    ],
    labels: { value: '{p percentile}' },
    mistakes: {
      'share-of-distance':
        'Eso es el {p} % de la distancia entre el primer punto y el último. Un percentil cuenta puntos, por separados que estén.',
      'other-method': 'Ahí lo ubica otro método. Revisa la fórmula de la posición.',
      'no-interpolation':
        'Ese punto es uno de los dos vecinos. La posición no es entera, así que este método avanza una parte del camino entre ambos.',
      halfway:
        'Los dos puntos son esos, pero no cae justo en medio. La parte decimal de la posición dice cuánto avanzar.',
      'rounded-down': 'Te faltó un punto. El rango más cercano siempre redondea la posición hacia arriba.',
      'wrong-index': 'Te pasaste por un punto. Las posiciones se cuentan desde {1}.',
      'gave-position': 'Esa es la posición. El percentil es la latencia que hay en ella.',
    },
    hint:
      method === 'nearest-rank'
        ? 'Redondea `f × n` hacia arriba y cuenta esa cantidad de puntos desde la izquierda.'
        : `La posición es \`${method === 'inclusive' ? '{1} + f × (n − {1})' : 'f × (n + {1})'}\`. Su parte entera señala un punto, y la decimal dice cuánto avanzar hacia el siguiente.`,
    solution: [],
  }),
  'build-a-box': (facts) => ({
    title: 'Construye la caja',
    question: [
      'Construye el diagrama de caja de estas {n} latencias, en ms.',
      `\`${listed(facts, 'values')}\``,
      origin(facts),
      CONVENTIONS[facts.convention as keyof Conventions],
      'Cada bigote termina en el último valor que no pasa su barrera, situada a {1.5} rangos intercuartílicos de la caja.',
    ],
    labels: drawing.parts,
    mistakes: {
      'gave-position': 'Esa es la posición en la lista ordenada. Usa la latencia que hay en ella.',
      unsorted: 'Eso sale de la lista tal como viene. Ordénala primero, como están los puntos.',
      'other-convention': 'Ese es el cuartil según otra convención. Usa la que pide el enunciado.',
      'gave-mean': 'Ese es el promedio. La línea de la caja es la mediana.',
      'off-middle':
        'Ese valor está justo al lado del centro. La mediana deja la misma cantidad de valores a cada lado.',
      'whisker-to-fence':
        'Esa es la barrera, y ninguna petición tardó eso. El bigote termina en el último valor real que queda dentro.',
      'whisker-to-outlier':
        'Con Q1 y Q3 bien calculados, ese valor queda fuera de la barrera: es atípico. Conserva su propio punto, y el bigote termina antes.',
      'whisker-too-short':
        'El bigote puede llegar más lejos: con Q1 y Q3 bien calculados, el valor siguiente todavía queda dentro de la barrera.',
      'used-range':
        'Usaste el rango completo. La barrera sale del rango intercuartílico, `Q3 − Q1`, y el bigote termina en un valor que quede dentro.',
    },
    hint: 'Coloca primero la caja. Su ancho es `Q3 − Q1`, y cada barrera queda a {1.5} anchos de ella. Después busca el último punto dentro de cada barrera.',
    solution: [
      'En orden, con la mediana en {median} ms:',
      `\`${listed(facts, 'sorted')}\``,
      facts.convention === 'halves' ? 'Q1 y Q3 son las medianas de las dos mitades:' : POSITIONS,
      facts.convention === 'halves' && `\`${listed(facts, 'lowerHalf')} → {q1}\n${listed(facts, 'upperHalf')} → {q3}\``,
      'El rango intercuartílico y, con él, las dos barreras:',
      '`{q3} − {q1} = {iqr}\n{q1} − {1.5} × {iqr} = {lowFence}\n{q3} + {1.5} × {iqr} = {highFence}`',
      hasOutliers(facts)
        ? `Los bigotes terminan en los últimos valores dentro de las barreras. Fuera, como atípicos: \`${listed(facts, 'outliers')}\`.`
        : 'Ningún valor queda fuera de las barreras: no hay atípicos, y los bigotes terminan en el mínimo y el máximo.',
      hasFourParts(facts) &&
        'Cada una de las cuatro partes tiene cerca de un cuarto de los datos. Una parte más larga no tiene más datos: los tiene más dispersos.',
    ],
  }),
};
