// The numbers in a lesson's prose. The engine has rounded them, so only their digits and marks are left to choose.

/** A point between thousands is a decimal point to many readers of the same language. A space misleads nobody. */
const NARROW_SPACE = '\u202f';

const formats = new Map<string, Intl.NumberFormat>();

/** Making one is slow, and a lesson writes all its numbers as it starts. */
function formatOf(tag: string, decimals: number, isList: boolean): Intl.NumberFormat {
  const key = `${tag} ${decimals} ${isList}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = formats.get(key) ?? new Intl.NumberFormat(tag, isList ? { ...digits, useGrouping: false } : digits);
  formats.set(key, format);
  return format;
}

/** `plain` is a number as an attribute has it, or a list of them with commas between. */
export function inNotation(plain: string, tag: string): string {
  const isList = plain.includes(',');
  const knowsRegion = new Intl.Locale(tag).region !== undefined;
  const written = (number: string) => {
    const decimals = number.split('.')[1]?.length ?? 0;
    const parts = formatOf(tag, decimals, isList).formatToParts(Math.abs(Number(number)));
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
