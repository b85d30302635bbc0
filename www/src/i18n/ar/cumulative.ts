import type { CumulativeWords } from '../en/cumulative.ts';

export const cumulative: CumulativeWords = {
  shareAxis: 'النسبة التراكمية (%)',
  shareTime: 'خلال (مللي ثانية)',
  shareOfAll: 'النسبة من الكل',
  sharePercent: '\u2066{value}%\u2069',
  shareWithin: '{share} خلال {target}',
  shareSummary: 'الطلبات التي نجحت خلال {target}: {share} ({count} من {total}).',
  shareReached:
    'يبلغ المنحنى {share} عند {value}\u00a0مللي\u00a0ثانية، وهذا هو {percentile} للطلبات كلها بالرتبة الأقرب.',
  shareReachedBy: 'عند {value}\u00a0مللي\u00a0ثانية يكون المنحنى قد بلغ {share}، فلا يزيد {percentile} على ذلك.',
  shareUnreached: 'لا يبلغ المنحنى {share} أبدًا، لكثرة الطلبات التي انتهت مهلتها أو فشلت.',
  shareUnknown: 'لا تبيّن الفئات متى يبلغ المنحنى {share}.',
  shareLost: 'يقف المنحنى عند {share}. المظلَّل فوقه: {losses}.',
  shareTimeouts: 'ما انتهت مهلته ({count})',
  shareFailures: 'ما فشل ({count})',
  shareOfBuckets: 'الخط هو ما تؤكده الفئات. ويمر المنحنى الحقيقي في المنطقة الرمادية.',
  shareOfSummary: 'لا يعطي الملخص من المنحنى إلا هذه النقاط، وهي للطلبات التي يشملها.',
};
