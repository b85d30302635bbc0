// A signature as four bars from zero, so that their lengths compare as their figures do. All look alike, whatever the verdict.
import { svg } from 'lit';
import type { Locale } from '../../../i18n/locale.ts';
import { axisOver, labels, rule, widthOf, type Scale } from '../../../ui/number-line/index.ts';
import type { Picture } from './board.ts';

const PERCENTILES = [50, 90, 95, 99];
const TOP = 20;
const ROW = 20;

export function signature(figures: readonly number[], target: number, i18n: Locale): Picture {
  const bars = PERCENTILES.map((p, place) => {
    const value = figures[place] ?? 0;
    return { value, text: `${i18n.percentile(p)}: ${i18n.number(value)}`, y: TOP + ROW * place };
  });
  const goal = { value: target, text: i18n.exerciseWords.drawing.target(i18n.number(target)), tone: 'dashed' };
  /** The left edge of a bar's text: within the bar, or else past it, and clear of the target's line where it can be. */
  const startOf = (scale: Scale, value: number, width: number) => {
    const [end, line] = [scale.px(value), scale.px(target)];
    const starts = [...(width <= end ? [0, end - width] : []), end, Math.max(end, line)];
    const fitting = starts.filter((start) => start >= 0 && start + width <= scale.width);
    return fitting.find((start) => line <= start || line >= start + width) ?? fitting[0] ?? 0;
  };
  return {
    axis: axisOver(0, Math.max(target, ...figures)),
    summary: `${i18n.and(bars.map(({ text }) => text))}. ${goal.text}.`,
    height: TOP + ROW * bars.length + 2,
    marks: (scale) => [
      bars.map(({ value, y }) => svg`<rect class="bar" x="0" y=${y} width=${scale.x(value)} height=${ROW - 4} />`),
      rule(scale, goal, 16),
      labels(scale, [goal], 12),
      bars.map(({ value, text, y }) => {
        const centre = startOf(scale, value, widthOf(text)) + widthOf(text) / 2;
        return svg`<text class="on-bar" x=${scale.percent(centre)} y=${y + 12}>${text}</text>`;
      }),
    ],
  };
}
