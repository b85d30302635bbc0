import type { Words } from '../en/widgets.ts';
import { ltr } from '../text.ts';
import { common, plural } from './common.ts';

const [P50, P95, P99] = [ltr('p50'), ltr('p95'), ltr('p99')];
const SYMBOLS = 'حيث f المئين في صورة كسر، وn عدد القيم';
const unbroken = (formula: string) => ltr(formula.replaceAll(' ', '\u00a0'));

export const working: Words['working'] = {
  sort: 'رتّب القيم تصاعديًا. الرقم الصغير تحت كل قيمة هو رتبتها.',
  position: {
    inclusive: (one) => `احسب الرتبة بالصيغة ${unbroken(`${one} + f × (n − ${one})`)}، ${SYMBOLS}.`,
    exclusive: (one) => `احسب الرتبة بالصيغة ${unbroken(`f × (n + ${one})`)}، ${SYMBOLS}.`,
    'nearest-rank': () => `احسب الرتبة بتقريب ${unbroken('f × n')} إلى الأعلى، ${SYMBOLS}.`,
  },
  oneSample: 'لدينا قياس واحد، فهو قيمة كل المئينات.',
  maximum: `المئين ${ltr('p100')} هو أكبر قيمة في كل الطرق.`,
  takeSample: (rank) => `خذ القيمة التي رتبتها ${rank}.`,
  interpolate: (lower, upper) =>
    `تقع بين الرتبتين ${lower} و${upper}، فأضف إلى القيمة الصغرى الكسرَ مضروبًا في الفرق بين القيمتين.`,
  extrapolate: (lower, upper) => `تقع خارج القائمة، فمُدّ الخط المار بالقيمتين في الرتبتين ${lower} و${upper}.`,
  result: (name, time) => `قيمة ${name} هي ${time}.`,
  atOrBelow: (count, all) => `القياسات التي لا تتجاوزها: ${count} من أصل ${all}.`,
};

export const tail: Words['tail'] = {
  shapes: {
    compact: 'توزيع قليل التشتت.',
    'long-tail': 'ذيل طويل.',
    'too-few-samples': 'القياسات قليلة جدًا.',
    'cut-off': 'ذيل مبتور.',
  },
  compact: (p99, max) => `قيمة ${P99} أقل من ${p99} أمثال ${P50}${max ? `، وأكبر قيمة أقل من ${max} أمثاله` : ''}.`,
  failuresMissing: 'لكن ما فشل أو انتهت مهلته، إن وُجد، غير محسوب، فقد يكون الذيل الحقيقي أطول.',
  timeouts: (count, total) =>
    `الطلبات التي انتهت مهلتها: ${count}${total ? ` من ${total}` : ''}. ولا يُعرف كم كانت ستستغرق.`,
  tooFew: (needed) => `لا يظهر ذيل طويل، لكن نفي وجوده يحتاج إلى ${common.samples(needed)}.`,
  theMaximum: 'أكبر قيمة',
  times: (high, ratio, low) => `نسبة ${high} إلى ${low} نحو ${ratio}.`,
  fromZero: (high, low) => `قيمة ${low} صفر، بخلاف ${high}.`,
  restsOn: (count) =>
    plural(count, {
      one: 'ويستند هذا الحكم إلى طلب واحد فقط.',
      two: 'وفي هذا الذيل طلبان.',
      few: 'وفي هذا الذيل # طلبات.',
      many: 'وفي هذا الذيل # طلبًا.',
      other: 'وفي هذا الذيل # طلب.',
    }),
  target: `هدف ${P95} بالمللي ثانية`,
  speeds: {
    'within-target': 'ضمن الهدف في هذه العيّنة.',
    'slow-tail': 'بطيء في الذيل.',
    'slow-throughout': 'بطيء في كل المئينات.',
    'timed-out': 'خارج الهدف.',
  },
  timedOut: 'انتهت مهلة أكثر من خمسة في المئة من الطلبات.',
  speedReasons: {
    'within-target': (target) => `لا يتجاوز ${P95} بالطريقة الشاملة الهدف البالغ ${target}.`,
    'slow-tail': (target) => `لا يتجاوز الوسيط ${target}، لكن ${P95} بالطريقة الشاملة يتجاوزها.`,
    'slow-throughout': (target) => `حتى الوسيط يتجاوز ${target}.`,
  },
  rough: {
    shapeOpen: 'لا تكفي هذه الأرقام لمعرفة هل الذيل طويل.',
    speedOpen: 'لا تكفي هذه الأرقام للحكم على هذا الهدف.',
    times: (high, ratio, low) => `لا تقل نسبة ${high} إلى ${low} عن ${ratio}.`,
    speedReasons: {
      'within-target': (target) => `لا يتجاوز ${P95} الهدف البالغ ${target}.`,
      'slow-tail': (target) => `لا يتجاوز الوسيط ${target}، لكن ${P95} يتجاوزها.`,
      'slow-throughout': (target) => `حتى الوسيط يتجاوز ${target}.`,
    },
  },
  ruleTitle: 'كيف صدر هذا الحكم؟',
  rule: (p99, max, needed) =>
    `بقاعدة تقريبية تعتمد مئينات الطريقة الشاملة، أيًّا كانت الطريقة المعروضة. يكون الذيل طويلًا إذا وصل ${P99} إلى ${p99} أمثال ${P50} على الأقل، أو وصلت أكبر قيمة إلى ${max} أمثاله على الأقل. وإلا فالتوزيع قليل التشتت، بشرط ألا يقل عدد القياسات عن ${needed.text} وألا تنتهي مهلة أي طلب. ولا تنظر القاعدة إلى القفزات، فقد تجد قفزة في توزيع قليل التشتت. أما السرعة فسؤال آخر، ولا جواب له من دون هدف.`,
};
