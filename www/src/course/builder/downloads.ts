// An activity as files that need no host: one HTML page, or a SCORM package of one SCO.
import { languageOf } from '../../i18n/languages.ts';
import { download } from '../../ui/download.ts';
import { fingerprint } from '../../ui/fingerprint.ts';
import { assignmentOf, packed } from '../hand-in/format.ts';
import { element, exerciseItem, meter } from '../markup.ts';
import { packageFiles, zipped, type PackageBuild } from '../scorm/package.ts';
import { standalonePage, type Assets, type StandalonePage } from '../standalone-page.ts';
import { attributesOf, exercisesOf, titleOf, type Activity, type Item } from './activity.ts';
import { fileName } from './file-name.ts';
import { lines, textBlock } from './text.ts';

/** An LMS keeps its marks under this, so a corrected upload must have the same one. */
const packageIdOf = (activity: Activity) => `activity-${fingerprint(titleOf(activity))}`;

function pageOf(activity: Activity): StandalonePage {
  const { lang, theme, introduction, items } = activity;
  const slots = new Map(exercisesOf(activity).map(({ item, slot }) => [item, slot]));
  const block = (item: Item) => {
    const [slot, note] = [slots.get(item), textBlock('p', item.note)];
    const widget = element(`latency-${item.widget}`, attributesOf(item, activity));
    return slot
      ? `<ul class="exercises">${exerciseItem(slot, note + widget, languageOf(lang) ?? 'en')}</ul>`
      : `${note}<div class="experiment">${widget}</div>`;
  };
  const main = lines(textBlock('h1', titleOf(activity)), textBlock('p', introduction), ...items.map(block));
  // All files on a disk may share one storage, so progress goes by everything that the page holds.
  const id = `activity-${fingerprint(main)}`;
  return { lang, theme, title: titleOf(activity), meter: slots.size ? meter(id, [...slots.values()]) : '', main };
}

export async function downloadPage(activity: Activity): Promise<void> {
  const { default: assets } = await import('../../../generated/one-file-page.txt');
  const page = pageOf(activity);
  const assignment = page.meter && JSON.stringify(packed(assignmentOf(activity)));
  const html = standalonePage({ ...page, assignment }, JSON.parse(assets) as Assets);
  download(`${fileName(activity)}.html`, new Blob([html], { type: 'text/html' }));
}

export async function downloadPackage(activity: Activity): Promise<void> {
  const title = titleOf(activity);
  const scorm = activity.hasOwnVariants ? 'own-variants' : 'same-variants';
  const [{ default: text }, { engineBytes }] = await Promise.all([
    import('../../../generated/package-build.txt'),
    import('../../engine/embedded.ts'),
  ]);
  const build = JSON.parse(text) as PackageBuild;
  const scos = [{ id: 'activity', title, html: standalonePage({ ...pageOf(activity), scorm }, build) }];
  const contents = { course: { id: packageIdOf(activity), title }, scos, language: languageOf(activity.lang) ?? 'en' };
  const zip = zipped(packageFiles(contents, build, new Uint8Array(await engineBytes())));
  download(`${fileName(activity)}-scorm.zip`, new Blob([zip], { type: 'application/zip' }));
}
