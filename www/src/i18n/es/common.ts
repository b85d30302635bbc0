import type { Words } from '../en/widgets.ts';
import { pluralIn } from '../text.ts';
import { starting } from './starting.ts';

export const plural = pluralIn('es');

export const common: Words['common'] = {
  ms: 'ms',
  mean: 'Promedio',
  median: 'Mediana',
  min: 'Mínimo',
  max: 'Máximo',
  method: 'Método',
  percentile: 'Percentil',
  methods: { inclusive: 'Inclusivo', exclusive: 'Exclusivo', 'nearest-rank': 'Rango más cercano' },
  simulated: 'Datos simulados',
  requests: (count) => plural(count, { one: '# petición', other: '# peticiones' }),
  samples: (count) => plural(count, { one: '# medición', other: '# mediciones' }),
  quote: (text) => `«${text}»`,
  copy: 'Copiar',
  copied: 'Copiado',
  copyFailed: 'Selecciónalo y cópialo a mano',
  loading: starting.loading,
  badAttribute: (name, problem) => `No se aplicó el ajuste ${name}. ${problem}`,
};
