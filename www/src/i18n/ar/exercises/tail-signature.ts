import { signatureTable } from '../../exercise-figures.ts';
import type { Kinds } from '../../exercise-words.ts';

const signatures = {
  title: 'اقرأ البصمات',
  question: [
    'كل مخطط بصمة خدمة واحدة، بالمللي ثانية. والهدف ألا يتجاوز `p95` حدّ {target} مللي ثانية.',
    'اعتبر الذيل طويلًا إذا بلغ `p99` ما يساوي {longFrom} أمثال `p50` على الأقل، أيًا كان الهدف.',
  ],
  labels: { first: 'الخدمة A', second: 'الخدمة B', third: 'الخدمة C' },
  choices: {
    compact: 'قليلة التشتت وتحقق الهدف',
    'compact-but-slow': 'قليلة التشتت لكنها بطيئة',
    'long-tail': 'ذات ذيل طويل',
  },
  mistakes: {
    'missed-tail': 'يبلغ `p99` هنا {longFrom} أمثال `p50` على الأقل، وهذا ذيل طويل.',
    'false-tail': 'لا يبلغ `p99` هنا {longFrom} أمثال `p50`. الشكل تحدده النسب لا السرعة.',
    'misread-target': 'الشكل صحيح. قارن الآن `p95` بالهدف.',
  },
  hint: 'اقسم `p99` على `p50` أولًا، ثم انظر إلى الهدف.',
  solution: [
    'الذيل طويل إذا كانت النسبة `p99 ÷ p50` لا تقل عن {longFrom}، أينما وقعت القفزة. وإلا فقارن `p95` بالهدف، وهو {target} مللي ثانية.',
    signatureTable('الخدمة'),
  ],
};

const samples = {
  title: 'هل تكفي القياسات؟',
  question: ['لديك قياسات مستقلة عددها {n}، وتريد أن يكون أبطؤها حدًا أعلى للمئين الحقيقي بثقة {95} في المئة.'],
  labels: { highest: 'أعلى مئين تكفي له' },
  choices: { none: 'لا شيء منها', p90: '`p90`', p95: '`p95`', p99: '`p99`' },
  mistakes: {
    'too-few-samples': 'القياسات قليلة: يسهل أن تقع كلها دون هذا المئين.',
    'too-cautious': 'قياساتك تكفي لأكثر من ذلك.',
  },
  hint: 'احتمال أن تقع القياسات كلها دون `p95` هو `{0.95}ⁿ`، ويجب ألا يتجاوز {5} في المئة.',
  solution: ['أقل عدد من القياسات لكل مئين:', '`p90: {p90}\np95: {p95}\np99: {p99}`'],
};

export const tailSignature = {
  'classify-signature': signatures,
  'enough-samples': samples,
  'read-signatures': { ...signatures, title: 'الشكل والسرعة' },
  'supported-percentile': {
    ...samples,
    title: 'لأي مئين تكفي القياسات؟',
    question: [
      'تكفي القياسات المستقلة لمئينٍ ما إذا كان أبطؤها حدًا أعلى لقيمته الحقيقية بثقة {95} في المئة.',
      'عدد القياسات في الاختبار A هو {n}. وعددها في الاختبار B هو {taken}، والمطلوب منه {p percentile}.',
    ],
    labels: {
      highest: 'أعلى مئين تكفي قياسات A لتقديره',
      risk: 'احتمال أن تقع قياسات B كلها دون {p percentile} الحقيقي',
      more: 'عدد ما ينقص الاختبار B من قياسات',
    },
    mistakes: {
      ...samples.mistakes,
      'gave-complement': 'هذا احتمال أن يقع فوقه قياس واحد على الأقل. اطرحه من {100}.',
      'gave-total': 'هذا هو العدد اللازم كله، ولديه منه {taken}.',
      'one-in-tail':
        'في هذا العدد طلب أبطأ واحد في المتوسط، وكثيرًا ما يخلو منه. يجب أن ينزل احتمال خلوّه إلى {5} في المئة.',
    },
    solution: [
      ...samples.solution,
      'احتمال أن يفوت الذيلُ الاختبارَ B، ثم القياسات التي تنقصه:',
      '`{fraction}^{taken} × {100} ≈ {risk figure}\n{needed} − {taken} = {more}`',
    ],
  },
} satisfies Kinds;
