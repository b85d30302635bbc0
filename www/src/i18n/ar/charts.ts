import type { AnyChartId, OfferedChart } from '../../engine/charts.ts';
import type { Words } from '../en/widgets.ts';

const titles: Record<AnyChartId, string> = {
  'cumulative-curve': 'المنحنى التراكمي',
  'load-throughput': 'الإنتاجية',
  'load-p95': '\u2066p95\u2069 للطلبات الناجحة',
  'load-errors': 'الأخطاء',
  'load-utilisation': 'استخدام الموارد',
  'load-queue': 'التشبّع',
  'load-stall': 'الطلبات المرسلة كل ثانية',
  'mean-vs-p95': 'المتوسط مقابل p95',
  'percentiles-over-time': 'المئينات عبر الزمن',
  'errors-over-time': 'الأخطاء عبر الزمن',
  quartiles: 'الرُّبَيعات بحسب الطريقة',
  repeats: 'قيمة \u2066p95\u2069 في كل تشغيل',
  series: 'زمن الاستجابة',
  'tail-curve': 'منحنى الذيل',
  'tail-signature': 'بصمة الذيل',
};

const descriptions: Record<OfferedChart, string> = {
  'mean-vs-p95': 'كل الطلبات، وعليها القيمتان',
  quartiles: 'مخطط صندوقي لكل طريقة',
  'tail-signature': 'من p50 إلى p99 بنظرة واحدة',
  'tail-curve': 'زمن الاستجابة عند كل مئين',
  'cumulative-curve': 'نسبة الطلبات المنجزة خلال كل زمن',
};

export const charts: Words['charts'] = {
  titles,
  descriptions,
  scale: 'التدريج',
  linear: 'خطي',
  log: 'لوغاريتمي',
  table: 'جدول القيم',
  save: 'حفظ بصيغة \u2066PNG\u2069',
  empty: 'لا توجد طلبات ناجحة لرسمها بعد.',
  latest: 'آخر قيمة',
  dragHint: 'اسحب نقطة، أو حرّكها بالأسهم، ولاحظ ما يتغيّر.',
  dragKeys: 'اختر نقطة بالسهمين العلوي والسفلي، وحرّكها بالسهمين الأيمن والأيسر.',
  readKeys: 'تنقّل بين القيم بمفاتيح الأسهم.',
  words: {
    latency: 'زمن الاستجابة (مللي ثانية)',
    requests: 'الطلبات',
    statistic: 'المؤشر',
    target: 'هدف {percentile}',
    outsideData: 'استكمال خارجي: القيمة خارج نطاق البيانات.',
    range: 'من {from} إلى ما دون {to}',
    users: 'المستخدمون',
    throughput: 'الطلبات الناجحة في الثانية',
    poolInUse: 'المشغول من المجمّع (%)',
    queued: 'متوسط الطلبات في طابور الانتظار',
    sweepSummary: 'القيمة {value} حين يكون عدد المستخدمين {users}، وأعلاها {max}.',
    waitingUsers: 'مستخدمون ينتظرون',
    steadyArrivals: 'تدفق ثابت',
    stallSummary:
      'أثناء التوقف المظلَّل لا يرسل كل مستخدم منتظر (الخط المتصل) إلا طلبًا واحدًا على الأكثر، ويستمر التدفق الثابت (المتقطع).',
    elapsed: 'الزمن منذ بدء التشغيل (ثانية)',
    stretch: 'من الثانية {from} إلى {to}',
    errorRate: 'معدل الأخطاء (%)',
    errorTarget: 'الهدف \u2066{value}%\u2069',
    someOutsideData: 'بعض القيم استكمال خارجي يتجاوز أبطأ طلب في فترته.',
    overTimeSummary:
      'على فترات طولها {step}\u00a0ث، يتراوح \u2066p95\u2069 بين {min} و{max}\u00a0مللي\u00a0ثانية، ويبلغ ذروته من الثانية {from} إلى {to}.',
    errorsSummary:
      'على فترات طولها {step}\u00a0ث، تبلغ الأخطاء ذروتها عند \u2066{max}%\u2069 من الطلبات، من الثانية {from} إلى {to}.',
    noErrors: 'لم يُسجَّل أي خطأ طوال التشغيل.',
    seriesSummary: 'أعلى نقطة في المخطط حتى الثانية {to} هي {max}.',
    nothingYet: 'لم يصل شيء بعد.',
    perSecond: 'في الثانية',
    cumulativeP95: '\u2066p95\u2069 التراكمي',
    biggestJump: 'أكبر قفزة',
    timesPrevious: 'القفزة',
    meanSummary:
      'تتراوح القيم بين {min} و{max}\u00a0مللي\u00a0ثانية. يبلغ الوسيط {median} والمتوسط {mean}، أما \u2066p95\u2069 فيبلغ {p95}.',
    interquartileRange: 'المدى الربعي',
    whiskers: 'الشاربان',
    outliers: 'القيم المتطرفة',
    between: 'من {from} إلى {to}',
    whiskerRule:
      'ينتهي الشارب عند آخر قيمة لا يزيد بُعدها عن الصندوق على المدى الربعي مضروبًا في {reach}. الحلقات قيم متطرفة.',
    axisCut: 'المحور مضغوط بعد {from}\u00a0مللي\u00a0ثانية.',
    quartilesSummary:
      '{method}: يمتد النصف الأوسط من الطلبات من {q1} إلى {q3}\u00a0مللي\u00a0ثانية، فالمدى الربعي {range}، والوسيط {median}. الشاربان: {whiskers}.',
    outliersSummary: 'القيم المتطرفة: {count} من {total}، واستغرق أبطأ طلب {max}\u00a0مللي\u00a0ثانية.',
    noOutliers: 'لا توجد قيم متطرفة.',
    tailSummary:
      'من {p50}\u00a0مللي\u00a0ثانية عند \u2066p50\u2069 إلى أكبر قيمة، وهي {max}. أكبر قفزة: من {from} إلى {to}.',
    interval: 'فترة الثقة \u206695%\u2069',
    curveBand: 'المظلَّل: فترة الثقة \u206695%\u2069 حيث تكفي القياسات.',
    curveSummary: 'من {p50} مللي ثانية عند الوسيط إلى أبطأ طلب، وهو النقطة الأخيرة، عند {max} مللي ثانية.',
    curvesSummary: 'نقاط A ممتلئة، ونقاط B مفرّغة. الأدنى هو الأسرع.',
    printedSummary: 'الأرقام كما طُبعت أو حُفظت. {figures}',
    flatTailSummary: 'يبقى زمن الاستجابة {p50}\u00a0مللي\u00a0ثانية من \u2066p50\u2069 إلى أكبر قيمة.',
  },
};
