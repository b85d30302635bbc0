import type { withinTheTarget as english } from '../../en/exercises/within-the-target.ts';
import { listed } from '../../exercise-own-data.ts';
import { unsuccessful } from '../../exercise-share.ts';
import { origin } from './origin.ts';

const LOST = { timeouts: 'ما انتهت مهلته', failures: 'ما فشل', both: 'ما فشل أو انتهت مهلته' };

export const withinTheTarget: typeof english = {
  'share-within-target': (facts) => {
    const { which, all } = unsuccessful(facts);
    const lost = LOST[which ?? 'timeouts'];
    return {
      title: 'كم طلبًا ضمن العتبة؟',
      question: [
        'العتبة {target} مللي ثانية، والطلب ضمنها إذا لم يتجاوزها. هذه أزمنة الطلبات الناجحة بالمللي ثانية:',
        `\`${listed(facts, 'values')}\``,
        Boolean(facts.failures) && 'وعدد الطلبات التي فشلت {failures}، وهي خارج العتبة.',
        facts.timeouts !== 0 &&
          (facts.origin
            ? 'وعدد الطلبات التي انتهت مهلتها {timeouts}، وهي خارج العتبة.'
            : 'وعدد الطلبات التي انتهت مهلتها {timeouts}، والمهلة أطول من العتبة بكثير.'),
        origin(facts),
      ],
      labels: { share: 'نسبة ما جاء ضمن العتبة من الطلبات كلها' },
      mistakes: {
        'dropped-timeouts': `هذه نسبة من الطلبات الناجحة وحدها. ${lost} خارج العتبة أيضًا، فيدخل في العدد الكلي.`,
        'gave-complement': 'هذه نسبة الطلبات التي خرجت عن العتبة.',
        'timeouts-within': facts.origin
          ? `حسبت ${lost} ضمن العتبة، ولا يدخل فيها إلا طلب ناجح.`
          : 'حسبت ما انتهت مهلته ضمن العتبة، وقد استغرق أكثر منها.',
        'left-out-tie': 'الطلب الذي استغرق {target} مللي ثانية بالضبط يقع ضمن العتبة.',
        'gave-count': 'هذا عدد الطلبات التي ضمن العتبة. اقسمه على العدد الكلي، ثم اضرب في {100}.',
      },
      hint: which
        ? `عُدّ الطلبات الناجحة التي لم تتجاوز {target} مللي ثانية، واقسم على الطلبات كلها، ومنها ${lost}.`
        : 'عُدّ الطلبات التي لم تتجاوز {target} مللي ثانية، واقسم على الطلبات كلها.',
      solution: [
        which
          ? `عدد الطلبات الناجحة {ok}، منها {within} لم تتجاوز {target} مللي ثانية. و${lost} يدخل في العدد الكلي فقط:`
          : 'عدد الطلبات {ok}، منها {within} لم تتجاوز {target} مللي ثانية:',
        `\`{within} ÷ ${all} × {100} ≈ {share figure}\``,
      ],
    };
  },
  'fan-out': {
    title: 'صفحة واحدة واستدعاءات كثيرة',
    question: [
      'تُجري صفحة استدعاءات في وقت واحد، عددها {calls}، وتنتظرها كلها. نسبة الاستدعاءات البطيئة `{slowShare}%`، وكل استدعاء مستقل عن غيره.',
    ],
    labels: { pages: 'الصفحات التي فيها استدعاء بطيء واحد على الأقل' },
    mistakes: {
      'same-share': 'هذه نسبة الاستدعاءات البطيئة. أما الصفحة فيكفي أن يبطؤ واحد من استدعاءاتها، وعددها {calls}.',
      'gave-complement': 'هذه نسبة الصفحات التي ليس فيها أي استدعاء بطيء. اطرحها من {100}.',
      'added-shares':
        'جمعت الاحتمالات، فحُسبت الصفحة التي فيها استدعاءان بطيئان مرتين. ابدأ باحتمال أن تكون الاستدعاءات كلها سريعة.',
    },
    hint: 'احتمال أن يكون الاستدعاء الواحد سريعًا {fast}. فما احتمال أن تكون كلها سريعة؟',
    solution: [
      'احتمال أن تكون الاستدعاءات كلها سريعة هو {fast} مرفوعًا إلى الأس {calls}. وفي بقية الصفحات استدعاء بطيء:',
      '`({1} − {fast}^{calls}) × {100} ≈ {pages figure}`',
    ],
  },
};
