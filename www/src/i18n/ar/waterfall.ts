import type { WaterfallWords } from '../en/waterfall.ts';
import { ltr } from '../text.ts';

export const waterfall: WaterfallWords = {
  line: `سطر من ${ltr('curl -w')}، بالثواني`,
  phases: 'مراحل الطلب',
  modelledPhases: 'المراحل: من نموذج لا من قياس',
  dns: 'استعلام DNS',
  tcp: 'اتصال TCP',
  tls: 'مصافحة TLS',
  waiting: 'الانتظار',
  download: 'التنزيل',
  tools: 'ما ستعرضه كل أداة',
  roundTrip: 'زمن الذهاب والإياب (مللي ثانية)',
  connection: 'الاتصال',
  new: 'جديد',
  reused: 'مُعاد استخدامه',
  floor: 'أقل زمن مقدَّر لوصول البايت الأول:',
  modelled:
    'هذا نموذج. في كل من TCP وTLS والانتظار رحلة ذهاب وإياب واحدة، والاتصال المُعاد استخدامه يتخطى إنشاء الاتصال.',
  back: 'العودة إلى القياس',
  alreadyOpen: 'لم يفتح هذا الطلب اتصالًا، فلا يمكن تقدير زمن الذهاب والإياب.',
};
