import type { Words } from '../en/widgets.ts';
import { plural } from './common.ts';
import { starting } from './starting.ts';

export const reading: Words['reading'] = {
  refusals: {
    'not-a-number': (text) => `${text} no se puede leer como un número.`,
    negative: (text) => `${text} es negativo, y ninguna petición tarda menos de 0.`,
    'not-finite': (text) => `${text} no es un número finito.`,
    'too-long': (text) => `${text} es demasiado grande para ser una duración. ¿Es una marca de tiempo?`,
    'mixed-notation': (text) => `${text} usa un separador decimal distinto del de los demás valores.`,
    'no-numbers': () => 'En este texto no hay latencias. Prueba con una lista como 12; 15; 240.',
    'line-too-long': () => 'Esta línea es demasiado larga para ser una lista de valores o una fila de una tabla.',
    'uneven-row': (text) => `La fila ${text} no tiene tantas celdas como el encabezado.`,
    'incomplete-record': (text) => `El registro ${text} está incompleto. ¿Se cortó ahí el archivo?`,
    'unclear-outcome': (text) => `${text} no indica si la petición tuvo éxito.`,
    'rounded-times': (text) =>
      `Una hoja de cálculo redondeó la hora ${text} y la duración se perdió. Usa el registro original.`,
    'unclosed-quote': () => 'Aquí se abren unas comillas que nunca se cierran.',
    'choose-column': () => 'Las latencias podrían estar en más de una columna. ¿En cuál están?',
    'unknown-column': (text) => `No hay ninguna columna llamada ${text}.`,
    'choose-layout': () => 'Parecen duraciones con sus frecuencias, pero nada indica qué número es cada cosa.',
    'bad-count': (text) => `${text} indica un número de peticiones, así que debe ser un entero mayor o igual que 0.`,
    'needs-counts': () =>
      'Parece una tabla de proporciones o de tasas, que no dice cuántas peticiones hubo. Usa la frecuencia absoluta de cada fila.',
    'bad-classes': () =>
      'Parece un histograma, pero sus clases se solapan o sus frecuencias acumuladas bajan. Usa un solo histograma, con cada clase una vez y en orden.',
    'no-durations': () =>
      'Parece un registro de peticiones, pero no dice cuánto tardó cada una. Añade $request_time (nginx), %D (Apache) o time-taken (IIS) a su formato y usa el registro nuevo.',
    'no-buckets': () =>
      'Parecen métricas de Prometheus, pero ninguna es un histograma de duraciones. Usa las líneas _bucket de uno, como http_request_duration_seconds_bucket.',
    'times-of-day': () =>
      'Parecen horas del día, que dicen cuándo ocurrió algo y no cuánto tardó. Usa la duración de cada petición: su final menos su inicio.',
    'unknown-text': () =>
      'Parece un registro o la salida de un programa, y nada indica cuáles de sus números son duraciones. Deja solo las duraciones, o escribe cada una con su unidad, como 12 ms.',
    'own-export': () =>
      'Este es un informe que Latency Lab exportó para que lo lean personas, y sus cifras no son mediciones. Abre la exportación en JSON o el archivo original.',
    'not-text': () => 'Esto no es un archivo de texto. Exporta los resultados como CSV o JSON y usa ese archivo.',
    'gatling-binary': () =>
      'Este es un registro binario de Gatling, el de sus versiones recientes. Solo se pueden leer sus registros de texto.',
    damaged: () => 'El archivo está dañado o cortado en este punto. Vuelve a exportarlo o corrige esta línea.',
    'body-too-large': () => 'El cuerpo supera los 20 MB, que es el límite.',
    'too-deep': () => 'Los datos tienen más de 200 niveles de anidamiento, que es el límite.',
    'later-schema': (text) =>
      `Este informe usa el esquema ${text}, de una versión posterior de Latency Lab. Ábrelo con esa versión o con otra más reciente.`,
    'too-many-requests': () => 'Hay más de 20 millones de peticiones, que es el límite.',
    'out-of-memory': () => 'El navegador se quedó sin memoria. Prueba con una parte de los datos.',
    'needs-samples': () =>
      'Para eso hacen falta las peticiones una por una, y un resumen o un histograma no las contiene. Usa el archivo que tiene una fila por petición.',
    'unknown-summary': () =>
      'Esto es el resumen de una ejecución, en un formato que aquí no se puede leer, y sus cifras no son mediciones. Usa el archivo que tiene una fila por petición, o escribe sus percentiles, uno por línea, como p95: 180 ms.',
    'several-summaries': () =>
      'Aquí empieza un segundo resumen. Los percentiles no se suman ni se promedian: usa un resumen cada vez.',
    'incomplete-summary': (text) =>
      `Este resumen se corta en ${text}, o antes. Cópialo entero, de una ejecución que haya terminado.`,
    'not-five-times': () =>
      'Escribe los cinco tiempos de una sola petición: DNS, TCP, TLS (0 en HTTP sin cifrar), primer byte y total.',
    'times-out-of-order': () =>
      'Los tiempos están desordenados. Todos cuentan desde el inicio, así que crecen: DNS, TCP, TLS, primer byte, total.',
    'no-response': () => 'Esta petición no recibió su respuesta, así que no hay fases que mostrar.',
    'simulation-too-large': () =>
      'La simulación es demasiado grande. Acórtala, o usa menos máquinas, un intervalo más largo o lotes más grandes.',
    'bad-query': (text) => `La consulta está incompleta o tiene un error, en ${text}.`,
    'unsupported-query': (text) =>
      `Aquí no se admite ${text}. Usa selectores con = y !=, rate, increase, sum, avg, min, max, histogram_quantile y la división.`,
    'ambiguous-query': (text) =>
      `Solo el nombre distingue ${text} de otra serie, y esta consulta descarta el nombre. Elige una sola métrica.`,
    'query-too-large': () => 'La consulta es demasiado grande. Acórtala, o pide menos series o menos pasos.',
    'bad-percent': () => 'Un percentil es mayor que 0 y, como mucho, 100.',
    'unknown-method': (text) => `${text} no es un método. Usa inclusive, exclusive o nearest-rank.`,
    'bad-option': (text) => `${text} no es un ajuste válido.`,
    'bad-archive': () =>
      'El archivo comprimido está dañado o incompleto, o no es ni un gzip ni un libro xlsx. Descomprímelo y abre el archivo que contiene.',
    'too-large': () => 'Una vez descomprimido supera el límite: 4 GB de texto, o 200 MB si es un libro de cálculo.',
    'file-unreadable': () => 'No se pudo abrir el archivo. Puede que sea una carpeta o que aún se esté escribiendo.',
    'reading-stopped': () => 'La lectura se detuvo por un error interno, quizá por falta de memoria.',
    'bad-address': () =>
      'Escribe una dirección completa que empiece por http:// o https://, sin usuario ni contraseña.',
    'bad-header': () =>
      'Esta cabecera no se puede enviar. No se admiten cookies, y su nombre y su valor deben ser texto latino simple.',
    'no-permission': () => 'Primero confirma que puedes probar esta dirección.',
    'outside-limits': () =>
      'Los límites son de 1 a 1000 peticiones, una concurrencia de 1 a 6 y un tiempo de espera mayor que 0.',
    'bad-input': () => 'Este tipo de entrada no se puede leer.',
    freed: () => 'Estos datos ya no están en memoria.',
    'wasm-unavailable': () => starting.unavailable,
    'not-downloaded': () => starting.notDownloaded,
    crashed: () => 'La calculadora se detuvo por un error interno. Copia tus datos y vuelve a cargar la página.',
  },
  unknownSummaryOf: (tool) =>
    `Parece un resumen de ${tool}, que aquí no se puede leer, y sus cifras no son mediciones. Usa el archivo que tiene una fila por petición, o escribe sus percentiles, uno por línea, como p95: 180 ms.`,
  atLine: (line, sentence) => `Línea ${line}: ${sentence}`,
  label: 'Latencias',
  empty: 'Escribe o pega latencias: una lista, una columna de una hoja de cálculo o una tabla pequeña.',
  stale: 'Las cifras siguen siendo las de la última entrada que se pudo leer.',
  setAside: 'Apartar los valores no válidos',
  stopSettingAside: 'Dejar de apartar valores',
  showMe: 'Ver dónde está',
  andMore: (count) => `Y ${count} más.`,
  values: (count) => plural(count, { one: '# valor leído', other: '# valores leídos' }),
  summarisedRows: (count) =>
    plural(count, { one: '# fila leída, que ya es un resumen', other: '# filas leídas, cada una un resumen' }),
  units: {
    s: 'en segundos',
    ms: 'en milisegundos',
    us: 'en microsegundos',
    ns: 'en nanosegundos',
    own: 'cada uno con su unidad',
  },
  marks: { point: 'punto decimal', comma: 'coma decimal', arabic: 'separador decimal árabe' },
  column: (name) => `columna ${name}`,
  columnLabel: 'Columna',
  failures: (count) => plural(count, { one: '# fallo contado aparte', other: '# fallos contados aparte' }),
  timeouts: (count) =>
    plural(count, { one: '# tiempo de espera agotado, aparte', other: '# tiempos de espera agotados, aparte' }),
  rejected: (count) => plural(count, { one: '# valor apartado', other: '# valores apartados' }),
  skipped: (texts) => `no son datos: ${texts}`,
  roles: { decimal: 'separador decimal', thousands: 'separador de miles', separator: 'separador entre valores' },
  ambiguous: (text, role) => `${text} se puede leer de dos maneras. Su signo se tomó como ${role}.`,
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
  readAsNumber: (value, role) => `Se leyó como ${value}, tomando su signo como ${role}.`,
  undoChoice: 'Deshacer esta elección',
  firstRows: 'Las primeras filas. Elige una columna con su botón.',
  firstValues: 'Los primeros valores de cada columna. Elige una con su botón.',
  numberedColumn: (place) => `Columna ${place}`,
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
  outcomesUnknown: 'Estos datos no dicen qué peticiones fallaron, así que todas cuentan como exitosas.',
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
