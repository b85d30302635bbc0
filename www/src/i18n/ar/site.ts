import type { SiteWords } from '../en/site.ts';

export const site: SiteWords = {
  title: 'Latency Lab: المتوسط والوسيط والمئينات',
  language: 'اللغة',
  course: 'الدورة',
  invitation: 'تعلّم خطوة بخطوة: دورة قصيرة مع تمارين',
  teaching: 'هل تدرّس؟',
  builder: 'أنشئ نشاطًا',
  guide: 'دليل المعلّمين',
  question: 'هل يخدعك المتوسط؟',
  footer: 'تجري الحسابات كلها في هذه الصفحة، ولا تغادر بياناتك المتصفح أبدًا.',
  newerLink: 'أُنشئ هذا الرابط بإصدار أحدث من Latency Lab، فلا يمكن عرض بياناته هنا.',
};
