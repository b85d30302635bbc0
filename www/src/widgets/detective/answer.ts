// A finding in plain sentences, fit for a ticket.
import type { Clue, Inquiry, Reason, RuleFigure } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { ruleName, usedBy } from '../../ui/tool-rules.ts';

/** Whether the successes are fewer than all the requests. */
export const hasFailures = ({ table: [ok, all] }: Inquiry): boolean => ok?.count !== all?.count;

export function answer(finding: Inquiry, p: number, i18n: Locale): string[] {
  const { detective: words, common, reading } = i18n.words;
  const { table, clues, separation } = finding;
  const name = i18n.percentile(p);
  const ms = (text: string) => `${i18n.ltr(text)}\u00a0${common.ms}`;
  const over = ({ population, count, used }: RuleFigure) => {
    const all = words.over[population](i18n.count(count));
    return used < count ? words.lastOf(i18n.number(used), all) : all;
  };
  const named = ({ rule, count, used }: RuleFigure) =>
    common.quote(ruleName(rule, i18n)) + (used < count ? ` (${words.lastOnly(i18n.number(used))})` : '');
  const ruleOf = ({ rule }: RuleFigure) => {
    const users = usedBy(rule, i18n);
    return common.quote(ruleName(rule, i18n)) + (users ? ` (${users.replaceAll(' ', '\u00a0')})` : '');
  };
  const like = (each: RuleFigure) => words.like(ms(i18n.rounded(each.value ?? 0, 2)), over(each), ruleOf(each));

  function how({ rule, ranks }: RuleFigure): string {
    if (!ranks) return words.fromBuckets;
    const [lower, upper] = [i18n.number(ranks[0]), i18n.number(ranks[1])];
    if (lower === upper) return words.atRank(lower);
    return (rule === 'averaged' || rule === 'halves' ? words.meanOfRanks : words.fromRanks)(lower, upper);
  }

  function why(reason: Reason): string {
    switch (reason.code) {
      case 'other-unit':
        return words.otherUnit(reading.units[reason.unit], like(reason.like));
      case 'other-percentile':
        return words.otherPercentile(i18n.percentile(reason.p), like(reason.like));
      case 'mean':
        return words.mean(words.over[reason.population](i18n.count(reason.count)));
      case 'sketch':
        return words.sketch(like(reason.like));
      case 'window':
        return words.window(i18n.number(reason.below), i18n.number(reason.count));
      case 'other-data':
        return words.otherData(i18n.ms(reason.min), i18n.ms(reason.max));
    }
  }

  /** The other matches, grouped by population. */
  function others(matches: readonly number[], best: RuleFigure): string[] {
    const found = table.filter(
      (each, place) => matches.includes(place) && (each.rule !== best.rule || each.count !== best.count),
    );
    const groups = (hasFailures(finding) ? table.slice(0, 2) : table.slice(0, 1)).flatMap((column) => {
      const rules = found.filter((each) => each.population === column.population);
      const names = i18n.and(rules.map(named));
      return rules.length ? [hasFailures(finding) ? words.rulesOver(names, over(column)) : names] : [];
    });
    return groups.length ? [words.also(groups.join(words.between))] : [];
  }

  function sentences({ best, matches, reasons, ...clue }: Clue): string[] {
    const figure = ms(i18n.rounded(clue.ms, clue.decimals));
    if (!best) return [words.noMatch(figure, name), ...reasons.map(why)];
    const { withoutWindow } = best;
    return [
      words.match(figure, name, over(best), ruleOf(best), how(best)),
      ...(withoutWindow === null ? [] : [words.withoutWindow(ms(i18n.rounded(withoutWindow, 2)))]),
      ...others(matches, best),
    ];
  }

  const failures = i18n.number((table[1]?.count ?? 0) - (table[0]?.count ?? 0));
  const last = i18n.number(table.find(({ used, count }) => used < count)?.used ?? 0);
  return [
    ...(separation ? [words.separations[separation](failures, last)] : []),
    ...clues.map((clue) => sentences(clue).join(' ')),
  ];
}
