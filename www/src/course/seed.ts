export const SEEDS = 2 ** 32;

/** Arabic and Persian digits end in their value, as Western ones do. */
export const westernDigits = (text: string): string =>
  text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Undefined for text that is no seed. */
export function readSeed(text: string): number | undefined {
  const digits = westernDigits(text.trim());
  return /^\d+$/.test(digits) && Number(digits) < SEEDS ? Number(digits) : undefined;
}
