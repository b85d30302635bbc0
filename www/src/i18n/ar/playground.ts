import type { Words } from '../en/widgets.ts';
import { ltr } from '../text.ts';

export const playground: Words['playground'] = {
  examples: 'أمثلة',
  ownData: 'بياناتك',
  givenData: 'البيانات المعطاة',
  presets: {
    'ten-values': 'القيم العشر',
    compact: 'قليل التشتت',
    'long-tail': 'ذيل طويل',
    'compact-but-slow': 'قليل التشتت لكنه بطيء',
    'two-groups': 'مجموعتان',
    'after-a-change': 'نقطة النهاية نفسها بعد تعديل',
    simulated: 'محاكاة لألفَي طلب',
  },
  belowMean: (faster, all) => `الطلبات الأسرع من المتوسط: ${faster.text} من أصل ${all.text}.`,
  methodLegend: `الطريقة: البيانات نفسها، وثلاث طرق لحساب ${ltr('p95')}`,
  inWords: 'بعبارة بسيطة',
  noSamples: 'لا نتيجة من دون قياسات، وغياب النتيجة لا يعني صفرًا.',
  ofRows: 'تصف هذه الأرقام الصفوف، وهي نفسها مئينات أو متوسطات. فليست هذه مئينات الطلبات.',
  sentences: {
    50: (time) => `يستغرق الطلب المعتاد ${time}.`,
    90: (time) => `تنتهي نحو تسعة طلبات من كل عشرة خلال ${time}.`,
    95: (time) => `إذا استثنينا أبطأ طلب من كل عشرين، انتهت البقية خلال ${time}.`,
    99: (time) => `لا يتجاوز ${time} إلا نحو طلب واحد من كل مئة.`,
  },
  fewSamples: (names, hardest, needed) =>
    `القياسات أقل من أن نثق في ${names}، فقد يعطي تشغيل آخر أرقامًا مختلفة جدًا. ولوضع حد أعلى موثوق لقيمة ${hardest} يلزم ألا يقل عدد القياسات عن ${needed.text}.`,
  outsideData: (names) =>
    `خرجت الطريقة الحصرية عن نطاق البيانات في ${names}: فهي تمدّ الخط المار بأقرب قيمتين إلى زمن لم يستغرقه أي طلب.`,
  untimed: (count) => `الطلبات التي لم تُسجَّل مدتها تُعدّ ولا تدخل في أي رقم، وعددها ${count.text}.`,
  compareMethods: 'قارن بين الطرق الثلاث',
  disagreeKey: 'تختلف نتائج الطرق.',
  outsideKey: 'استكمال خارجي: خارج نطاق البيانات.',
  methodNotes: {
    inclusive: 'تستوفي بين القيم ولا تخرج عن البيانات. هي الافتراضية في k6 وفي NumPy، واسمها inclusive.',
    exclusive: 'تقدّر مجتمعًا إحصائيًا أكبر وقد تخرج عن البيانات. هي الافتراضية في Python، واسمها exclusive.',
    'nearest-rank': 'نتيجتها دائمًا قياس حقيقي.',
  },
  addPercentile: 'مئين آخر',
  add: 'أضف',
  remove: (name) => `احذف ${name}`,
  showTheWork: 'اعرض خطوات الحساب',
  inOtherTools: 'الرقم نفسه في أدوات أخرى',
  tools: { python: 'Python', spreadsheet: 'جدول بيانات', sql: 'SQL' },
  noCode: {
    python: 'لا تعطي الدالة quantiles في Python مئينًا بهذه الدقة.',
    spreadsheet: `جداول البيانات لا تخرج عن نطاق القيم، فالدالة PERCENTILE.EXC تعطي هنا الخطأ ${ltr('#NUM!')}.`,
    sql: 'ليس في SQL دالة للطريقة الحصرية.',
  },
  abridged: 'القائمة مختصرة هنا، وزر النسخ ينسخ القيم كلها.',
  spreadsheets: [{ title: (separator) => `جدول بيانات، ${separator}`, names: {} }],
  separators: { comma: 'بالفاصلة', semicolon: 'بالفاصلة المنقوطة' },
  spreadsheetNote:
    'تفترض الصيغة أن القيم في العمود A. والإعدادات الإقليمية هي التي تحدد الفاصل، فإن رُفضت صيغة فاستخدم الأخرى.',
  shareTitle: 'كتابة الأعداد والرابط',
  notation: 'كتابة الأعداد',
  link: 'رابط هذا العرض',
  copyLink: 'انسخ الرابط',
  linkNote: 'القيم محفوظة داخل الرابط، فيراها كل من يصل إليه. لا يُرفع شيء إلى أي خادم.',
  tooManyForLink: (most) => `لا يتسع الرابط إلا لقائمة بسيطة لا تتجاوز ${most} قيمة. احفظ التقرير بدلًا منه.`,
};
