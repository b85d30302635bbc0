// What the course's static pages gain when scripts are on.
import { all, words } from './page.ts';
import { trackProgress } from './progress-view.ts';
import { reportToLms } from './scorm/lesson.ts';
import { driveWorksheet } from './worksheet.ts';

/** The answer opens only after a choice, which then stands. */
function requireCommitment(prediction: HTMLElement): void {
  const options = all<HTMLInputElement>('input', prediction);
  all('summary', prediction)[0]?.addEventListener('click', (event) => {
    const chosen = options.find((option) => option.checked);
    if (!chosen) {
      event.preventDefault();
      options[0]?.setCustomValidity(words.chooseFirst);
      options[0]?.reportValidity();
      options[0]?.addEventListener('blur', () => options[0]?.setCustomValidity(''), { once: true });
      return;
    }
    for (const option of options) option.disabled = true;
    prediction.classList.add('revealed');
    for (const status of all('[role=status]', prediction))
      status.textContent = 'right' in chosen.dataset ? words.guessed : words.notGuessed;
  });
}

/** Headings have the same ids in every language. */
function keepPlace(link: HTMLAnchorElement): void {
  const passed = all('h2[id]').filter((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
  link.hash = passed.at(-1)?.id ?? '';
}

all('.prediction').forEach(requireCommitment);
all('[data-worksheet]').forEach(driveWorksheet);
for (const link of all<HTMLAnchorElement>('.languages a')) link.addEventListener('click', () => keepPlace(link));
if (!document.body.dataset.scorm || !reportToLms()) trackProgress();
