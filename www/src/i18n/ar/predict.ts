import type { PredictWords } from '../en/predict.ts';

export const predict: PredictWords = {
  task: (asked) => `كل نقطة طلب. حرّك العلامتين إلى حيث تتوقع المتوسط و${asked}.`,
  median: { task: 'الوسيط', result: 'للوسيط' },
  percentile: (name) => ({ task: `المئين ${name} (بالطريقة الشاملة)`, result: `للمئين ${name}` }),
  dots: (min, max) => `طلبات من ${min} إلى ${max}`,
  yours: (time) => `توقّعك ${time}`,
  truth: (time) => `الصحيح ${time}`,
  reveal: 'تحقّق من توقّعي',
  again: 'حاول مجددًا',
  close: 'قريبًا جدًا',
  low: (gap) => `أقل من الصحيح بمقدار ${gap}`,
  high: (gap) => `أعلى من الصحيح بمقدار ${gap}`,
  gaps: (mean, asked, gap) => `جاء توقّعك للمتوسط ${mean}، و${asked} ${gap}.`,
};
