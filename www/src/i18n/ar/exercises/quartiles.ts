import type { quartiles as english } from '../../en/exercises/quartiles.ts';
import { quartileFormulas } from '../../exercise-figures.ts';

const RULES: Record<string, string> = {
  halves:
    'استخدم قاعدة النصفين: `Q1` وسيط النصف الأدنى، و`Q3` وسيط النصف الأعلى. وإذا كان عدد القيم فرديًا فلا تدخل القيمة الوسطى في أي منهما.',
  inclusive: 'استخدم الطريقة الشاملة: الرتبة `{1} + f × (n − {1})`، مع الاستيفاء الخطي.',
  exclusive: 'استخدم الطريقة الحصرية: الرتبة `f × (n + {1})`، مع الاستيفاء الخطي.',
  'nearest-rank': 'استخدم طريقة الرتبة الأقرب: الرتبة `f × n` مقرّبةً إلى الأعلى.',
};

export const quartiles: typeof english = {
  'find-the-quartiles': (facts) => ({
    title: 'أوجد الرُّبَيعين',
    question: [
      'احسب `Q1` و`Q3` والمدى الربعي لأزمنة الاستجابة التالية، وهي بالمللي ثانية.',
      '`{values}`',
      String(RULES[String(facts.convention)]),
    ],
    labels: { q1: 'الرُّبَيع الأول `Q1`', q3: 'الرُّبَيع الثالث `Q3`', iqr: 'المدى الربعي' },
    mistakes: {
      unsorted: 'هذا ناتج القائمة كما وردت. رتّبها أولًا.',
      'gave-position': 'هذه رتبة الرُّبَيع. بقي أن تقرأ القيمة التي عندها.',
      'other-convention': 'هذا ناتج طريقة أخرى. استخدم الطريقة المذكورة في السؤال.',
      'gave-range': 'هذا هو المدى، من أصغر قيمة إلى أكبر قيمة. أما المدى الربعي فهو `Q3 − Q1`.',
    },
    hint: 'رتّب القيم أولًا. يقع `Q1` عند ربع القائمة، أي `f = {0.25}`، ويقع `Q3` عند ثلاثة أرباعها، أي `f = {0.75}`.',
    solution: [
      'رتّب القيم:',
      '`{sorted}`',
      facts.convention === 'halves'
        ? 'اقسمها نصفين، وخذ وسيط كل نصف:'
        : 'رتبة `Q1` هي {positions[0]}، ورتبة `Q3` هي {positions[1]}.',
      facts.convention === 'halves' && '`{lowerHalf}\n{upperHalf}`',
      quartileFormulas(facts),
    ],
  }),
};
