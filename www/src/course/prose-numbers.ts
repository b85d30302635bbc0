// The numbers in a lesson's prose. The engine has rounded them, so only their digits and marks are left to choose.

/** A point between thousands is a decimal point to many readers of the same language. A space misleads nobody. */
const NARROW_SPACE = '\u202f';

/** `plain` is a number as an attribute has it, or a list of them with commas between. */
export function inNotation(plain: string, tag: string): string {
  const isList = plain.includes(',');
  const knowsRegion = new Intl.Locale(tag).region !== undefined;
  const written = (number: string) => {
    const decimals = number.split('.')[1]?.length ?? 0;
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const parts = new Intl.NumberFormat(tag, isList ? { ...digits, useGrouping: false } : digits).formatToParts(
      Math.abs(Number(number)),
    );
    const marks = parts.map(({ type, value }) =>
      type === 'group' && value === '.' && !knowsRegion ? NARROW_SPACE : value,
    );
    return (number.startsWith('-') ? '−' : '') + marks.join('');
  };
  return plain
    .split(',')
    .map(written)
    .join(written('0.5').includes('.') ? ', ' : '; ');
}
