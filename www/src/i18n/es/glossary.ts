import type { Glossary } from '../en/glossary.ts';

export const glossary: Glossary = {
  percentile: [
    'percentil',
    'Valor tal que cierto porcentaje de las mediciones es menor o igual que él. El p95 deja fuera el 5 % más lento.',
  ],
  quartile: [
    'cuartil',
    'Cada uno de los tres valores que dividen las mediciones ordenadas en cuatro partes con igual cantidad de datos: Q1 (p25), la mediana (p50) y Q3 (p75).',
  ],
  interquartileRange: [
    'rango intercuartílico',
    'Q3 menos Q1: la dispersión de la mitad central. Una sola petición lenta no lo mueve.',
  ],
  boxPlot: ['diagrama de caja', 'Un gráfico con una caja de Q1 a Q3, una línea en la mediana y un bigote a cada lado.'],
  whisker: [
    'bigote',
    'La línea que va de la caja a la última medición que dista de ella, como mucho, un rango intercuartílico y medio. Algunos libros la llevan hasta el extremo.',
  ],
  outlier: [
    'valor atípico',
    'Una medición alejada del resto; en un diagrama de caja, la que queda más allá de un bigote. En latencia es la espera de un usuario real, no un error que haya que borrar.',
  ],
  median: ['mediana', 'El centro de las mediciones ordenadas, o p50: la petición típica.'],
  mean: [
    'promedio (media)',
    'La suma dividida entre el número de mediciones. Una sola petición muy lenta puede moverlo mucho.',
  ],
  longTail: ['cola larga', 'Unas pocas peticiones que tardan muchas veces más que la típica.'],
  tailSignature: ['firma de la cola', 'Los saltos del p50 al p90, al p95, al p99 y al máximo.'],
  compactDistribution: [
    'distribución compacta',
    'Aquella cuyas peticiones más lentas quedan cerca de la típica. Aun así puede ser lenta.',
  ],
  nearestRank: [
    'rango más cercano',
    'El método que redondea la posición hacia arriba y, por eso, siempre da una medición real. «Rango» es aquí la posición, no el máximo menos el mínimo.',
  ],
  inclusiveMethod: ['método inclusivo', 'Interpola entre mediciones y nunca se sale de los datos.'],
  exclusiveMethod: [
    'método exclusivo',
    'Trata las mediciones como parte de una población mayor y puede salirse de ellas.',
  ],
  linearInterpolation: ['interpolación lineal', 'Tomar un valor intermedio sobre la recta que une dos vecinos.'],
  extrapolation: ['extrapolación', 'Prolongar la recta entre dos mediciones más allá de la primera o de la última.'],
  measurement: ['medición', 'Un solo valor medido, como la duración de una petición.'],
  sample: [
    'muestra',
    'Un conjunto de mediciones tomadas de una población. Las herramientas de carga también llaman «sample» a cada medición.',
  ],
  population: ['población', 'Las peticiones de las que habla una cifra; por ejemplo, solo las exitosas.'],
  frequency: ['frecuencia', 'Cuántas mediciones tienen cierto valor o caen en cierta clase.'],
  cumulativeFrequency: [
    'frecuencia acumulada',
    'La suma de las frecuencias hasta cierto valor o cierta clase, con la suya incluida.',
  ],
  bucket: [
    'clase (intervalo de clase)',
    'Los valores comprendidos entre dos límites, de los que solo se guarda cuántos hay. Las herramientas de monitoreo la llaman «bucket».',
  ],
  groupedData: [
    'datos agrupados',
    'Datos expresados como clases con sus frecuencias. Con ellos, un percentil solo se puede estimar.',
  ],
  histogram: ['histograma', 'Recuentos de mediciones por clases. Dos con las mismas clases se pueden sumar.'],
  cumulativeCurve: [
    'curva acumulada',
    'Un gráfico que da, para cada tiempo, el porcentaje de peticiones que tardaron eso o menos. También se llama ojiva.',
  ],
  logScale: [
    'escala logarítmica',
    'Un eje en el que cada paso multiplica en vez de sumar: de 1 a 10 hay la misma distancia que de 10 a 100.',
  ],
  confidenceInterval: [
    'intervalo de confianza',
    'Un rango de valores calculado para que contenga el valor verdadero en, por ejemplo, 95 de cada 100 ejecuciones.',
  ],
  latency: [
    'latencia',
    'Una demora. Cada herramienta entiende una distinta, así que di dónde arranca y dónde para el reloj.',
  ],
  responseTime: [
    'tiempo de respuesta',
    'El tiempo desde que se envía una petición hasta el último byte de la respuesta.',
  ],
  timeToFirstByte: ['tiempo hasta el primer byte', 'El tiempo hasta que empieza a llegar la respuesta.'],
  roundTripTime: ['tiempo de ida y vuelta', 'Lo que tarda un paquete en llegar al servidor y volver.'],
  endpoint: [
    'endpoint',
    'Una dirección de un servicio que responde a peticiones, como la que devuelve los pedidos de una tienda.',
  ],
  serverError: [
    '5xx',
    'Una respuesta con un código de estado entre 500 y 599, con el que el servidor avisa de que falló.',
  ],
  fanOut: [
    'llamadas en paralelo (fan-out)',
    'Varias llamadas que una página hace a la vez. La página espera a la más lenta, así que sufre la cola más a menudo que una sola llamada.',
  ],
  benchmark: [
    'benchmark',
    'Una prueba breve con una carga fija, que da un throughput y unos percentiles para comparar.',
  ],
  k6: ['k6', 'Una herramienta de código abierto para pruebas de carga, que se escriben en JavaScript.'],
  jmeter: [
    'JMeter',
    'Una herramienta de código abierto de Apache para pruebas de carga, que suelen armarse en un editor gráfico.',
  ],
  prometheus: [
    'Prometheus',
    'Un sistema de monitoreo de código abierto. Guarda métricas a lo largo del tiempo; las duraciones, como recuentos por clases.',
  ],
  loadGenerator: ['generador de carga', 'El programa y la máquina que envían las peticiones de una prueba de carga.'],
  throughput: ['throughput (rendimiento)', 'El trabajo completado por segundo, no la carga configurada.'],
  errorRate: [
    'tasa de errores',
    'Todos los fallos, incluidos los tiempos de espera agotados y los cuerpos erróneos, divididos entre el total de peticiones.',
  ],
  utilisation: ['uso de recursos', 'La parte de un recurso que está ocupada.'],
  saturation: ['saturación', 'El estado en que el trabajo se acumula en una cola de espera ante un recurso.'],
  bottleneck: ['cuello de botella', 'El recurso que se satura primero y, por eso, limita el conjunto.'],
  headroom: ['margen', 'La carga que aún se podría añadir antes de la saturación.'],
  virtualUser: [
    'usuario virtual',
    'Una persona simulada que envía una petición, espera la respuesta, piensa y repite.',
  ],
  thinkTime: ['tiempo de reflexión', 'La pausa de un usuario entre una respuesta y la siguiente petición.'],
  transaction: ['transacción', 'Una acción del usuario, como pagar, que puede requerir varias peticiones.'],
  concurrency: ['concurrencia', 'Cuántos usuarios o peticiones están activos en el mismo instante.'],
  timeout: [
    'tiempo de espera agotado',
    'Una petición que el cliente dejó de esperar. Se cuenta aparte y nunca vale 0.',
  ],
  sli: ['indicador de nivel de servicio', 'Lo que se mide; por ejemplo, el p95 de las peticiones exitosas.'],
  slo: ['objetivo de nivel de servicio', 'La meta acordada para un indicador.'],
  errorBudget: [
    'presupuesto de errores',
    'El porcentaje de peticiones que puede incumplir un objetivo: el 5\u00a0%, si el objetivo es el 95\u00a0%.',
  ],
  baseline: ['línea base', 'Una ejecución anterior, medida del mismo modo, con la que comparar.'],
  timeWindow: ['ventana de tiempo', 'El tramo de tiempo cuyas peticiones entran en una cifra.'],
  coordinatedOmission: [
    'omisión coordinada',
    'Los usuarios que esperan respuesta envían menos durante una congelación del servidor, así que la congelación apenas se mide.',
  ],
  cumulativeSnapshot: [
    'instantánea acumulada',
    'Los totales desde el inicio de la ejecución hasta un momento dado. Al restar dos se obtiene el intervalo entre ellas.',
  ],
  counter: ['contador', 'Una métrica que solo crece, como las peticiones enviadas. Su ritmo dice más que su valor.'],
  gauge: ['medidor (gauge)', 'Una métrica que da un valor actual, como una temperatura. No hay que restarle nada.'],
  shipper: [
    'emisor (shipper)',
    'La parte del generador de carga que guarda sus métricas en una cola de espera y las envía, al margen de la carga.',
  ],
  batch: ['lote', 'Valores de métricas que se cierran y se envían juntos, con un mismo número de secuencia.'],
  acknowledgement: [
    'acuse de recibo',
    'La respuesta con la que el receptor confirma que guardó un lote. Si se pierde, el lote se reenvía.',
  ],
  retry: ['reintento', 'Un nuevo envío del mismo lote con el mismo número, para que la repetición se pueda reconocer.'],
  backoff: ['espera creciente (backoff)', 'Esperar más tras cada intento fallido, hasta un límite.'],
};
