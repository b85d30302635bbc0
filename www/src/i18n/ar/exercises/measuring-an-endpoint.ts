import type { measuringAnEndpoint as english } from '../../en/exercises/measuring-an-endpoint.ts';
import { columns, THROUGHPUTS } from '../../exercise-figures.ts';

const benchmark = {
  title: 'ما يثبته قياس الأداء',
  question: ['في قياس للأداء كان التزامن {concurrency} ولم يفشل أي طلب. الوسيط {median} مللي ثانية، والمتوسط {mean}.'],
  labels: { throughput: 'الإنتاجية', capacity: 'سعة الخادم' },
  choices: { 'at-least': 'هذا الرقم على الأقل', exactly: 'هذا الرقم بالضبط', less: 'أقل من هذا الرقم' },
  mistakes: {
    'used-median': 'تعتمد الإنتاجية على الزمن الكلي، فاستخدم المتوسط.',
    'one-at-a-time': 'هذا لطلب واحد في كل مرة. اضرب في التزامن.',
    'not-saturated': 'لا دليل على أن الخادم بلغ التشبّع.',
    'was-served': 'لقد أنجز الخادم هذا القدر فعلًا.',
  },
  hint: 'الإنتاجية هي التزامن مقسومًا على المتوسط بالثواني.',
  solution: ['`{concurrency} × {1000} ÷ {mean} = {throughput figure}`', 'قد ترتفع بتزامن أكبر، فهي حد أدنى للسعة فقط.'],
};

export const measuringAnEndpoint: typeof english = {
  'benchmark-throughput': benchmark,
  'weigh-a-response': {
    title: 'وزن الاستجابة',
    question: [
      'جسم استجابة حجمه {raw} كيلوبايت يُرسَل بضغط gzip في {gzip} كيلوبايت، عبر اتصال سرعته {link} ميغابت في الثانية.',
    ],
    labels: { saved: 'ما يوفّره الضغط', download: 'أقصر زمن للتنزيل' },
    mistakes: {
      'gave-remainder': 'هذه نسبة ما بقي.',
      'used-raw': 'الذي يُنقل هو جسم الاستجابة المضغوط.',
      'bytes-as-bits': 'تُقاس السرعة بالبتات، وفي البايت {8} بتات.',
    },
    hint: 'بسرعة ميغابت واحد في الثانية يستغرق كل كيلوبايت {8} مللي ثانية.',
    solution: [
      'نسبة التوفير، ثم زمن التنزيل:',
      '`{100} × ({raw} − {gzip}) ÷ {raw} = {saved figure}\n{gzip} × {8} ÷ {link} = {download figure}`',
    ],
  },
  'benchmark-capacity': (facts) => ({
    title: 'هل هذا هو السقف؟',
    question: [
      'قست أداء نقطة النهاية نفسها مرتين، وزدت التزامن في المرة الثانية. لم يفشل أي طلب.',
      columns(facts, { concurrencies: 'التزامن', medians: 'الوسيط (مللي ثانية)', means: 'المتوسط (مللي ثانية)' }),
    ],
    labels: {
      first: 'الإنتاجية عند التزامن {concurrencies[0]}',
      second: 'الإنتاجية عند التزامن {concurrencies[1]}',
      capacity: 'ماذا تستنتج عن الخادم؟',
    },
    choices: {
      growing: 'قد يستطيع أن ينجز أكثر',
      flat: 'بلغ سقفه: الطلبات الزائدة تنتظر فقط',
      falling: 'حُمّل فوق طاقته: صار ينجز أقل',
    },
    mistakes: {
      ...benchmark.mistakes,
      'still-grows': 'الإنتاجية المحسوبة من المتوسط زادت بوضوح، ولا دليل على أنها توقفت عن الزيادة.',
      'stopped-growing': 'الإنتاجية المحسوبة من المتوسط لم تكد تتغير مع أن التزامن زاد. لم يزد إلا الانتظار.',
      fell: 'احسب الإنتاجيتين من المتوسطين: الثانية أقل بوضوح.',
    },
    hint: benchmark.hint,
    solution: [
      THROUGHPUTS,
      'ما دامت الإنتاجية تزيد فهي حد أدنى للسعة فقط. فإن ثبتت تقريبًا فهذا هو السقف، وإن نقصت فالحمل الزائد يضرّ.',
    ],
  }),
};
