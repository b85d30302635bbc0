import { originLine } from '../../exercise-own-data.ts';

export const origin = originLine({
  sample: 'Es una muestra de {sampleSize} mediciones, de un total de {listSize}.',
  varied: 'Estos valores son una adaptación de los datos de tu docente, para que tengas tus propios números.',
  rounded: 'Los tiempos están redondeados: úsalos tal como aparecen.',
});
