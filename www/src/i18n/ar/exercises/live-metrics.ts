import type { liveMetrics as english } from '../../en/exercises/live-metrics.ts';
import { INTERVAL_FORMULAS, INTERVAL_SHARE, replyTable, snapshotTable } from '../../exercise-figures.ts';
import { SHIPPER_SETTINGS, type Facts } from '../../exercise-words.ts';
import { report } from '../report.ts';

const interval = {
  title: 'بين لقطتين',
  question: [
    'تعطي لقطتان تراكميتان عدد الطلبات ومجموع أزمنتها. ماذا حدث بينهما؟',
    'عند الثانية {timeA}: العدد {countA}، والمجموع {sumA} ث.',
    'عند الثانية {timeB}: العدد {countB}، والمجموع {sumB} ث.',
  ],
  labels: { rate: 'الطلبات', mean: 'المتوسط', p95: 'لحساب `p95` لهذه الفترة' },
  choices: {
    buckets: 'نطرح فئات المدرّج التكراري',
    difference: 'نطرح `p95` السابق من اللاحق',
    later: 'نأخذ `p95` اللاحق',
  },
  mistakes: {
    'whole-run': 'هذا يصف التشغيل كله حتى الآن. اطرح اللقطة السابقة.',
    'not-subtracted': 'العدد اللاحق يشمل السابق، فاطرحه منه.',
    'not-divided': 'هذا عدد طلبات الفترة. اقسمه على طولها.',
    'subtracted-quantiles': 'تُطرح الأعداد والمجاميع والفئات، أما المئينات فلا.',
  },
  hint: 'اطرح أولًا ثم اقسم. المجاميع بالثواني.',
  solution: ['المعدل، ثم المتوسط بالمللي ثانية:', INTERVAL_FORMULAS],
};

const shipper = ({ status }: Facts) => ({
  title: 'ماذا يفعل المرسِل؟',
  question: [
    `أرسل المرسِل الدفعة {seq} ${status ? 'فجاءه الرد {status plain}' : 'فلم يأته رد'}. تنتظر خلفها {waiting} دفعة، واستخدام المعالج الآن \`{cpu}%\`.`,
    '`maxPending = 24\nmaxCpuPercent = 90`',
  ],
  labels: { batch: 'هذه الدفعة', queue: 'الدفعات المنتظرة' },
  choices: {
    done: 'تُعدّ مسلَّمة',
    retry: 'يُعاد إرسالها بالرقم نفسه',
    renumber: 'يُعاد إرسالها برقم جديد',
    discard: 'تُهمَل',
    send: 'تُرسَل في دورها',
    hold: 'تُحجَز حتى يهدأ المعالج',
    trim: 'تُقلَّص إلى {24}',
    pause: 'يُوقَف الحمل ريثما تُرسَل',
  },
  mistakes: {
    'was-stored': 'الرد `2xx` يعني أن المستقبِل خزّنها.',
    'may-pass': 'قد يكون هذا العطل عابرًا، فتُحفَظ الدفعة.',
    'will-not-pass': 'هذا الرفض سيتكرر كما هو.',
    'not-acknowledged': 'لا يؤكد التسليم إلا الرد `2xx`.',
    'new-seq': 'برقم جديد قد تُخزَّن الدفعة مرتين.',
    'misread-gate': 'لا يتوقف الإرسال إلا إذا بلغ المعالج حدّه.',
    'soft-limit': 'تجاوز `maxPending` لا ينتج عنه إلا تحذير.',
    'load-waits': 'الحمل لا ينتظر مقاييسه أبدًا.',
  },
  hint: 'هل يمكن أن تُقبَل الدفعة نفسها لاحقًا؟ ثم قارن المعالج بحدّه.',
  solution: [
    'عند غياب الرد أو `429` أو `5xx` تُعاد الدفعة برقمها، وعند أي `4xx` آخر تُهمَل. أما البقية فتُحفَظ كلها، وتُرسَل ما دام المعالج دون حدّه.',
  ],
});

