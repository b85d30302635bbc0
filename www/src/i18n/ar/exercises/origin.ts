import { originLine } from '../../exercise-own-data.ts';

export const origin = originLine({
  sample: 'هذه عيّنة من بيانات معلّمك.',
  varied: 'هذه القيم معدَّلة عن بيانات معلّمك، لتكون لك أعدادك الخاصة.',
  rounded: 'الأزمنة مقرَّبة، فاستخدمها كما تظهر.',
});
