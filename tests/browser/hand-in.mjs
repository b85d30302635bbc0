// An instructor's activity as one HTML file, and a learner who hands it in.
import { readFileSync } from 'node:fs';
import { says, visit } from './support.mjs';

export const exerciseItem = (kind, seed, more) => ({
  widget: 'exercise',
  note: '',
  attributes: { kind, seed, ...more },
});

async function downloadedBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** The HTML that the builder makes of an activity. */
export async function oneFileOf(activity) {
  const draft = { format: 'latency-lab-activity', version: 1, activity, address: '' };
  let html;
  await visit(
    'dist/lessons/en/builder.html',
    { stored: { localStorage: { [draft.format]: JSON.stringify(draft) } } },
    async (page) => {
      html = (await downloadedBy(page.locator('.share [name=page]'))).text;
    },
  );
  return html;
}

export const press = (page, name) => page.locator(`:is(.hand-in, .standing) button[name=${name}]`).click();

export async function typeName(page, name) {
  await page.locator('[name=learner]').fill(name);
  await page.keyboard.press('Enter');
}

export const worksAs = (page, name) => says(page.locator('.standing [name=who]'), new RegExp(`^${name}$`));

/** Its name and text. */
export const saveHandIn = (page) => downloadedBy(page.locator('.hand-in [name=save]'));

export const openHandIn = (page, { name = 'mine.json', text }) =>
  page.locator('.hand-in [type=file]').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
