import type { ExerciseWords } from '../../en/exercises/index.ts';
import type { AllKinds } from '../../exercise-words.ts';
import { computingPercentiles } from './computing-percentiles.ts';
import { countedData } from './counted-data.ts';
import { drawing, drawnKinds } from './drawn.ts';
import { element } from './element.ts';
import { liveMetrics } from './live-metrics.ts';
import { meanVsPercentiles } from './mean-vs-percentiles.ts';
import { measuringAnEndpoint } from './measuring-an-endpoint.ts';
import { mistakeNames } from './mistake-names.ts';
import { percentileContract } from './percentile-contract.ts';
import { quartiles } from './quartiles.ts';
import { readingALoadTest } from './reading-a-load-test.ts';
import { responseTime } from './response-time.ts';
import { tailSignature } from './tail-signature.ts';
import { unfitData } from './unfit-data.ts';
import { withinTheTarget } from './within-the-target.ts';

const kinds: AllKinds = {
  ...drawnKinds,
  ...meanVsPercentiles,
  ...computingPercentiles,
  ...quartiles,
  ...tailSignature,
  ...countedData,
  ...withinTheTarget,
  ...percentileContract,
  ...responseTime,
  ...readingALoadTest,
  ...liveMetrics,
  ...measuringAnEndpoint,
};

export const exercises: ExerciseWords = {
  kinds,
  ...element,
  drawing,
  mistakeNames,
  unfitData,
  mistakes: {
    unreadable: 'Escribe un solo número, de {0} en adelante, en la unidad que se pide. Esto no cuenta como intento.',
    'wrong-unit': 'Confundiste segundos y milisegundos: un segundo son mil ms.',
    'gave-fraction': 'Eso es una fracción. Multiplícala por {100} para obtener el porcentaje.',
    'missing-decimal': 'Casi, pero aquí no basta con un número entero. Da un decimal.',
    'missing-mark': 'Los dígitos están bien, pero falta el separador decimal.',
    'no-interpolation': 'La posición cae entre dos valores y tomaste uno de ellos. Interpola entre los dos.',
    'rounded-down':
      'Eso sale de redondear la posición hacia abajo. El rango más cercano siempre redondea hacia arriba, por pequeña que sea la parte decimal.',
    'school-convention':
      'Eso es lo que da una regla escolar, que promedia dos valores vecinos. Usa el método que se pide aquí.',
    'used-halves':
      'Eso es lo que da la regla de las mitades, con la mediana de cada mitad. El enunciado pide otro método: parte de su posición.',
    'used-averaged':
      'Eso es lo que da la regla del promediado: redondea la posición hacia arriba o, si es entera, promedia dos valores vecinos. El enunciado pide otra regla.',
    'too-high': 'Tu cifra es demasiado alta. Repasa cada paso.',
    'too-low': 'Tu cifra es demasiado baja. Repasa cada paso.',
  },
};
