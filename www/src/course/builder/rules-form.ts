// The settings of the whole activity: tries, when help shows, and the theme.
import { html, nothing } from 'lit';
import { RULE_CHOICES, USUAL_RULES, type Rules } from '../../ui/exercise-rules.ts';
import { isExercise, type Activity } from './activity.ts';
import { menu } from './controls.ts';
import { locale, words } from './page.ts';
import type { State } from './state.ts';

const { rules: said } = words;

const TRIES = Object.fromEntries(
  RULE_CHOICES.tries.map((tries) => [
    tries,
    tries === 'unlimited' ? said.unlimited : Number(tries).toLocaleString(locale),
  ]),
);
const OPTIONS = { tries: TRIES, hint: said.hints, solution: said.solutions };

const remark = (text: string | false) => (text ? html`<p class="remark">${text}</p>` : nothing);

function setRule(activity: Activity, name: keyof Rules, value: string): void {
  const all = Object.entries({ ...activity.rules, [name]: value });
  const unusual = all.filter(([each, chosen]) => chosen !== USUAL_RULES[each as keyof Rules]);
  activity.rules = unusual.length ? Object.fromEntries(unusual) : undefined;
}

function exerciseRules(state: State): unknown {
  const rules = { ...USUAL_RULES, ...state.activity.rules };
  const tries = Number(rules.tries);
  const rule = (name: keyof Rules) =>
    menu(name, said.labels[name], OPTIONS[name], rules[name], (value) =>
      state.change(({ activity }) => setRule(activity, name, value)),
    );
  return [
    rule('tries'),
    remark(tries > 0 && said.aboutTries),
    rule('hint'),
    remark(Number(rules.hint) >= tries ? said.hintTooLate : said.aboutSteps),
    rule('solution'),
    remark(rules.solution === 'never' ? said.aboutNoSolution : said.aboutSolution(tries > 0)),
  ];
}

function themeMenu(state: State): unknown {
  const { theme, followsSystem } = state.activity;
  const chosen = theme ?? (followsSystem ? 'system' : 'unchosen');
  const options = { ...said.themes, ...(chosen === 'unchosen' && { unchosen: said.unchosenTheme }) };
  return menu('theme', said.labels.theme, options, chosen, (value) =>
    state.change(({ activity }) => {
      activity.theme = value === 'light' || value === 'dark' ? value : undefined;
      activity.followsSystem = value === 'system' || undefined;
    }),
  );
}

export const rulesForm = (state: State): unknown =>
  html`<h3>${said.title}</h3>
    ${state.activity.items.some(isExercise) ? exerciseRules(state) : nothing}${themeMenu(state)}`;
