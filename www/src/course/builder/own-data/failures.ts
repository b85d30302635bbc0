// A file's failures show in the field as `failed`, and must outlast an edit there. The reader of lists has no such
// word, so timeouts stand in for them while it reads.

/** No title or heading comes before its first number. */
const STARTS_AS_LIST = /^(?:failed|timeout|[,;\u060c\s])*\p{Nd}/iu;
const FAILED_ITEM = /failed(?<=(?:^|[,;\u060c]) *failed)(?= *(?:$|[,;\u060c]))/im;

/** What to read, and how many stand-ins it has. A file with no name is a paste. */
export async function withStandIns(input: string | File): Promise<[string | File, number]> {
  const text = typeof input === 'string' ? input : input.name ? '' : await input.text();
  const parts = STARTS_AS_LIST.test(text) ? text.split(FAILED_ITEM) : [];
  return parts.length > 1 ? [parts.join('timeout'), parts.length - 1] : [input, 0];
}

/** `share` of the timeouts that were read are stand-ins. A pool may have kept only some. */
export function withFailures(values: string, share: number): string {
  let left = Math.round(share * (values.split('timeout').length - 1));
  return values.replaceAll('timeout', (word) => (left-- > 0 ? 'failed' : word));
}
