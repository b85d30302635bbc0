// Numbers that follow from a code and do not lead back to it. Web Crypto's hashes are missing from pages without TLS.

const DOUBLE_ROUNDS = 10;
/** The columns of the state, and then its diagonals. */
const QUARTERS = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
] as const;

/** The first word of a ChaCha20 block (RFC 8439). The key is the code, and `position` the counter and the nonce. */
export function secretNumber(code: string, ...position: number[]): number {
  const bytes = new DataView(new TextEncoder().encode(`expand 32-byte k${code}`.padEnd(64, '\0')).buffer);
  const state = Uint32Array.from({ length: 16 }, (_, word) => bytes.getUint32(4 * word, true));
  state.set(position, 12);
  const mix = (sum: number, added: number, turned: number, bits: number) => {
    state[sum]! += state[added]!;
    const word = state[turned]! ^ state[sum]!;
    state[turned] = (word << bits) | (word >>> (32 - bits));
  };
  for (let round = 0; round < DOUBLE_ROUNDS; round++) {
    for (const [a, b, c, d] of QUARTERS) {
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return (state[0]! + bytes.getUint32(0, true)) >>> 0;
}
