// Gzip files joined end to end, which a browser's own DecompressionStream refuses.
import { Gunzip } from 'fflate/browser';
import type { Chunks } from './bytes.ts';

const TRAILER_BYTES = 8;
/** A member's end is known only after the next one's header, which may hold 64 kB of extras. */
const KEPT_BYTES = 1 << 17;

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

function crcAfter(crc: number, bytes: Uint8Array): number {
  let sum = ~crc;
  for (let at = 0; at < bytes.length; at++) sum = (sum >>> 8) ^ (CRC_OF_BYTE[(sum ^ (bytes[at] ?? 0)) & 255] ?? 0);
  return ~sum;
}

/** Throws if a member is cut short or damaged. fflate ignores the trailers that tell, so they are checked here. */
export async function* gunzipJoined(chunks: Chunks): Chunks {
  const unzipped: Uint8Array<ArrayBuffer>[] = [];
  let [crc, size, taken] = [0, 0, 0];
  let recent = new Uint8Array();
  const endMember = (end: number) => {
    const trailer = new DataView(recent.buffer, recent.length - (taken - end) - TRAILER_BYTES);
    if (trailer.getInt32(0, true) !== crc || trailer.getUint32(4, true) !== size >>> 0) throw new Error('Bad trailer');
    crc = size = 0;
  };
  const gunzip = new Gunzip((piece) => {
    [crc, size] = [crcAfter(crc, piece), size + piece.length];
    if (piece.length) unzipped.push(piece);
  });
  gunzip.onmember = endMember;
  for await (const chunk of chunks) {
    const kept = recent.subarray(-KEPT_BYTES);
    recent = new Uint8Array(kept.length + chunk.length);
    recent.set(kept);
    recent.set(chunk, kept.length);
    taken += chunk.length;
    gunzip.push(chunk);
    yield* unzipped.splice(0);
  }
  endMember(taken);
}
