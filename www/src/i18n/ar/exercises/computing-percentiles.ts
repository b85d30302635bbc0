import type { Method } from '../../../engine/private.ts';
import type { computingPercentiles as english } from '../../en/exercises/computing-percentiles.ts';
import { listed } from '../../exercise-own-data.ts';
import { CALL_CHOICES } from '../../exercise-words.ts';
import { origin } from './origin.ts';

const POSITIONS = {
  inclusive: '`{1} + f × (n − {1})`',
  exclusive: '`f × (n + {1})`',
  'nearest-rank': '`f × n` وقرّبها إلى الأعلى',
};

export const computingPercentiles: typeof english = {
  'percentile-by-hand': (facts) => ({
    title: 'احسب مئينًا بيدك',
    question: [
      'احسب {p percentile} لأزمنة الاستجابة التالية، وهي بالمللي ثانية. الطريقة: {method method}.',
      `\`${listed(facts, 'values')}\``,
      origin(facts),
    ],
    labels: { value: '{p percentile}' },
    mistakes: {
      'other-method': 'هذا ناتج طريقة أخرى. راجع صيغة الرتبة، وهل في هذه الطريقة استيفاء.',
      'stopped-at-end':
        'رتبتك صحيحة، وهي تقع بعد القيمة الأخيرة. لكن الطريقة الحصرية لا تتوقف هناك: يمتد الخط المار بآخر قيمتين، فتابِعه حتى تلك الرتبة.',
      'gave-mean': 'هذا هو المتوسط. أما المئين فيؤخذ من رتبة في القائمة المرتّبة.',
      unsorted: 'الرتبة صحيحة، لكنك لم ترتّب القيم أولًا.',
      'wrong-index': 'ابتعدت رتبة واحدة. يبدأ عدّ الرتب من الواحد، ولا تُقرَّب الرتبة إلى الأدنى أبدًا.',
    },
    hint: `رتّب القيم ثم احسب الرتبة ${POSITIONS[facts.method as Method]}، حيث f رقم المئين مقسومًا على {100}، وn عدد القيم.`,
    solution: [],
  }),
  'which-call': {
    title: 'أيّ استدعاء؟',
    question: [
      'تريد {p percentile} بالطريقة الشاملة لهذه الأزمنة، وهي بالمللي ثانية، من وحدة `statistics` في Python.',
      '`{values}`',
    ],
    labels: { call: 'الاستدعاء', value: 'ما يعيده' },
    choices: CALL_CHOICES,
    mistakes: {
      'wrong-index': 'هذا هو المئين التالي: Python تعدّ من الصفر.',
      'other-method': 'هذه هي الطريقة الحصرية، وهي الافتراضية في Python.',
      'wrong-cuts': 'من دون `n=100` لا تحصل إلا على الرُّبَيعات الثلاثة.',
    },
    hint: 'في القائمة تسع وتسعون نقطة قطع، وفهرس `p1` هو الصفر.',
    solution: ['حدّد الطريقة. Python تعدّ من الصفر، ففهرس {p percentile} هو {index}.'],
  },
};
