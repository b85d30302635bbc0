import type { readingALoadTest as english } from '../../en/exercises/reading-a-load-test.ts';
import type { Facts } from '../../exercise-words.ts';
import { report } from '../report.ts';

const RUN =
  'أرسل اختبار {sent} طلب في {seconds} ثانية. عاد {replies200} منها بالرمز `200`، لكنّ {wrongBody} من هذه الردود في محتواها خطأ. وعاد {serverErrors} بالرمز `504`، وانتهت مهلة {timeouts} بعد {3} ثوانٍ.';
const WORKING =
  '`{wrongBody} + {serverErrors} + {timeouts} = {failed}\n({sent} − {failed}) ÷ {seconds} = {rate}\n{failed} ÷ {sent} = {share}%`';
const STEPS = 'الطلبات الفاشلة، ثم الإنتاجية، ثم معدل الأخطاء:';
const mistakes = {
  'counted-failures': 'احتسبت الطلبات الفاشلة. الإنتاجية للناجحة وحدها.',
  'only-5xx': 'احتسبت ردود `504` وحدها. انتهاء المهلة والمحتوى الخاطئ يُعدّان فشلًا أيضًا.',
};

const finding = ({ population, bottleneck }: Facts) => ({
  title: 'قدّم استنتاجك',
  question: [
    RUN,
    `جرى الاختبار في بيئة ما قبل الإنتاج، وعدد المستخدمين {users}. الوسيط {median} مللي ثانية، ${population === 'all' ? 'مع' : 'دون'} احتساب الأخطاء.`,
    'استخدام المعالج: التطبيق `{appCpu}%` (الذروة `{appPeak}%`)، قاعدة البيانات `{databaseCpu}%`، المولّد `{generatorCpu}%`. في طابور انتظار المجمّع: {waiting}.',
  ],
  labels: {
    throughput: 'إنتاجية لا تقل عن {throughputGoal} في الثانية',
    errors: 'الأخطاء دون `{errorGoal}%`',
    latency: 'وسيط الطلبات الناجحة دون {medianGoal} مللي ثانية',
    bottleneck: 'الاختناق',
    next: 'السؤال التالي',
  },
  choices: {
    ...report.verdicts,
    app: 'معالج التطبيق',
    database: 'معالج قاعدة البيانات',
    pool: 'مجمّع الاتصالات',
    generator: 'مولّد الحمل',
    'same-cpu': 'هل المعالج في هذه البيئة كما في الإنتاج؟',
    'same-pool': 'هل سعة المجمّع في هذه البيئة كما في الإنتاج؟',
    'more-generators': 'هل نعيد التشغيل بمولّدات أكثر؟',
    'more-users': 'هل نضاعف عدد المستخدمين؟',
  },
  mistakes: {
    ...mistakes,
    misjudged: 'الرقم في الجهة الأخرى من الحد. احتسب كل فشل، وما يساوي الحد ليس «دونه».',
    'can-be-judged': 'التشغيل صالح، وفيه كل ما يلزم للحكم على هذا الهدف.',
    'includes-errors': 'تدخل الأخطاء في هذا الوسيط، فليس هو وسيط الطلبات الناجحة.',
    'invalid-run': 'بلغ المولّد أقصى طاقته، فالتشغيل غير صالح.',
    'has-headroom': 'لدى هذا المورد هامش.',
    'no-queue': 'لم ينتظر المجمّعَ أي طلب.',
    'only-queues': 'هناك مورد بلغ حدّه، فلن يزيد المستخدمون الجدد إلا الطابور.',
    'other-resource': 'هذا سؤال عن مورد لم يكن هو الاختناق.',
  },
  hint: 'انظر إلى المولّد، ثم إلى طابور الانتظار، ثم إلى المعالجات. ما الذي يدخل في الوسيط؟',
  solution: [
    STEPS,
    WORKING,
    population === 'all' && 'الوسيط الذي تدخل فيه الأخطاء لا يصلح للحكم.',
    bottleneck === 'generator'
      ? 'إذا بلغ المولّد أقصى طاقته لم يُحسم أي هدف.'
      : 'الاختناق هو المورد الذي أمامه طابور، فإن لم يوجد فهو الذي لا هامش لديه.',
  ],
});

export const readingALoadTest: typeof english = {
  'judge-a-run': {
    title: 'الإنتاجية والأخطاء',
    question: [RUN],
    labels: { throughput: 'إنتاجية الطلبات الناجحة', errorRate: 'معدل الأخطاء' },
    mistakes: {
      ...mistakes,
      'trusted-200': 'الرد `200` الذي في محتواه خطأ يُعدّ فشلًا أيضًا.',
      'dropped-timeouts': 'أغفلت انتهاء المهلة، وهو فشل أيضًا.',
    },
    hint: 'اجمع أنواع الفشل الثلاثة أولًا. الباقي طلبات ناجحة.',
    solution: [STEPS, WORKING],
  },
  'report-a-finding': finding,
  'write-a-finding': (facts) => {
    const words = finding(facts);
    return {
      ...words,
      title: 'توصّل إلى استنتاج',
      choices: { ...words.choices, none: 'لا شيء منها' },
      mistakes: {
        ...words.mistakes,
        outranked: 'هذا المعالج مشغول فعلًا، لكن طابور الانتظار دليل أقوى من نسبة الاستخدام.',
        'missed-limit': 'هناك مورد بلغ حدّه. ابحث عن طابور انتظار، أو عن معالج استخدامه `{busyFrom}%` أو أكثر.',
      },
      solution: [
        ...words.solution,
        facts.bottleneck === 'none' &&
          'لا طابور هنا، واستخدام كل معالج دون `{busyFrom}%`، فالاختناق لم يظهر بعد، ويلزم لإظهاره حمل أكبر.',
      ],
    };
  },
};
