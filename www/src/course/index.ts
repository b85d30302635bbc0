// What the course's static pages gain when scripts are on.
import { rememberMissesIn } from '../ui/missed-variants.ts';
import { Learner } from './learner.ts';
import { followReadersNotation } from './notation.ts';
import { giveOwnNumbers } from './own-numbers.ts';
import { keepWidgets } from './page-work.ts';
import { all } from './page.ts';
import { keepPlace } from './place.ts';
import { requireCommitment } from './prediction.ts';
import { trackProgress } from './progress-view.ts';
import { reportToLms } from './scorm/lesson.ts';
import { driveWorksheet } from './worksheet.ts';
import { askForWriting } from './writing.ts';

const { scorm, ours, assignment } = document.body.dataset;

/** Without an LMS to say who the learner is. An instructor's own activity keeps the numbers that they chose. */
function learnInThisBrowser(): void {
  if (all('.meter').length === 0) return;
  const learner = new Learner();
  rememberMissesIn(learner);
  if (ours !== undefined) giveOwnNumbers(learner.id);
  if (assignment) void import('./hand-in/index.ts').then(({ offerHandIn }) => offerHandIn(assignment, learner));
  else trackProgress(learner.id);
}

if (ours !== undefined) followReadersNotation();
keepWidgets();
all('.prediction').forEach(requireCommitment);
all('.writing').forEach(askForWriting);
all('[data-worksheet]').forEach(driveWorksheet);
keepPlace();
if (!scorm || !reportToLms()) learnInThisBrowser();
