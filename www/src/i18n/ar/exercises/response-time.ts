import type { Facts, Kinds } from '../../exercise-words.ts';

export const responseTime = {
  'curl-phases': ({ tls }: Facts) => ({
    title: 'المراحل من أزمنة curl',
    question: [
      'طبعت curl هذه الأزمنة بالثواني. كم استغرقت كل من المرحلتين الأخيرتين؟',
      '`time_namelookup: {dns}\ntime_connect: {tcp}\ntime_appconnect: {tls}\ntime_starttransfer: {ttfb}\ntime_total: {total}`',
    ],
    labels: { waiting: 'الانتظار', download: 'التنزيل' },
    mistakes: {
      cumulative: 'هذا هو الزمن منذ البداية. اطرح منه لحظة بدء المرحلة.',
      'copied-seconds':
        'نسخت أحد أزمنة curl كما هو، وهي ثوانٍ محسوبة منذ البداية. اطرح لحظة بدء المرحلة، ثم اضرب في {1000}.',
      'wrong-start': 'طرحت زمنًا أبكر من اللازم، فدخلت في الناتج مرحلة أخرى.',
    },
    hint: 'يمتد الانتظار من نهاية إنشاء الاتصال إلى البايت الأول، ويمتد التنزيل منه إلى النهاية.',
    solution: [
      !tls && 'لا توجد هنا مرحلة TLS، فينتهي إنشاء الاتصال عند `time_connect`.',
      'اطرح بداية كل مرحلة من نهايتها، ثم حوّل إلى مللي ثانية:',
      '`({ttfb} − {ready}) × {1000} = {waiting}\n({total} − {ttfb}) × {1000} = {download}`',
    ],
  }),
  'what-each-tool-reports': {
    title: 'طلب واحد وثلاث أدوات',
    question: [
      'مراحل طلب بالمللي ثانية: استعلام DNS استغرق {dns}، واتصال TCP استغرق {tcp}، ومصافحة TLS استغرقت {tls}، والانتظار {waiting}، والتنزيل {download}. ماذا ستعرض كل أداة؟',
    ],
    labels: { k6: '`k6: http_req_duration`', jmeter: '`JMeter: Latency`', curl: '`curl: time_total`' },
    mistakes: {
      'counted-set-up': 'المدة في k6 لا تشمل DNS ولا TCP ولا TLS.',
      'counted-download': 'هذه قيمة Elapsed في JMeter. أما Latency فتتوقف عند البايت الأول.',
      'left-out-set-up': 'هذا الرقم يشمل إنشاء الاتصال كله: DNS ثم TCP ثم TLS.',
      'left-out-download': 'هذا الرقم يمتد حتى البايت الأخير، فأضف التنزيل.',
    },
    hint: 'أداة تستبعد إنشاء الاتصال، وأخرى تستبعد التنزيل، والثالثة تحسب كل شيء.',
    solution: [
      'اجمع مراحل إنشاء الاتصال، ثم ما تحسبه كل أداة:',
      '`{dns} + {tcp} + {tls} = {setUp}\nk6: {waiting} + {download} = {k6}\nJMeter: {setUp} + {waiting} = {jmeter}\ncurl: {jmeter} + {download} = {curl}`',
    ],
  },
  'round-trip-floor': ({ protocol }: Facts) => ({
    title: 'أقل زمن لوصول البايت الأول',
    question: [
      'زمن الذهاب والإياب إلى خادم {protocol} هو {roundTrip} مللي ثانية. إذا لم يستغرق استعلام DNS ولا الخادم أي وقت، فما أقل زمن لوصول البايت الأول؟',
      protocol === 'HTTPS' && 'يستخدم الخادم `TLS 1.3`.',
    ],
    labels: { cold: 'في اتصال جديد', reused: 'في اتصال مُعاد استخدامه' },
    mistakes: {
      'missed-round-trip': 'تنقصك رحلة. لكل خطوة من إنشاء الاتصال رحلة ذهاب وإياب، وللطلب رحلة أيضًا.',
      'extra-round-trip': 'حسبت رحلة زائدة. تكفي `TLS 1.3` رحلة واحدة، ولا TLS في HTTP غير المشفّر.',
      doubled: 'زمن الذهاب والإياب يشمل الاتجاهين أصلًا.',
      'counted-set-up': 'الاتصال المُعاد استخدامه مفتوح من قبل، فلا تبقى إلا رحلة الطلب.',
    },
    hint: 'عُدّ الرحلات: TCP، ثم TLS إن وُجد، ثم الطلب.',
    solution: [
      'عدد الرحلات في الاتصال الجديد {trips}، وفي المُعاد استخدامه رحلة الطلب وحدها:',
      '`{trips} × {roundTrip} = {cold}\n{1} × {roundTrip} = {reused}`',
    ],
  }),
} satisfies Kinds;
