// Dozens of packages hold the same scripts and engine, so each content is compressed once.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate/browser';
import { ZIP_DATE, type Files } from '../src/course/scorm/package.ts';

const DEFLATE = 8;

const compress = (content: Files[string]) => ({
  size: Buffer.byteLength(content),
  crc: crc32(content),
  bytes: deflateRawSync(content),
});
const compressed = new Map<Files[string], ReturnType<typeof compress>>();

/** A zip that has not changed is left alone. */
export async function writeZip(path: string, files: Files): Promise<void> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [filename, content] of Object.entries(files)) {
    const known = compressed.get(content) ?? compress(content);
    compressed.set(content, known);
    const file: ZipInputFile = { filename, size: known.size, crc: known.crc, compression: DEFLATE, mtime: ZIP_DATE };
    zip.add(file);
    file.ondata?.(null, known.bytes, true);
  }
  zip.end();

  const bytes = Buffer.concat(chunks);
  if ((await readFile(path).catch(() => undefined))?.equals(bytes)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
}
