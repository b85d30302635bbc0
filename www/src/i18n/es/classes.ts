import type { ClassesWords } from '../en/classes.ts';

export const classes: ClassesWords = {
  examples: { 'long-tail': 'Cola larga', 'all-alike': 'Todas iguales' },
  figures: { estimate: 'p95 estimado', truth: 'p95 real', error: 'Error' },
  lanes: { counts: 'Peticiones por clase', assumed: 'Repartidas por igual', real: 'Como fueron en realidad' },
  summary: (estimate, truth) =>
    `Las peticiones, contadas por clases. Repartidas por igual en cada una, dan un p95 de ${estimate}. El p95 real es ${truth}.`,
  key: 'El área de cada barra indica su frecuencia. Cada punto pequeño es una petición, y el grande es el p95, por rango más cercano. Su clase está sombreada.',
  certain: (low, high) => `Lo único seguro: el p95 es mayor que ${low} y no pasa de ${high}\u00a0ms.`,
  goal: (target) => `Objetivo: que el p95 no pase de ${target}\u00a0ms`,
  verdicts: {
    met: 'Toda la clase queda dentro del objetivo, así que los recuentos lo demuestran.',
    missed: 'Toda la clase supera el objetivo, así que los recuentos lo demuestran.',
    undecided: 'El objetivo cae dentro de la clase, así que los recuentos no permiten saberlo.',
  },
  misleads: 'Confiar en la estimación daría un veredicto equivocado.',
  edge: (letter) => `Límite ${letter}`,
  inMs: 'Los límites y el objetivo, en ms',
  offAxis: (last) => `La última clase termina en ${last}, así que este límite no se usa.`,
  putBack: 'Restablecer los límites',
  countedAs: 'Las mismas peticiones, contadas como',
  forms: { values: 'Valores', classes: 'Clases', prometheus: 'Prometheus' },
  byValue:
    'Cuenta cada valor y acumula las frecuencias. De una tabla larga solo se ven los extremos y las filas cercanas al p95.',
  valueHeading: 'Valor (ms)',
  exactly: (time) => `El primer valor cuya frecuencia acumulada la alcanza es ${time}. Este p95 es exacto.`,
  onAnEdge: 'Una petición que cae justo en un límite cuenta en la clase que termina ahí, como en Prometheus.',
  lines: 'Una línea por clase',
  aboutLines:
    'Cada línea es una frecuencia acumulada: las peticiones que no pasaron de su límite, dado en segundos. «le» significa «menor o igual», y +Inf las cuenta todas.',
};