export const liveMetrics: typeof english = {
  'interval-rate': interval,
  'shipper-reply': shipper,
  'between-snapshots': ({ bucket }) => ({
    title: 'ماذا حدث في الفترة؟',
    question: [
      'هاتان لقطتان تراكميتان، وصفّهما الأخير فئة من المدرّج التكراري. أجب عن الفترة التي بينهما.',
      snapshotTable('عند الثانية', 'عدد الطلبات', 'مجموع الأزمنة (ث)', 'طلبات لم تتجاوز {edge} مللي ثانية'),
    ],
    labels: {
      ...interval.labels,
      share: 'نسبة ما لم يتجاوز {edge} مللي ثانية',
      p95: 'الهدف: ألا يتجاوز `p95` حدّ {target} مللي ثانية',
    },
    choices: report.verdicts,
    mistakes: {
      ...interval.mistakes,
      'gave-complement': 'هذه نسبة الطلبات التي استغرقت أكثر.',
      'bucket-decides':
        'قارن نسبة الفترة بـ{95} في المئة، تعرفْ هل تجاوز `p95` حدّ {edge} مللي ثانية. ثم انظر إلى الهدف.',
      'inside-bucket': 'لا تخبرك الفئة إلا في أي جهة من {edge} مللي ثانية يقع `p95`، والهدف في الجهة نفسها.',
    },
    hint: 'اطرح أولًا ثم اقسم. المجاميع بالثواني. تُطرح الفئة كأي عدد، أما المئين فلا.',
    solution: [
      ...interval.solution,
      'نسبة ما يقع في الفئة:',
      INTERVAL_SHARE,
      bucket === 0
        ? 'بلغت النسبة {95} في المئة، فلا يتجاوز `p95` حدّ {edge} مللي ثانية. الهدف الذي يساوي هذا الحد أو يزيد عليه تحقّق، وما دونه غير محسوم.'
        : 'لم تبلغ النسبة {95} في المئة، فيتجاوز `p95` حدّ {edge} مللي ثانية. الهدف الذي يساوي هذا الحد أو يقل عنه لم يتحقّق، وما فوقه غير محسوم.',
    ],
  }),
  'deliver-batches': (facts) => {
    const { choices, mistakes, solution } = shipper(facts);
    return {
      title: 'سلّم الدفعات',
      question: [
        'في طابور المرسِل {waiting} دفعة. هذه ردود الدفعات الثلاث الأولى عند أول محاولة، وكل محاولة أخرى في التشغيل ردّها `2xx`.',
        replyTable(facts, ['الدفعة', 'الرد'], 'لا رد'),
        SHIPPER_SETTINGS,
      ],
      labels: {
        first: 'الدفعة A',
        second: 'الدفعة B',
        third: 'الدفعة C',
        gate: 'الدفعات التي خلفها، ما دام استخدام المعالج {cpu} في المئة',
        stored: 'كم دفعة من أصل {waiting} تكون قد خُزّنت حين يفرغ الطابور؟',
      },
      choices,
      mistakes: {
        ...mistakes,
        'stored-too-many': 'هذا أكثر من الصواب. الدفعة المهمَلة لا تُخزَّن أبدًا، والمُعادة تُخزَّن مرة واحدة فقط.',
        'stored-too-few':
          'هذا أقل من الصواب. الدفعة المُعادة تصل في النهاية، والمحجوزة تُرسَل لاحقًا. لا تضيع إلا المهمَلة.',
      },
      hint: 'اسأل عن كل دفعة: هل خُزّنت؟ وإن لم تُخزَّن، فهل يمكن أن تُقبَل لاحقًا؟ ثم قارن المعالج بحدّه. لا تضيع دفعة بسبب أي من الحدّين.',
      solution: [
        'الرد `2xx` يعني أن الدفعة خُزّنت.',
        ...solution,
        'لا ينقص في النهاية إلا الدفعات المهمَلة:',
        '`{waiting} − {discarded} = {stored}`',
      ],
    };
  },
};
