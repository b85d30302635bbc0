import { catalogue } from '../../i18n/catalogues.ts';
import type { CardsWords } from '../../i18n/en/cards.ts';

export const CARDS_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/cards.ts`)) as { cards: CardsWords }).cards,
);
