// The last step: each way to give the activity to a class.
import { html, nothing } from 'lit';
import { LANGUAGES } from '../../i18n/languages.ts';
import { all } from '../page.ts';
import { saveRoute } from './activity-file-controls.ts';
import { isExercise } from './activity.ts';
import { bankRoute } from './bank-route.ts';
import { checkbox, tabs, textField } from './controls.ts';
import { downloadButton, newsOf, tell } from './download-button.ts';
import { downloadPackage, downloadPage } from './downloads.ts';
import { areFramesPending } from './frame-heights.ts';
import { language, nameOf, words } from './page.ts';
import { paperRoute } from './paper-route.ts';
import { iframeSnippet, scriptSnippet, siteOf } from './snippets.ts';
import type { State } from './state.ts';

const SNIPPETS = { iframe: iframeSnippet, script: scriptSnippet };

function downloads(state: State): unknown {
  const { activity } = state;
  const hasExercise = activity.items.some(isExercise);
  const ownVariants = (isOn: boolean) => state.change((draft) => (draft.activity.hasOwnVariants = isOn));
  const results = html`<p>${words.file.handIn} <a href="results.html">${words.file.resultsLink}</a></p>`;
  return html`${hasExercise ? checkbox(words.ownVariants, activity.hasOwnVariants, ownVariants) : nothing}
    <div class="route">
      <h3>${words.file.title}</h3><p>${words.file.about}</p>${hasExercise ? results : nothing}
      ${downloadButton({ name: 'page', label: words.file.button, save: downloadPage }, state)}
    </div>
    <div class="route">
      <h3>${words.scorm.title}</h3><p>${hasExercise ? words.scorm.about : words.scorm.needsExercise}</p>
      ${downloadButton({ name: 'package', label: words.scorm.button, save: downloadPackage, isPossible: hasExercise }, state)}
    </div>
    ${bankRoute(state)}${paperRoute(state)}`;
}

function snippets(state: State): unknown {
  const { activity, address } = state.draft.now;
  const form = state.view.snippet;
  const ownSite = siteOf(location.href);
  const site = address.trim() ? siteOf(address) : ownSite;
  const code = site && SNIPPETS[form](activity, site);
  const isPending = state.readings.isPending || (form === 'iframe' && areFramesPending());
  const copy = async () => {
    all<HTMLTextAreaElement>('textarea[name=snippet]')[0]?.select();
    try {
      await navigator.clipboard.writeText(code ?? '');
      tell('copy', words.paste.copied, state);
    } catch {
      tell('copy', words.paste.notCopied, state);
    }
  };
  const choose = (snippet: typeof form) => state.refresh({ snippet });
  const addressField = textField({
    name: 'address',
    label: words.paste.address,
    text: address,
    placeholder: ownSite?.href ?? 'https://example.edu/latency-lab/',
    remark: site ? (site.protocol === 'http:' ? words.paste.needsHttps : undefined) : words.paste.needsAddress,
    problem: address.trim() && !site ? words.paste.badAddress : undefined,
    onInput: (text, replaces) => state.change((draft) => (draft.address = text), replaces),
    isCode: true,
  });
  return html`<div class="route">
    <h3>${words.paste.title}</h3>
    ${addressField}
    ${
      code
        ? html`${tabs('form', words.paste.code, words.paste.forms, form, choose)}
          <p>${words.paste.about[form]}</p>
          <textarea name="snippet" readonly rows="6" dir="ltr" aria-label=${words.paste.code}
            placeholder=${LANGUAGES[language].starting.loading} .value=${isPending ? '' : code}></textarea>
          <button type="button" class="primary" ?disabled=${isPending} @click=${copy}>${words.paste.copy}</button>`
        : nothing
    }
    ${newsOf('copy')}
  </div>`;
}

/** While a text is being read the exports stay in place, disabled, so that the page does not jump at each keystroke. */
export function share(state: State): unknown {
  const { items } = state.activity;
  const faulty = items.find((item) => state.readings.hasProblem(item));
  const obstacle = faulty ? words.fixFirst(nameOf(faulty)) : !items.length && words.empty;
  return html`<section class="share form">
    <h2>${words.steps.share}</h2>
    ${obstacle ? html`<p class="notice">${obstacle}</p>` : [downloads(state), snippets(state)]}
    ${items.length ? saveRoute(state) : nothing}
  </section>`;
}
