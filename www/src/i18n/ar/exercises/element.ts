// What the element says of any kind.
export const element = {
  check: 'تحقّق من إجابتي',
  another: 'تمرين مشابه',
  correct: 'إجابة صحيحة!',
  hint: 'تلميح',
  solution: 'الحل',
  rounding: 'تكفي منزلة عشرية واحدة.',
  perSecond: 'في الثانية',
  choose: 'اختر إجابة. لم تُحسب هذه محاولة.',
};
