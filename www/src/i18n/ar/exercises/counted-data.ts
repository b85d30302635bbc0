import type { countedData as english } from '../../en/exercises/counted-data.ts';
import { classes, columns, GROUPED_FORMULA, rankFormula } from '../../exercise-figures.ts';
import type { Facts } from '../../exercise-words.ts';

const HEADINGS = { values: 'الزمن (مللي ثانية)', counts: 'عدد الطلبات', totals: 'التكرار المتجمع الصاعد' };

const classTable = (facts: Facts, headings: Record<string, string>) =>
  classes(facts, 'الفئة (مللي ثانية)', (low, high) => `من ${low} إلى ${high}`, headings);

export const countedPercentile = (facts: Facts) => ({
  title: 'مئين من جدول تكراري',
  question: [
    'يبيّن الجدول كم طلبًا استغرق كل زمن. أوجد {p percentile} بطريقة الرتبة الأقرب.',
    columns(facts, { values: HEADINGS.values, counts: HEADINGS.counts }),
  ],
  labels: {
    position: 'رتبته بين الطلبات كلها',
    value: 'قيمة {p percentile}',
    atOrBelow: 'عدد الطلبات التي لم تتجاوز هذا الزمن',
  },
  mistakes: {
    'counted-rows': 'عددت الصفوف، لكن `n` هو عدد الطلبات. اجمع التكرارات.',
    'not-rounded-up': 'في طريقة الرتبة الأقرب تُقرَّب الرتبة إلى الأعلى، إلى عدد صحيح.',
    'ignored-counts':
      'هذا هو الناتج لو كان كل صف طلبًا واحدًا. لكن الصف يمثّل من الطلبات بقدر تكراره، فاعتمد على التكرار المتجمع.',
    'row-too-early': 'عند هذا الصف لم يبلغ التكرار المتجمع بعدُ {p} في المئة من الطلبات.',
    'row-too-late': 'يبلغ التكرار المتجمع {p} في المئة من الطلبات في صف قبل هذا.',
    'gave-position': 'هذه هي الرتبة. اقرأ الزمن في الصف الذي تقع فيه.',
    'own-count': 'هذا تكرار الصف وحده. أضف إليه كل الطلبات الأسرع.',
    'left-out-row':
      'ينقص هذا المجموعَ صفٌّ واحد: فهو يعدّ الطلبات الأسرع من {p percentile} وحدها. ابحث عن الصف الذي يقع فيه {p percentile}، وأدخله في المجموع.',
    'other-row': 'هذا هو التكرار المتجمع لصف آخر. ابحث أولًا عن الصف الذي يقع فيه {p percentile}.',
    'stopped-at-position': 'هذه هي الرتبة. بقية طلبات صفّها استغرقت الزمن نفسه، فتُحسب أيضًا.',
  },
  hint: 'اكتب التكرار المتجمع بجانب كل صف، ثم ابحث عن أول صف يبلغ فيه `f × n` مقرّبًا إلى الأعلى.',
  solution: [
    columns(facts, HEADINGS),
    'عدد الطلبات {n}، فالرتبة:',
    rankFormula(facts),
    'أول تكرار متجمع يبلغها هو {atOrBelow}، في صف {value} مللي ثانية.',
  ],
});

export const countedData: typeof english = {
  'counted-percentile': countedPercentile,
  'grouped-percentile': (facts) => ({
    title: 'مئين من بيانات مبوبة',
    question: [
      'لم يُحفظ إلا هذه التكرارات. قدّر {p percentile} بافتراض أن الطلبات موزعة بانتظام داخل كل فئة.',
      classTable(facts, { counts: HEADINGS.counts }),
    ],
    labels: { value: 'تقدير {p percentile}' },
    mistakes: {
      'gave-midpoint': 'هذا مركز الفئة الصحيحة. احسب أين تقع الرتبة داخلها.',
      'gave-edge': 'هذا أحد حدَّي الفئة الصحيحة، والتقدير يقع داخلها.',
      'n-plus-one': 'استخدمت `n + {1}`. الرتبة في البيانات المبوبة هي `f × n` فقط.',
      'over-running-total': 'قسمت على تكرار متجمع. اقسم على تكرار الفئة نفسها.',
      'left-out-edge': 'هذه هي المسافة داخل الفئة. أضف إليها حدّها الأدنى.',
      'gave-position': 'هذه هي الرتبة. ابحث الآن عن فئتها، ثم عن موضعها داخل الفئة.',
    },
    hint: 'ابحث عن أول فئة يبلغ تكرارها المتجمع `f × n`. ثم استخدم `L + (f × n − F) / m × w`، حيث `L` حدّها الأدنى، و`F` التكرار المتجمع قبلها، و`m` تكرارها، و`w` طولها.',
    solution: [
      classTable(facts, { counts: HEADINGS.counts, totals: HEADINGS.totals }),
      'الرتبة `{fraction} × {n} = {position}`، وتقع في الفئة من {low} إلى {high}. تكرار هذه الفئة {count}، والتكرار المتجمع قبلها {before}.',
      GROUPED_FORMULA,
      'هذا تقدير. والمؤكد فقط أن {p percentile} يقع بين {low} و{high} مللي ثانية.',
    ],
  }),
};
