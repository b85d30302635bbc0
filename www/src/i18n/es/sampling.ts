import type { Words } from '../en/widgets.ts';

export const sampling: Words['sampling'] = {
  size: 'Muestras por tanda',
  again: 'Sacar otra tanda',
  from: 'Desde',
  to: 'Hasta',
  misses: 'No incluye el p99 real',
  range: (latest, least, most) => `Último p99: ${latest}. Estas tandas dan de ${least} a ${most}.`,
  truth: (time) => `El p99 real es ${time}.`,
  key: 'Arriba, la más reciente. Punto: p99 inclusivo. Barra: su intervalo del 95 %, en rojo si no toca la línea del p99 real. Un guion: faltan muestras para ese extremo.',
};
