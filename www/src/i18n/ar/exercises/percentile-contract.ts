import { columns, REPORT_SUMS, reportTable } from '../../exercise-figures.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';
import { countedPercentile } from './counted-data.ts';

const flaw = ({ method }: Facts) => ({
  title: 'اكتشف الخلل',
  question: [
    'الطلبات: {total}. الناجحة: {ok}. الفاشلة: {failed}. التي انتهت مهلتها: {timeouts}.',
    'زمن استجابة الطلبات الناجحة بالمللي ثانية.',
    method !== '' && 'الطريقة: {method method}.',
    '`p50 = {p50}\np95 = {p95}\np99 = {p99}`',
  ],
  labels: { flaw: 'ما الخلل في هذا التقرير؟' },
  choices: {
    counts: 'الأعداد لا تطابق العدد الكلي',
    'no-method': 'الطريقة غير مذكورة',
    order: 'مئين أعلى قيمته أقل',
    'empty-as-zero': 'يعطي أرقامًا من دون قياسات',
    none: 'لا خلل فيه',
  },
  mistakes: {
    'counts-add-up': 'بل تطابقه، فمجموعها {total}.',
    'method-is-named': 'التقرير يذكر طريقته.',
    'in-order': 'لا تنخفض أي قيمة مع ارتفاع المئين.',
    'has-samples': 'القياسات موجودة، وعددها {ok}.',
    'missed-flaw': 'في التقرير خلل. اعرض عليه كل خيار.',
  },
  hint: 'اجمع الأعداد، وابحث عن الطريقة، واقرأ المئينات بالترتيب.',
  solution: [
    'التقرير السليم تطابق أعداده العدد الكلي، ويذكر طريقته، ولا تنخفض مئيناته. وغياب القياسات يعني غياب النتيجة، لا الصفر.',
    '`{ok} + {failed} + {timeouts} = {sum}`',
  ],
});

const windows = {
  title: 'ادمج نافذتين',
  question: [
    'في النافذة A طلبات عددها {fastCountA} بزمن {fastA} مللي ثانية، و{slowCountA} بزمن {slowA}. قيمة `p95` فيها {p95A}.',
    'وفي النافذة B طلبات عددها {fastCountB} بزمن {fastB}، و{slowCountB} بزمن {slowB}. قيمة `p95` فيها {p95B}.',
    'الحساب كله بطريقة الرتبة الأقرب.',
  ],
  labels: { value: 'قيمة `p95` للنافذتين معًا' },
  mistakes: {
    'averaged-p95s': 'أخذت متوسط قيمتَي `p95`، والمئينات لا يؤخذ متوسطها. ادمج القياسات.',
    'weighted-p95s': 'حتى المتوسط المرجّح ليس مئينًا. ادمج القياسات.',
    'one-window': 'هذه قيمة `p95` لنافذة واحدة فقط.',
  },
  hint: 'ضع الطلبات كلها في قائمة مرتّبة واحدة، وخذ القيمة التي رتبتها {95} في المئة من العدد الكلي.',
  solution: [],
};

export const percentileContract = {
  'find-the-flaw': flaw,
  'combine-windows': windows,
  'timeout-is-not-zero': {
    title: 'انتهاء المهلة ليس صفرًا',
    question: [
      'المهلة {limit} مللي ثانية، وعدد الطلبات التي انتهت مهلتها {timeouts}. نجحت البقية بهذه الأزمنة (مللي ثانية):',
      '`{values}`',
    ],
    labels: { median: 'وسيط الطلبات الناجحة', share: 'نسبة ما انتهت مهلته' },
    mistakes: {
      'timeout-as-zero': 'حسبت انتهاء المهلة صفرًا، فتبدو الخدمة أسرع كلما زاد فشلها.',
      'timeout-as-limit': 'حسبت ما انتهت مهلته بزمن {limit}، وهو ليس من الطلبات الناجحة.',
      'over-successes': 'اقسم على الطلبات كلها، ومنها ما انتهت مهلته.',
    },
    hint: 'ما انتهت مهلته يخرج من الوسيط ويدخل في العدد الكلي للطلبات.',
    solution: ['النسبة من الطلبات كلها، والوسيط من الناجحة وحدها.', '`{timeouts} ÷ {total} × {100} ≈ {share figure}`'],
  },
  'review-reports': (facts: Facts) => {
    const { choices, mistakes, hint, solution } = flaw(facts);
    return {
      title: 'راجع ثلاثة تقارير',
      question: [
        'في كل تقرير خلل واحد، أو لا خلل فيه. المئينات للطلبات الناجحة، بالمللي ثانية.',
        reportTable(facts, {
          report: 'التقرير',
          total: 'الطلبات',
          ok: 'الناجحة',
          failed: 'الفاشلة',
          timeouts: 'انتهت مهلتها',
          method: 'الطريقة',
        }),
      ],
      labels: { first: 'ما الخلل في التقرير A؟', second: 'ما الخلل في التقرير B؟', third: 'ما الخلل في التقرير C؟' },
      choices,
      mistakes: {
        ...mistakes,
        'counts-add-up': 'بل تطابقه: مجموع الأعداد الثلاثة هو عدد الطلبات.',
        'has-samples': 'فيه طلبات ناجحة، فالقياسات موجودة.',
      },
      hint,
      solution: [...solution.slice(0, 1), REPORT_SUMS],
    };
  },
  'merge-windows': (facts: Facts) => {
    const { labels, mistakes, solution } = countedPercentile(facts);
    return {
      title: 'مئين نافذتين معًا',
      question: [
        'عدد الطلبات في النافذة A هو {sizes[0]}، وقيمة `p95` فيها {own[0]} مللي ثانية. وعددها في النافذة B هو {sizes[1]}، وقيمة `p95` فيها {own[1]}. أوجد `p95` للنافذتين معًا. الحساب كله بطريقة الرتبة الأقرب.',
        columns(facts, { values: 'الزمن (مللي ثانية)', countsA: 'طلبات A', countsB: 'طلبات B' }),
      ],
      hint: 'التكرارات تُجمع. اجمع تكرارَي كل صف، ثم تابع التكرار المتجمع حتى يبلغ {95} في المئة من العدد الكلي.',
      solution: ['اجمع تكرارَي كل صف.', ...solution],
      labels: { ...labels, ...windows.labels },
      mistakes: { ...mistakes, ...windows.mistakes },
    };
  },
} satisfies Kinds;
