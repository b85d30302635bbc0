import type { meanVsPercentiles as english } from '../../en/exercises/mean-vs-percentiles.ts';
import { SLOWER_REQUESTS } from '../../exercise-figures.ts';
import { FIGURE_CHOICES } from '../../exercise-words.ts';

const sentences = {
  title: 'قلها بكلام بسيط',
  question: [
    'اشرح هذا التشغيل لمديرك. الأزمنة بالمللي ثانية، ومتوسطها {mean} وأكبر قيمة فيها {max}.',
    '`p50 = {p50}\np90 = {p90}\np95 = {p95}\np99 = {p99}`',
  ],
  labels: {
    typical: 'نصف الطلبات لا يتجاوز زمنه…',
    oneIn20: 'طلب واحد فقط من كل عشرين يتجاوز زمنه…',
    oneIn100: 'طلب واحد فقط من كل مئة يتجاوز زمنه…',
  },
  choices: FIGURE_CHOICES,
  mistakes: {
    'gave-mean': 'هذا هو المتوسط، وهو لا يخبرك كم طلبًا كان أبطأ منه.',
    'gave-max': 'هذه أكبر قيمة: لم يتجاوزها أي طلب.',
    'other-share': 'هذا المئين يترك فوقه نسبة أخرى من الطلبات.',
  },
  hint: 'حوّل الكسر إلى نسبة مئوية، ثم اطرحها من مئة.',
  solution: ['يترك `p50` نصف الطلبات فوقه. ويترك `p95` خمسة في المئة، أي واحدًا من عشرين. ويترك `p99` واحدًا من مئة.'],
};

export const meanVsPercentiles: typeof english = {
  'say-a-percentile': sentences,
  'median-and-mean': ({ lower, upper }) => ({
    title: 'الوسيط والمتوسط',
    question: ['احسب الوسيط والمتوسط لأزمنة الاستجابة التالية، وهي بالمللي ثانية.', '`{values}`'],
    labels: { median: 'الوسيط', mean: 'المتوسط' },
    mistakes: {
      'gave-mean': 'هذا هو المتوسط. أما الوسيط فهو منتصف القائمة المرتّبة.',
      unsorted: 'هذا منتصف القائمة كما وردت. رتّبها أولًا.',
      'wrong-index': 'هذه القيمة بجوار المنتصف. إذا كان عدد القيم زوجيًا فخذ متوسط القيمتين الوسطيين.',
      'gave-median': 'هذا هو الوسيط. أما المتوسط فتُجمع له القيم كلها.',
      'gave-sum': 'هذا هو المجموع. بقي أن تقسمه على عدد القيم.',
      'dropped-outlier': 'أسقطت أبطأ طلب، وهو يُحسب أيضًا.',
    },
    hint: 'للوسيط رتّب القيم وخذ منتصفها. وللمتوسط اجمعها واقسم على {n}.',
    solution: [
      'الوسيط هو منتصف القائمة المرتّبة: {median ms}.',
      '`{sorted}`',
      lower !== upper && '`({lower} + {upper}) ÷ {2} = {median}`',
      'المتوسط هو المجموع مقسومًا على العدد:',
      '`{sum} ÷ {n} ≈ {mean figure}`',
    ],
  }),
  'explain-a-run': (facts) => {
    const [slowerThan, within] = [String(facts.slowerThan), String(facts.within)];
    return {
      ...sentences,
      title: 'اشرحه لمديرك',
      labels: {
        figure: facts.about === 'p50' ? sentences.labels.typical : 'طلب واحد فقط من كل {oneIn} يتجاوز زمنه…',
        slower: `من كل {requests} طلب، كم طلبًا تقريبًا يتجاوز زمنه {${slowerThan}} مللي ثانية؟`,
        share: `نسبة الطلبات التي لا يتجاوز زمنها {${within}} مللي ثانية`,
      },
      mistakes: {
        ...sentences.mistakes,
        'gave-faster': 'هذه هي الطلبات التي لا تتجاوز هذا الزمن. أما الأبطأ فهي البقية.',
        'gave-share': 'هذه هي النسبة المئوية. احسب ما تساويه من {requests} طلب.',
        'gave-complement': 'هذه نسبة الطلبات التي تستغرق أكثر.',
      },
      hint: 'ابحث عن الزمن في الملخص. العدد الذي يلي `p` هو النسبة المئوية للطلبات التي لا تتجاوزه، والبقية تستغرق أكثر.',
      solution: [
        'يترك `{about}` فوقه {above} في المئة من الطلبات، أي واحدًا من كل {oneIn}.',
        `الزمن {${within}} هو \`{within}\`، فلا يتجاوزه {share} في المئة من الطلبات.`,
        `والزمن {${slowerThan}} هو \`{slowerThan}\`، فيتجاوزه {slowerShare} في المئة منها:`,
        SLOWER_REQUESTS,
      ],
    };
  },
};
