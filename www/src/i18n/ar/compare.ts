import type { Words } from '../en/widgets.ts';
import { ltr } from '../text.ts';

const [A, B, P95] = [ltr('A'), ltr('B'), ltr('p95')];

export const compare: Words['compare'] = {
  run: (name) => `التشغيل ${ltr(name)}`,
  waiting: 'أدخل بيانات التشغيلين لترى ما تغيّر.',
  givenIsA: `التشغيل المحمَّل هو ${A}. الصق التشغيل الآخر أو أفلت ملفه هنا.`,
  theMean: 'المتوسط',
  theErrorRate: 'معدل الأخطاء',
  errors: 'الأخطاء (%)',
  slower: (figure, gap) => `عند ${figure}، التشغيل ${B} أبطأ من ${A} بمقدار ${gap}`,
  faster: (figure, gap) => `عند ${figure}، التشغيل ${B} أسرع من ${A} بمقدار ${gap}`,
  same: (figure) => `عند ${figure}، يتساوى التشغيلان`,
  endings: {
    'real-change': '، وهذا تغيّر حقيقي.',
    'within-noise': '، وهذا ضمن التذبذب العشوائي.',
    'too-few-samples': '، لكن العيّنات لا تكفي للحكم.',
  },
  worse: (figures) => `تراجع حقيقي في ${figures}.`,
  better: (figures) => `تحسّن حقيقي في ${figures}.`,
  nothingShared: 'ليس بين التشغيلين مئين مشترك يمكن مقارنته.',
  notComparable: 'لم تُحسب هذه الأرقام بالطريقة نفسها، فقد تختلف وإن لم يتغيّر شيء.',
  findings: { 'real-change': 'تغيّر حقيقي', 'within-noise': 'ضمن التذبذب', 'too-few-samples': 'عيّنات قليلة' },
  caption: 'الفروق بالمللي ثانية',
  howToRead:
    'يُعدّ التغيّر حقيقيًا إذا وقع الصفر خارج فترته، وقد يحدث ذلك مصادفةً في نحو صف من كل عشرين. لا تغطي الفترة إلا تذبذب العيّنات، فكرّر التشغيلين قبل أن تنسب الفرق إلى إصدار جديد.',
  mismatches: {
    'different-rules': (a, b) => `قاعدتا حساب المئين مختلفتان: ${a} في ${A}، و${b} في ${B}.`,
    'unknown-rule': () => 'قاعدة حساب المئين في أحد الملخصات مجهولة أو يتعذّر تطبيقها هنا.',
    'timeouts-left-out': () => 'أرقام أحد التشغيلين تشمل الطلبات التي انتهت مهلتها، وأرقام الآخر تستبعدها.',
    'already-summarised': () => 'في أحد التشغيلين طلبات، وفي الآخر صفوف هي نفسها مئينات أو متوسطات.',
    'different-populations': () => 'أحد الملخصين يُدخل الطلبات الفاشلة في أرقامه، والآخر لا يُدخلها.',
  },
  noVerdict: 'لا عيّنات في الملخص، فلا فترة ثقة ولا حكم. صدّر الطلبات نفسها لتحصل عليهما.',
  followsSummary: (name, rule, population) =>
    `حُسب ${ltr(name)} كما حُسب الملخص. القاعدة: ${rule}. الطلبات: ${population}.`,
  mergeTitle: 'التشغيلان معًا',
  merged: (count) => `${P95} للعيّنات كلها (${count.text})`,
  averaged: `متوسط قيمتَي ${P95}`,
  right: 'صحيح',
  wrong: 'خطأ',
  mergeWhy: 'لا يصحّ أخذ متوسط المئينات. اجمع العيّنات ثم احسب من جديد.',
};
