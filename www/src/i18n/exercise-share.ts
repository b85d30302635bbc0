// What every language does alike with the requests of a share.
import type { Facts } from './exercise-words.ts';

/** Which of them did not succeed, if any, and the sum that gives them all. */
export function unsuccessful({ timeouts, failures }: Facts): { which?: 'timeouts' | 'failures' | 'both'; all: string } {
  if (timeouts && failures) return { which: 'both', all: '({ok} + {failures} + {timeouts})' };
  const which = failures ? 'failures' : timeouts ? 'timeouts' : undefined;
  return { which, all: which ? `({ok} + {${which}})` : '{ok}' };
}
