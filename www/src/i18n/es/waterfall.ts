import type { WaterfallWords } from '../en/waterfall.ts';

export const waterfall: WaterfallWords = {
  line: 'Una línea de curl -w, en segundos',
  phases: 'Fases de la petición',
  modelledPhases: 'Fases: modeladas, no medidas',
  dns: 'Consulta DNS',
  tcp: 'Conexión TCP',
  tls: 'Negociación TLS',
  waiting: 'Espera',
  download: 'Descarga',
  tools: 'Qué mostraría cada herramienta',
  roundTrip: 'Tiempo de ida y vuelta (ms)',
  connection: 'Conexión',
  new: 'Nueva',
  reused: 'Reutilizada',
  floor: 'Tiempo mínimo estimado hasta el primer byte:',
  modelled:
    'Esto es un modelo. TCP, TLS y la espera llevan una ida y vuelta cada uno; una conexión reutilizada se salta la preparación.',
  back: 'Volver a la medición',
  alreadyOpen: 'Esta petición no abrió una conexión, así que no se puede estimar su tiempo de ida y vuelta.',
};
