// A lesson's Markdown as HTML, with its figures filled in and its blocks in place.
import type { Figure, LessonPlan } from '../../lessons/lesson.ts';
import { PLAIN } from '../../src/engine/numbers.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { block, exercises } from './blocks.ts';
import { carried, markdown } from './markdown.ts';

export interface Prose {
  title: string;
  /** These three are HTML. */
  question: string;
  goals: string;
  body: string;
  /** The headings and blocks in order, which every language must share. */
  outline: string[];
}

function plainText(figure: Figure, isExact: boolean): string {
  if (typeof figure === 'number') return (isExact ? PLAIN.number(figure) : PLAIN.figure(figure)).replace('−', '-');
  if (!figure) throw new Error('it has no value');
  return figure.map(PLAIN.typed).join();
}

const withFigures = (source: string, { figures }: LessonPlan) =>
  source.replace(/\{\{(.*?)( exact)?\}\}/g, (_, name: string, exact?: string) => {
    try {
      return carried(/^\d+(\.\d+)?$/.test(name) ? name : plainText(figures[name], exact !== undefined));
    } catch (cause) {
      throw new Error(`the figure {{${name}}} cannot be written`, { cause });
    }
  });

export function proseOf(source: string, plan: LessonPlan, language: Language): Prose {
  const filled = withFigures(source.replaceAll('\r\n', '\n'), plan);
  const [, title, question, goals, rest] = /^# (.*)\n+((?:> .*\n)+)\n+((?:- .*\n)+)([^]*)$/.exec(filled) ?? [];
  if (!title || !question || !goals || !rest)
    throw new Error('it must open with "# The title", "> The question" and a list of goals');

  const outline: string[] = [];
  const text = (part: string) =>
    markdown.render(part, { language }).replace(/<h2>/g, () => `<h2 id="part-${outline.push('heading')}">`);
  // Splitting gives prose, then a block's name and its own prose if it has any, and so on.
  const parts = rest.split(/^::: +(\S+) *(?:\n((?:(?!:::).*\n)+):::(?= *$))?/m);
  let body = text(parts.shift() ?? '');
  while (parts.length) {
    const [name = '', inner = '', after = ''] = parts.splice(0, 3);
    const given = plan.blocks[name];
    if (!given && name !== 'exercises') throw new Error(`the block ${name} is not in lesson.ts`);
    outline.push(name);
    body += `${given ? block(name, given, inner, language) : exercises(plan.exercises, language)}\n${text(after)}`;
  }
  const missing = [...Object.keys(plan.blocks), 'exercises'].find((name) => !outline.includes(name));
  if (missing) throw new Error(`it lacks the block ${missing}`);
  const asked = markdown.renderInline(question.replace(/^> /gm, '').trim(), { language });
  return { title, question: asked, goals: text(goals), body, outline };
}
