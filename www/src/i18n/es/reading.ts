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
    'not-text': () => 'Esto no es un archivo de texto.',
    'gatling-binary': () =>
      'Este es un registro binario de Gatling, el de sus versiones recientes. Solo se pueden leer sus registros de texto.',
    damaged: () => 'El archivo está dañado o cortado en este punto. Vuelve a exportarlo o corrige esta línea.',
    'body-too-large': () => 'El cuerpo supera los 20 MB, que es el límite.',
    'too-deep': () => 'Los datos tienen más de 200 niveles de anidamiento, que es el límite.',
    'later-schema': (text) =>
      `Este informe usa el esquema ${text}, de una versión posterior de Latency Lab. Ábrelo con esa versión o con otra más reciente.`,
    'too-many-requests': () => 'Hay más de 20 millones de peticiones, que es el límite.',
    'out-of-memory': () => 'El navegador se quedó sin memoria. Prueba con una parte de los datos.',
    'needs-samples': () => 'Esto es el resumen de una ejecución. Para eso hacen falta las peticiones una por una.',
    'unknown-summary': () =>
      'Esto es el resumen de una ejecución, en un formato que aquí no se puede leer, y sus cifras no son mediciones. Usa el archivo que tiene una fila por petición.',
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
      'El archivo comprimido está dañado o incompleto, o no es ni un único gzip ni un libro xlsx. Descomprímelo y abre el archivo que contiene.',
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
  atLine: (line, sentence) => `Línea ${line}: ${sentence}`,
  label: 'Latencias',
  empty: 'Escribe o pega latencias: una lista, una columna de una hoja de cálculo o una tabla pequeña.',
  stale: 'Las cifras siguen siendo las de la última entrada que se pudo leer.',
  setAside: 'Apartar los valores no válidos',
  stopSettingAside: 'Dejar de apartar valores',
  showMe: 'Ver dónde está',
  andMore: (count) => `Y ${count} más.`,
  values: (count) => plural(count, { one: '# valor leído', other: '# valores leídos' }),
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
  theyAreSeconds: 'Son segundos',
  theyAreMs: 'Son milisegundos',
  summarySkipped: (text, line, count) =>
    `${text}, en la línea ${line}, es un resumen y no una medición. ${plural(count, { one: 'Se dejó fuera.', other: 'Se dejaron fuera # cifras así.' })}`,
  outcomesUnknown: 'Este archivo no dice qué peticiones fallaron, así que todas cuentan como exitosas.',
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
      one: '# fila no tiene duración y se dejó fuera.',
      other: '# filas no tienen duración y se dejaron fuera.',
    }),
  unreadableText:
    'No se pudo leer parte de un título o del encabezado, así que revisa la unidad. Se arregla guardando el archivo como UTF-8.',
};
