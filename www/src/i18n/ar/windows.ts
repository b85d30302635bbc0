import type { Words } from '../en/widgets.ts';
import { ltr } from '../text.ts';

const P95 = ltr('p95');

export const windows: Words['windows'] = {
  window: (name) => `النافذة ${ltr(name)}`,
  fast: 'الطلبات السريعة',
  slow: 'الطلبات البطيئة',
  each: 'الزمن (مللي ثانية)',
  empty: 'لا قياسات',
  fillIn: (most) => `يحتاج كل حقل إلى رقم. وعدد الطلبات عدد صحيح من صفر إلى ${most}.`,
  wrong: 'خطأ',
  averaged: `متوسط قيمتَي ${P95}`,
  exact: 'دقيق',
  within: (percent) => `هامش الخطأ ${ltr(`${percent}%`)}`,
  merged: `${P95} بعد دمج العيّنتين`,
  histograms: `${P95} بعد دمج المدرّجين`,
  digits: 'الأرقام المعنوية في المدرّج التكراري',
  key: `يُحسب ${P95} هنا بالرتبة الأقرب. ويقرّب المدرّج الأزمنة إلى أقرب ميكروثانية.`,
};
