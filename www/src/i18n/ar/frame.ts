import type { FrameWords } from '../en/frame.ts';

export const frame: FrameWords = {
  newerLink: 'أُنشئ هذا الرابط بإصدار أحدث من Latency Lab، فلا يمكن عرضه هنا.',
  unknownWidget: (name) => `لا توجد أداة باسم «${name}». تحقّق من الرابط.`,
  unknownSetting: (name) => `لم يُطبَّق الإعداد «${name}»، فهذه الأداة لا تقبله في الرابط.`,
};
