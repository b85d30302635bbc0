import type { Words } from '../en/widgets.ts';
import { ltr } from '../text.ts';

export const predict: Words['predict'] = {
  task: `كل نقطة طلب. حرّك العلامتين إلى حيث تتوقع المتوسط والمئين ${ltr('p95')} (بالطريقة الشاملة).`,
  dots: (min, max) => `طلبات من ${min} إلى ${max}`,
  yours: (time) => `توقّعك ${time}`,
  truth: (time) => `الصحيح ${time}`,
  reveal: 'تحقّق من توقّعي',
  again: 'حاول مجددًا',
  close: 'قريبًا جدًا',
  low: (gap) => `أقل من الصحيح بمقدار ${gap}`,
  high: (gap) => `أعلى من الصحيح بمقدار ${gap}`,
  gaps: (mean, p95) => `جاء توقّعك للمتوسط ${mean}، وللمئين ${ltr('p95')} ${p95}.`,
};
