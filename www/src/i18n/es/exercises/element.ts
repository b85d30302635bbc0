// What the element says of any kind.
export const element = {
  check: 'Comprobar',
  another: 'Otro parecido',
  correct: '¡Correcto!',
  hint: 'Pista',
  solution: 'Solución',
  rounding: 'Basta con un decimal.',
  perSecond: 'por segundo',
  choose: 'Elige una opción. Esto no cuenta como intento.',
};
