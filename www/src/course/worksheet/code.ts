// A set's secret code, as docs/paper.md lays it out.
import { westernDigits } from '../seed.ts';

/** Crockford's base 32, which has no I, L, O or U. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = SYMBOLS.length;
const [CONTENTS, SECRET, CHECK] = [4, 12, 2];
export const CODE_LENGTH = 2 + CONTENTS + SECRET + CHECK;
/** The largest that two symbols hold. One wrong symbol, or two that change places, always changes the remainder by it. */
const PRIME = 1021;

/** What a code says about its set. */
export interface Label {
  edition: number;
  /** Which of the edition's choices it is. */
  scope: number;
  /** From `contentsOf`. */
  contents: string;
}

const symbolsOf = (number: number, count: number): string =>
  Array.from({ length: count }, (_, place) => SYMBOLS[Math.floor(number / BASE ** (count - 1 - place)) % BASE]).join(
    '',
  );

const remainderOf = (symbols: string): number =>
  [...symbols].reduce((rest, symbol) => (rest * BASE + SYMBOLS.indexOf(symbol)) % PRIME, 0);

export const contentsOf = (hash: number): string => symbolsOf(hash, CONTENTS);

export function newCode({ edition, scope, contents }: Label): string {
  const secret = [...crypto.getRandomValues(new Uint8Array(SECRET))].map((byte) => symbolsOf(byte, 1));
  const body = symbolsOf(edition, 1) + symbolsOf(scope, 1) + contents + secret.join('');
  return body + symbolsOf((PRIME + 1 - remainderOf(body + symbolsOf(0, CHECK))) % PRIME, CHECK);
}

export const labelOf = (code: string): Label => ({
  edition: SYMBOLS.indexOf(code.charAt(0)),
  scope: SYMBOLS.indexOf(code.charAt(1)),
  contents: code.slice(2, 2 + CONTENTS),
});

export const grouped = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-');

/** In either case and any digits, with any spaces and dashes, and with O for 0 and I or L for 1. */
export function readCode(text: string): { code: string } | { fault: 'length' | 'mistyped' } {
  const bare = westernDigits(text.normalize('NFKC')).replace(/[\s\p{Pd}\p{Cf}\u0640\u2212._]/gu, '');
  const code = bare.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');
  if (code.length !== CODE_LENGTH) return { fault: 'length' };
  const isRight = [...code].every((symbol) => SYMBOLS.includes(symbol)) && remainderOf(code) === 1;
  return isRight ? { code } : { fault: 'mistyped' };
}
