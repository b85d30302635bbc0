import type { InputWords } from '../en/inputs.ts';
import { plural } from './common.ts';
import { several } from './several-files.ts';

export const inputs: InputWords = {
  several,
  refusals: {
    'choose-column': () => 'Las latencias podrían estar en más de una columna. ¿En cuál están?',
    'unknown-column': (text) => `No hay ninguna columna llamada ${text}.`,
    'choose-layout': () => 'Parecen duraciones con sus frecuencias, pero nada indica qué número es cada cosa.',
    'bad-count': (text) => `${text} indica un número de peticiones, así que debe ser un entero mayor o igual que 0.`,
    'needs-counts': () =>
      'Parece una tabla de proporciones o de tasas, que no dice cuántas peticiones hubo. Usa la frecuencia absoluta de cada fila.',
    'bad-classes': () =>
      'Parece un histograma, pero sus clases se solapan o sus frecuencias acumuladas bajan. Usa un solo histograma, con cada clase una vez y en orden.',
    'no-durations': () =>
      'Parece un registro o una tabla sin ningún campo que diga cuánto tardó cada petición. Usa datos que lo tengan: en un servidor web, añade $request_time (nginx), %D (Apache) o time-taken (IIS) al formato del registro.',
    'no-buckets': () =>
      'Parecen métricas de Prometheus, pero ninguna es un histograma de duraciones. Usa las líneas _bucket de uno, como http_request_duration_seconds_bucket.',
    'times-of-day': () =>
      'Parecen horas del día, que dicen cuándo ocurrió algo y no cuánto tardó. Usa la duración de cada petición: su final menos su inicio. Si ya son duraciones, escribe «duración» en una línea encima.',
    'unknown-text': () =>
      'Parece un registro o la salida de un programa, y nada indica cuáles de sus números son duraciones. Deja solo las duraciones, o escribe cada una con su unidad, como 12\u00a0ms.',
    'own-export': () =>
      'Este es un informe que Latency Lab exportó para que lo lean personas, y sus cifras no son mediciones. Abre la exportación en JSON o el archivo original.',
    'saved-comparison': () =>
      'Esta es una comparación guardada, no una ejecución. Ábrela sola, en el laboratorio o en una comparación que admita los dos lados.',
    'no-reports': () =>
      'Esta comparación se guardó sin los informes de sus ejecuciones, así que no se puede volver a abrir. Exporta una desde la página o abre las ejecuciones.',
    'gatling-binary': () =>
      'Este es un registro binario de Gatling, el de sus versiones recientes. Solo se pueden leer sus registros de texto.',
    'later-schema': (text) =>
      `Este informe usa el esquema ${text}, de una versión posterior de Latency Lab. Ábrelo con esa versión o con otra más reciente.`,
    'rounded-times': (text) =>
      `Una hoja de cálculo redondeó la hora ${text} y la duración se perdió. Usa el registro original.`,
    'unknown-summary': () =>
      'Esto es el resumen de una ejecución, en un formato que aquí no se puede leer, y sus cifras no son mediciones. Usa el archivo que tiene una fila por petición, o escribe sus percentiles, uno por línea, como p95:\u00a0180\u00a0ms.',
    'several-summaries': () =>
      'Aquí empieza un segundo resumen. Los percentiles no se suman ni se promedian: usa un resumen cada vez.',
    'percentiles-fall': (text) =>
      `${text} no concuerda con otra cifra: un percentil más alto no puede ser más rápido que uno más bajo. Revisa los números y sus unidades.`,
    'incomplete-summary': (text) =>
      `Este resumen se corta en ${text}, o antes. Cópialo entero, de una ejecución que haya terminado.`,
    'bad-archive': () =>
      'El archivo comprimido está dañado o incompleto, o no es ni un gzip ni un libro xlsx. Descomprímelo y abre el archivo que contiene.',
    'too-large': () => 'Una vez descomprimido supera el límite: 4 GB de texto, o 200 MB si es un libro de Excel.',
    'file-unreadable': () => 'No se pudo abrir el archivo. Puede que sea una carpeta o que aún se esté escribiendo.',
    'reading-stopped': () => 'La lectura se detuvo por un error interno, quizá por falta de memoria.',
  },
  unknownSummaryOf: (tool) =>
    `Parece un resumen de ${tool}, que aquí no se puede leer, y sus cifras no son mediciones. Usa el archivo que tiene una fila por petición, o escribe sus percentiles, uno por línea, como p95:\u00a0180\u00a0ms.`,
  ambiguous: (text, role) => `${text} se puede leer de dos maneras. Su signo de puntuación se tomó como ${role}.`,
  readAs: (role) => `Tomarlo como ${role}`,
  looksLikeSeconds: 'Estos números se leyeron como milisegundos, pero son tan pequeños que quizá sean segundos.',
  theyAre: { s: 'Son segundos', ms: 'Son milisegundos', us: 'Son microsegundos', ns: 'Son nanosegundos' },
  unitAssumed: (inUnit) => `Nada indica la unidad de estos números, así que se leyeron ${inUnit}. ¿Es correcto?`,
  ambiguousLayout: 'Estos números se pueden leer de más de una manera.',
  layouts: {
    list: 'Cada número se tomó como una petición.',
    'value-count': 'Cada par se tomó como una duración seguida de cuántas peticiones tardaron eso.',
    'count-value': 'Cada par se tomó como un número de peticiones seguido de cuánto tardaron.',
  },
  useLayout: {
    list: 'Cada número es una petición',
    'value-count': 'Duración y luego frecuencia',
    'count-value': 'Frecuencia y luego duración',
  },
  runsJoined: (count) => `Este archivo contiene ${count} ejecuciones y no dice cuándo empezó cada una.`,
  joined: {
    together: 'Las ejecuciones se tomaron como simultáneas, lo que afecta al throughput pero no a los percentiles.',
    'in-turn': 'Las ejecuciones se tomaron como sucesivas, lo que afecta al throughput pero no a los percentiles.',
  },
  useJoined: { together: 'Fueron simultáneas', 'in-turn': 'Fueron una tras otra' },
  undoChoice: 'Deshacer esta elección',
  firstRows: 'Las primeras filas. Elige una columna con su botón.',
  firstValues: 'Los primeros valores de cada columna. Elige una con su botón.',
  alreadySummarised: (column) =>
    `Cada valor de ${column} ya es un percentil o un promedio, no una petición. Estas cifras describen esas filas y no son los percentiles de las peticiones. Para obtenerlos, usa una fila por petición.`,
  linesSkipped: (count, line) =>
    plural(count, {
      one: `La línea ${line} tiene números pero no dio ninguna petición, y se dejó fuera.`,
      other: `# líneas tienen números pero no dieron ninguna petición, y se dejaron fuera. La primera es la línea ${line}.`,
    }),
  subResultsSkipped: (count) =>
    plural(count, {
      one: 'Se dejó fuera # fila, porque es una redirección o un recurso dentro de otra petición.',
      other: 'Se dejaron fuera # filas, porque son redirecciones o recursos dentro de otras peticiones.',
    }),
  entriesSkipped: (count) =>
    plural(count, {
      one: 'Se dejó fuera # entrada, porque un acierto de caché, una URL de datos o un WebSocket no es una petición cronometrada.',
      other:
        'Se dejaron fuera # entradas, porque los aciertos de caché, las URL de datos y los WebSockets no son peticiones cronometradas.',
    }),
  timeoutsLeftOut:
    'Estas latencias no incluyen las peticiones que agotaron el tiempo de espera o se quedaron sin respuesta, así que la cola real puede ser más larga.',
  failuresUnclear: (count) =>
    `${plural(count, { one: '# respuesta tuvo un cuerpo de otra longitud.', other: '# respuestas tuvieron un cuerpo de otra longitud.' })} Puede ser una página que cambia o una conexión que se cerró, así que la tasa de errores es dudosa.`,
  summarySkipped: (text, line, count) =>
    `${text}, en la línea ${line}, es un resumen y no una medición. ${plural(count, { one: 'Se dejó fuera.', other: 'Se dejaron fuera # cifras así.' })}`,
  timeoutsUnlisted:
    'Esta herramienta no anota las peticiones que agotan el tiempo de espera o se quedan sin respuesta, así que aquí no se cuentan.',
  transactionsSkipped: (count) =>
    plural(count, {
      one: 'Se dejó fuera # transacción, porque suma otras peticiones.',
      other: 'Se dejaron fuera # transacciones, porque suman otras peticiones.',
    }),
  cutShort: (line) => `Los datos se cortan en la línea ${line}. El registro incompleto se dejó fuera.`,
  unclearTimes: {
    'day-or-month': (text, line) =>
      `En ${text}, en la línea ${line}, no se sabe si va primero el día o el mes, así que la ejecución queda sin fecha. Las duraciones no cambian.`,
    rounded: (text, line) =>
      `La hora ${text}, en la línea ${line}, perdió cifras, como pasa en una hoja de cálculo. Solo se leyeron las duraciones; las horas están en el archivo original.`,
    unreadable: (text, line) =>
      `${text}, en la línea ${line}, no se entiende como fecha y hora. Solo se leyeron las duraciones.`,
  },
  underOneMs: (count) =>
    plural(count, {
      one: '# respuesta figura solo como menor de 1 ms, y cuenta como 1 ms.',
      other: '# respuestas figuran solo como menores de 1 ms, y cuentan como 1 ms.',
    }),
  emptyCells: (count) =>
    plural(count, {
      one: 'Se dejó fuera # fila, porque su duración está en blanco o es «-» o «null».',
      other: 'Se dejaron fuera # filas, porque su duración está en blanco o es «-» o «null».',
    }),
  unreadableText:
    'No se pudo leer parte de un título o del encabezado, así que revisa la unidad. Se arregla guardando el archivo como UTF-8.',
};
