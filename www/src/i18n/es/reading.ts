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
    'unclear-outcome': (text) => `${text} no indica si la petición fue exitosa.`,
    'unclosed-quote': () => 'Aquí se abren unas comillas que nunca se cierran.',
    'not-text': () => 'Esto no es un archivo de texto. Exporta los resultados como CSV o JSON y usa ese archivo.',
    damaged: () => 'El archivo está dañado o cortado en este punto. Vuelve a exportarlo o corrige esta línea.',
    'body-too-large': () => 'El cuerpo supera los 20 MB, que es el límite.',
    'too-deep': () => 'Los datos tienen más de 200 niveles de anidamiento, que es el límite.',
    'too-many-requests': () => 'Hay más de 20 millones de peticiones, que es el límite.',
    'out-of-memory': () => 'El navegador se quedó sin memoria. Prueba con una parte de los datos.',
    'needs-times': () => 'Esta ejecución no tiene horas de inicio, así que no se puede recortar por tiempo.',
    'needs-samples': () =>
      'Para eso hacen falta las peticiones una por una, y un resumen o un histograma no las contiene. Usa el archivo que tiene una fila por petición.',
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
    'empty-percentile': () => 'Escribe un percentil: un número mayor que 0 y, como mucho, 100.',
    'empty-field': () => 'Falta un número.',
    'below-zero': (text) => `${text} es negativo, y este valor no puede serlo.`,
    'not-whole': (text) => `${text} no es un número entero, y un recuento debe serlo.`,
    'over-hundred': (text) => `${text} pasa de 100, el máximo de este porcentaje.`,
    'too-high': (text) => `${text} es demasiado grande.`,
    'unknown-method': (text) => `${text} no es un método. Usa inclusive, exclusive o nearest-rank.`,
    'bad-option': (text) => `${text} no es un ajuste válido.`,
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
  readAsNumber: (value, role) => `Se leyó como ${value}, es decir, con ${role}.`,
  numberedColumn: (place) => `Columna ${place}`,
  outcomesUnknown: 'Estos datos no dicen qué peticiones fallaron, así que todas cuentan como exitosas.',
};
