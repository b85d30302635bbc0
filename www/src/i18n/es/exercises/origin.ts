import { originLine } from '../../exercise-own-data.ts';

export const origin = originLine({
  sample: 'Es una muestra de los datos de tu docente.',
  varied: 'Estos valores son una adaptación de los datos de tu docente, para que tengas tus propios números.',
  rounded: 'Los tiempos están redondeados: úsalos tal como aparecen.',
});
