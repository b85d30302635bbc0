import type { ExerciseWords } from '../../en/exercises/index.ts';
import type { AllKinds } from '../../exercise-words.ts';
import { computingPercentiles } from './computing-percentiles.ts';
import { countedData } from './counted-data.ts';
import { drawing, drawnKinds } from './drawn.ts';
import { element } from './element.ts';
import { liveMetrics } from './live-metrics.ts';
import { meanVsPercentiles } from './mean-vs-percentiles.ts';
import { measuringAnEndpoint } from './measuring-an-endpoint.ts';
import { mistakeNames } from './mistake-names.ts';
import { percentileContract } from './percentile-contract.ts';
import { quartiles } from './quartiles.ts';
import { readingALoadTest } from './reading-a-load-test.ts';
import { responseTime } from './response-time.ts';
import { tailSignature } from './tail-signature.ts';
import { unfitData } from './unfit-data.ts';
import { withinTheTarget } from './within-the-target.ts';

const kinds: AllKinds = {
  ...drawnKinds,
  ...meanVsPercentiles,
  ...computingPercentiles,
  ...quartiles,
  ...tailSignature,
  ...countedData,
  ...withinTheTarget,
  ...percentileContract,
  ...responseTime,
  ...readingALoadTest,
  ...liveMetrics,
  ...measuringAnEndpoint,
};

export const exercises: ExerciseWords = {
  kinds,
  ...element,
  drawing,
  mistakeNames,
  unfitData,
  mistakes: {
    unreadable: 'اكتب عددًا واحدًا غير سالب، بالوحدة المطلوبة. لم تُحسب هذه محاولة.',
    'wrong-unit': 'خلطت بين الثانية والمللي ثانية: في الثانية ألف مللي ثانية.',
    'gave-fraction': 'هذا كسر. اضربه في {100} لتحصل على النسبة المئوية.',
    'missing-decimal': 'اقتربت، لكن التقريب إلى عدد صحيح لا يكفي هنا. اكتب منزلة عشرية واحدة.',
    'missing-mark': 'الأرقام صحيحة، لكن الفاصلة العشرية ناقصة.',
    'no-interpolation': 'تقع الرتبة بين قيمتين، وقد أخذت إحداهما. احسب القيمة التي بينهما بالاستيفاء الخطي.',
    'rounded-down':
      'هذا ناتج تقريب الرتبة إلى الأدنى. طريقة الرتبة الأقرب تقرّب إلى الأعلى دائمًا، مهما صغر الجزء العشري.',
    'school-convention': 'هذا ناتج قاعدة مدرسية تأخذ متوسط قيمتين متجاورتين. استخدم الطريقة المطلوبة هنا.',
    'used-halves': 'هذا ناتج قاعدة النصفين، أي وسيط كل نصف. والسؤال يطلب طريقة أخرى، فابدأ بحساب رتبتها.',
    'used-averaged':
      'هذا ناتج قاعدة متوسط الجارتين: تقرّب الرتبة إلى الأعلى، وإذا كانت عددًا صحيحًا أخذت متوسط قيمتين متجاورتين. والسؤال يطلب قاعدة أخرى.',
    'too-high': 'رقمك أكبر من الصحيح. راجع خطواتك.',
    'too-low': 'رقمك أصغر من الصحيح. راجع خطواتك.',
  },
};
