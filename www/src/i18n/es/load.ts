import type { LoadWords } from '../en/load.ts';

export const load: LoadWords = {
  terms: (service, timeout, length) =>
    `Cada petición ocupa una conexión ${service}\u00a0ms en promedio, y falla si espera ${timeout}\u00a0s sin conseguirla. Cada prueba dura ${length}\u00a0s.`,
  users: 'Usuarios virtuales',
  think: 'Tiempo de reflexión (s)',
  pool: 'Conexiones del pool',
  law: 'Peticiones por segundo × (tiempo de respuesta promedio + tiempo de reflexión) ≈ usuarios. Los tiempos van en segundos, y los fallos también cuentan.',
  stall: (from, to) => `Congelar el servidor del segundo ${from} al ${to}`,
  stallTerms:
    'La misma congelación, medida dos veces sin límite de espera. Las llegadas constantes envían cada petición cuando la habrían enviado los usuarios sin la congelación, haya respuesta o no.',
  sentInStall: 'Enviadas durante la congelación',
  usualP95: (ms) => `Sin la congelación, el p95 es de ${ms}.`,
  stallHides:
    'El p95 de los usuarios que esperan la esconde: cada uno la sufre como mucho en una petición, y eso no llega a 1 de cada 20.',
  stallShows:
    'Aquí el p95 de los usuarios que esperan también la muestra, y hasta puede ser el mayor. Con mucha cola de espera o mucho tiempo de reflexión envían tan poco que una petición lenta por usuario ya es 1 de cada 20, o más.',
};
