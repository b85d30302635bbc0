import type { Glossary } from '../en/glossary.ts';

export const glossary: Glossary = {
  percentile: [
    'percentil',
    'El valor que no supera cierta proporción de las muestras. El p95 deja fuera el 5 % más lento.',
  ],
  quartile: ['cuartil', 'Cada uno de los tres valores que parten las muestras ordenadas en cuartos: p25, p50 y p75.'],
  median: ['mediana', 'El centro de las muestras ordenadas, o p50: la petición típica.'],
  mean: ['promedio', 'La suma dividida entre el número de muestras. Una sola petición muy lenta puede moverlo mucho.'],
  longTail: ['cola larga', 'Unas pocas peticiones que tardan muchas veces más que la típica.'],
  tailSignature: ['firma de la cola', 'Los saltos del p50 al p90, al p95, al p99 y al máximo.'],
  compactDistribution: [
    'distribución compacta',
    'Aquella cuyas peticiones más lentas quedan cerca de la típica. Aun así puede ser lenta.',
  ],
  nearestRank: [
    'rango más cercano',
    'El método que redondea la posición hacia arriba y, por eso, siempre da una muestra real.',
  ],
  inclusiveMethod: ['método inclusivo', 'Interpola entre muestras y nunca se sale de los datos.'],
  exclusiveMethod: [
    'método exclusivo',
    'Trata las muestras como parte de una población mayor y puede salirse de ellas.',
  ],
  linearInterpolation: ['interpolación lineal', 'Tomar un valor intermedio sobre la recta que une dos vecinos.'],
  extrapolation: ['extrapolación', 'Prolongar la recta entre dos muestras más allá de la primera o de la última.'],
  sample: ['muestra', 'Una duración medida.'],
  population: ['población', 'Las peticiones de las que habla una cifra; por ejemplo, solo las correctas.'],
  histogram: ['histograma', 'Recuentos de muestras por tramos. Dos con los mismos tramos se pueden sumar.'],
  confidenceInterval: [
    'intervalo de confianza',
    'Un tramo calculado para que contenga el valor verdadero en, por ejemplo, 95 de cada 100 ejecuciones.',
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
  loadGenerator: ['generador de carga', 'El programa y la máquina que envían las peticiones de una prueba de carga.'],
  throughput: ['throughput', 'El trabajo completado por segundo, no la carga configurada.'],
  errorRate: [
    'tasa de errores',
    'Todos los fallos, con los tiempos agotados y los cuerpos erróneos, entre todas las peticiones.',
  ],
  utilisation: ['uso de recursos', 'La parte de un recurso que está ocupada.'],
  saturation: ['saturación', 'El estado en que el trabajo hace cola de espera ante un recurso.'],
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
  sli: ['indicador de nivel de servicio', 'Lo que se mide; por ejemplo, el p95 de las peticiones correctas.'],
  slo: ['objetivo de nivel de servicio', 'La meta acordada para un indicador.'],
  baseline: ['línea base', 'Una ejecución anterior, medida del mismo modo, con la que comparar.'],
  timeWindow: ['ventana de tiempo', 'El tramo de tiempo cuyas peticiones entran en una cifra.'],
  coordinatedOmission: [
    'omisión coordinada',
    'Los usuarios que esperan respuesta envían menos durante un atasco, así que el atasco apenas se mide.',
  ],
  cumulativeSnapshot: [
    'instantánea acumulada',
    'Los totales desde el inicio de la ejecución hasta un momento dado. Al restar dos se obtiene el intervalo entre ellas.',
  ],
  counter: ['contador', 'Una métrica que solo crece, como las peticiones enviadas. Su ritmo dice más que su valor.'],
  gauge: ['medidor (gauge)', 'Una métrica que da un valor actual, como una temperatura. No hay que restarle nada.'],
  shipper: [
    'emisor (shipper)',
    'La parte del generador de carga que encola sus métricas y las envía, al margen de la carga.',
  ],
  batch: ['lote', 'Muestras de métricas que se cierran y se envían juntas, con un mismo número de secuencia.'],
  acknowledgement: [
    'acuse de recibo',
    'La respuesta con la que el receptor confirma que guardó un lote. Si se pierde, el lote se reenvía.',
  ],
  retry: ['reintento', 'Un nuevo envío del mismo lote con el mismo número, para que la repetición se pueda reconocer.'],
  backoff: ['espera creciente (backoff)', 'Esperar más tras cada intento fallido, hasta un límite.'],
};
