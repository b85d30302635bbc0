import type { Words } from '../en/widgets.ts';

export const load: Words['load'] = {
  terms: (service, timeout, length) =>
    `Cada petición ocupa una conexión ${service}\u00a0ms en promedio, y falla si espera ${timeout}\u00a0s sin conseguirla. Cada prueba dura ${length}\u00a0s.`,
  users: 'Usuarios virtuales',
  think: 'Tiempo de reflexión (s)',
  pool: 'Conexiones del pool',
  law: 'Peticiones por segundo × (tiempo de respuesta promedio + tiempo de reflexión) ≈ usuarios. Los tiempos van en segundos, y los fallos también cuentan.',
  stall: (from, to) => `Congelar el servidor del segundo ${from} al ${to}`,
  stallTerms:
    'La misma pausa, medida dos veces sin límite de espera. Las llegadas constantes mantienen el ritmo habitual de los usuarios, haya respuesta o no.',
  rate: 'Peticiones por segundo',
};
