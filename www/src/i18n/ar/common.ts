import type { Words } from '../en/widgets.ts';
import { pluralIn } from '../text.ts';
import { starting } from './starting.ts';

export const plural = pluralIn('ar');

export const common: Words['common'] = {
  ms: 'مللي\u00a0ثانية',
  mean: 'المتوسط',
  median: 'الوسيط',
  min: 'أصغر قيمة',
  max: 'أكبر قيمة',
  method: 'الطريقة',
  percentile: 'المئين',
  methods: { inclusive: 'الشاملة', exclusive: 'الحصرية', 'nearest-rank': 'الرتبة الأقرب' },
  simulated: 'بيانات محاكاة',
  requests: (count) => plural(count, { one: 'طلب واحد', two: 'طلبان', few: '# طلبات', many: '# طلبًا', other: '# طلب' }),
  samples: (count) =>
    plural(count, { one: 'قياس واحد', two: 'قياسان', few: '# قياسات', many: '# قياسًا', other: '# قياس' }),
  quote: (text) => `«${text}»`,
  copy: 'انسخ',
  copied: 'تم النسخ',
  copyFailed: 'حدّده وانسخه يدويًا',
  loading: starting.loading,
  badAttribute: (name, problem) => `لم يُطبَّق الإعداد ${name}. ${problem}`,
};
