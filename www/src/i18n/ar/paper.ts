import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  edition: 'الطبعة',
  editions: { 2: '2، الحالية', 1: '1، لورقة لا تذكر طبعتها' },
  worksheet: 'ورقة تمارين',
  answerKey: 'الإجابات',
  seed: 'البذرة',
  seedNote: 'تعطي البذرة نفسها في الطبعة نفسها التمارين نفسها دائمًا، فتجد بهما إجابات أي ورقة.',
  print: 'طباعة',
};
