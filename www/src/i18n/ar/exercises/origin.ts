import { originLine } from '../../exercise-own-data.ts';

export const origin = originLine({
  sample: 'هذه عيّنة حجمها {sampleSize}، أُخذت من قياسات عددها {listSize}.',
  varied: 'هذه القيم معدَّلة عن بيانات مدرّسك، لتكون لك أعدادك الخاصة.',
  rounded: 'الأزمنة مقرَّبة، فاستخدمها كما تظهر.',
});
