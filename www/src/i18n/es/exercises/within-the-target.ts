import type { withinTheTarget as english } from '../../en/exercises/within-the-target.ts';
import { listed } from '../../exercise-own-data.ts';
import { unsuccessful } from '../../exercise-share.ts';
import { origin } from './origin.ts';

const LOST = {
  timeouts: { one: 'Un tiempo agotado', many: 'los tiempos agotados', the: 'Los tiempos agotados' },
  failures: { one: 'Una petición fallida', many: 'los fallos', the: 'Los fallos' },
  both: {
    one: 'Un fallo o un tiempo agotado',
    many: 'los fallos y los tiempos agotados',
    the: 'Los fallos y los tiempos agotados',
  },
};

export const withinTheTarget: typeof english = {
  'share-within-target': (facts) => {
    const { which, all } = unsuccessful(facts);
    const lost = LOST[which ?? 'timeouts'];
    return {
      title: '¿Cuántas quedan dentro del umbral?',
      question: [
        'El umbral es de {target} ms, y una petición queda dentro si no tarda más. Estas son las peticiones exitosas, en ms:',
        `\`${listed(facts, 'values')}\``,
        Boolean(facts.failures) && 'Peticiones que fallaron y, por tanto, quedan fuera del umbral: {failures}.',
        facts.timeouts !== 0 &&
          (facts.origin
            ? 'Peticiones que agotaron el tiempo de espera y, por tanto, quedan fuera del umbral: {timeouts}.'
            : 'Peticiones que agotaron el tiempo de espera, mucho mayor que el umbral: {timeouts}.'),
        origin(facts),
      ],
      labels: { share: 'Proporción de todas las peticiones que queda dentro del umbral' },
      mistakes: {
        'dropped-timeouts': `Esa es la proporción entre las exitosas. ${lost.one} también queda fuera del umbral, así que entra en el total.`,
        'gave-complement': 'Esa es la proporción que queda fuera del umbral.',
        'timeouts-within': facts.origin
          ? `Contaste ${lost.many} como si quedaran dentro del umbral, pero solo una petición exitosa puede quedar dentro.`
          : 'Contaste los tiempos agotados como si quedaran dentro del umbral, pero tardaron más.',
        'left-out-tie': 'Una petición de exactamente {target} ms queda dentro del umbral.',
        'gave-count': 'Esas son las que quedan dentro. Divide entre el total de peticiones y multiplica por {100}.',
      },
      hint: which
        ? `Cuenta las exitosas de {target} ms o menos. Divide entre el total, incluidos ${lost.many}.`
        : 'Cuenta las peticiones de {target} ms o menos y divide entre el total.',
      solution: [
        which
          ? `De las {ok} exitosas, {within} tardaron {target} ms o menos. ${lost.the} solo cuentan en el total:`
          : 'Peticiones que tardaron {target} ms o menos: {within} de {ok}.',
        `\`{within} ÷ ${all} × {100} ≈ {share figure}\``,
      ],
    };
  },
  'fan-out': {
    title: 'Una página, muchas llamadas',
    question: [
      'Una página hace {calls} llamadas a la vez y las espera todas. El {slowShare}\u00a0% de las llamadas son lentas, cada una con independencia de las demás.',
    ],
    labels: { pages: 'Páginas con al menos una llamada lenta' },
    mistakes: {
      'same-share': 'Esa es la proporción de llamadas. Una página tiene {calls} ocasiones de toparse con una lenta.',
      'gave-complement': 'Esa es la proporción de páginas sin ninguna llamada lenta. Réstala de {100}.',
      'added-shares':
        'Sumaste las probabilidades, y así una página con dos llamadas lentas cuenta dos veces. Parte de la probabilidad de que todas sean rápidas.',
    },
    hint: 'Una llamada es rápida con probabilidad {fast}. ¿Cuál es la probabilidad de que lo sean las {calls}?',
    solution: [
      'Todas las llamadas son rápidas con probabilidad {fast} elevado a {calls}. Las demás páginas tienen alguna lenta:',
      '`({1} − {fast}^{calls}) × {100} ≈ {pages figure}`',
    ],
  },
};
