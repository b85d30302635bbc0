import type { ThresholdWords } from '../en/threshold.ts';
import { ltr } from '../text.ts';

export const threshold: ThresholdWords = {
  example: (count) => `${count} طلبًا ناجحًا`,
  threshold: 'العتبة (مللي ثانية)',
  objective: 'الهدف (%)',
  addedTimeouts: 'أضف طلبات انتهت مهلتها',
  dragHint: 'لتحريك العتبة اسحب المقبض الأخضر، أو استخدم مفاتيح الأسهم على المخطط.',
  dragKeys: `حرّك العتبة بالسهمين الأيمن والأيسر، أو عشر خطوات بمفتاحَي ${ltr('Page Up')} و${ltr('Page Down')}.`,
  fillIn: 'أدخل عتبة، وهدفًا أكبر من الصفر.',
  needsRequests: 'لا يذكر الملخص كم طلبًا استغرق كل زمن. أدخل الطلبات نفسها، أو مدرّجًا تكراريًا.',
  percent: (figure) => ltr(`${figure}%`),
  between: (least, most) => `من ${least} إلى ${most}`,
  outOf: (count, total) => `${count} من ${total}`,
  goal: (share, time) => `الهدف: أن ينجح ${share} على الأقل من كل الطلبات خلال ${time}`,
  allRequests: 'ضمن العتبة من الكل',
  ofSuccesses: (percentile) => `قيمة ${percentile} للناجحة وحدها`,
  budget: (share) => `ميزانية الأخطاء (${share})`,
  mayMiss: 'الطلبات المسموح بخروجها عن العتبة',
  missed: 'الطلبات التي خرجت عنها',
  flattered: (percentile) =>
    `قيمة ${percentile} للطلبات الناجحة ضمن العتبة، ومع ذلك لم يتحقّق الهدف. فهذا الرقم يُغفل ما انتهت مهلته وما فشل.`,
  atCeiling: 'لن يفيد رفع العتبة، ولو تجاوزت المهلة نفسها. فالطلب الذي انتهت مهلته أو فشل لم ينجح قط.',
  undecided: 'لا تكفي الفئات للحكم. وأقل ما يكون الشك حين تقع العتبة على حدّ فئة.',
  tooFew: 'هذه الطلبات تحقّق الهدف، لكنها أقل من أن تضمن أن تحقّقه الطلبات القادمة.',
};
