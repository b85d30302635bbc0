import type { Words } from '../en/widgets.ts';
import { ltr } from '../text.ts';

const P99 = ltr('p99');

export const sampling: Words['sampling'] = {
  size: 'عدد العيّنات في كل سحبة',
  again: 'اسحب من جديد',
  from: 'من',
  to: 'إلى',
  misses: `لا تشمل ${P99} الحقيقي`,
  range: (latest, least, most) => `آخر ${P99}: ${latest}. تتراوح هذه السحبات بين ${least} و${most}.`,
  truth: (time) => `قيمة ${P99} الحقيقية ${time}.`,
  key: `الأحدث في الأعلى. النقطة: ${P99} بالطريقة الشاملة. الشريط: فترة الثقة ${ltr('95%')}، ويحمرّ إن لم يبلغ خط القيمة الحقيقية. الشَّرطة: العيّنات لا تكفي لتحديد هذا الطرف.`,
};
