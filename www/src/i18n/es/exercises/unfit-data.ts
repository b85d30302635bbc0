import type { unfitData as english } from '../../en/exercises/unfit-data.ts';

export const unfitData: typeof english = {
  'too-few-values': 'Este ejercicio necesita al menos cuatro latencias, sin contar los fallos ni los tiempos agotados.',
  'too-many-values':
    'Un ejercicio admite hasta diez mil valores. Con un archivo mayor, el creador de actividades hace una selección.',
  'too-close':
    'Estas latencias están demasiado juntas. Las respuestas se corrigen a la décima de milisegundo, así que casi cualquiera sería correcta. Revisa la unidad o usa datos más variados.',
  'over-an-hour': 'Una de estas latencias pasa de una hora. Revisa la unidad o bórrala.',
  'negative-answer':
    'Con estos datos, el método exclusivo deja este percentil por debajo de cero. Elige un percentil más alto u otro método.',
  'no-target': 'Indica el umbral, en ms.',
  'all-within':
    'Todas las peticiones quedan dentro de este umbral, así que todo el grupo tendría la misma respuesta. Elige uno más bajo.',
  'none-within':
    'Ninguna petición queda dentro de este umbral, así que todo el grupo tendría la misma respuesta. Elige uno más alto.',
  'other-kind': 'Solo percentile-by-hand, build-a-box y share-within-target admiten datos propios.',
};
