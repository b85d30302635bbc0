import type { NarrowingWords } from '../en/narrowing.ts';

export const narrowing: NarrowingWords = {
  title: 'التصفية',
  allEndpoints: 'كل نقاط النهاية',
  from: 'من (ثانية)',
  to: 'إلى (ثانية)',
  backwards: 'يجب أن تكون نهاية المدة بعد بدايتها، لذلك لم تُطبَّق.',
  pastTheEnd: (seconds) => `تبدأ المدة بعد نهاية التشغيل، وهو ينتهي عند الثانية ${seconds}.`,
  wholeRun: 'عرض التشغيل كاملًا',
  working: 'تجري التصفية…',
  notApplied: 'تعذّر تطبيق التصفية، فالأرقام المعروضة للتشغيل كاملًا.',
  howToChoose:
    'اسحب على المخطط لعرض تلك المدة وحدها. بلوحة المفاتيح: \u2066Shift\u2069 مع الأسهم، ثم \u2066Enter\u2069.',
  chosen: (from, to) => `المحدَّد: من الثانية ${from} إلى الثانية ${to}`,
  toTheEnd: (from) => `المحدَّد: من الثانية ${from} إلى النهاية`,
  clearRange: 'إلغاء تحديد المدة',
};
