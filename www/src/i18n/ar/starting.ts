import type { StartingWords } from '../en/starting.ts';

export const starting: StartingWords = {
  loading: 'جارٍ التحميل…',
  notDownloaded: 'تعذّر تنزيل هذا الجزء. تحقّق من اتصالك.',
  willRetry: 'ستُعاد المحاولة تلقائيًا، وإن استمرت المشكلة فأعد تحميل الصفحة.',
  retry: 'أعد المحاولة',
  needsScripts: 'تحتاج هذه الصفحة إلى JavaScript.',
  unavailable:
    'تعذّر تشغيل الحاسبة: إما أن WebAssembly محظور هنا، وإما أن المتصفح قديم. جرّب متصفحًا حديثًا أو افتح الصفحة في نافذة مستقلة.',
};
