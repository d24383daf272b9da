import { buf as crc32 } from 'crc-32';
import { Inflate } from 'fflate';
import { REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';
import { decodeText } from './decode-text';

interface Entry {
  flags: number;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

const DIRECTORY_END = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const ZIP64_LOCATOR = 0x07064b50;
const IN_ZIP64_FIELD = 0xffffffff;
/** Deflate expands at most about 1,000 times, so one step unpacks no more than 16 MB. */
const STEP_BYTES = 16 * 1024;

const normalName = (path: string) => path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();

function listEntries(bytes: Uint8Array, view: DataView): Map<string, Entry> {
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  while (u32(end) !== DIRECTORY_END) end--;
  let at = u32(end - 20) === ZIP64_LOCATOR ? u64(u64(end - 12) + 48) : u32(end + 16);

  const entries = new Map<string, Entry>();
  while (u32(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);
    let zip64 = nameEnd;
    while (zip64 < extraEnd && u16(zip64) !== 1) zip64 += 4 + u16(zip64 + 2);
    let wideFields = 0;
    const wide = (value: number) =>
      value === IN_ZIP64_FIELD ? u64(zip64 + 4 + 8 * wideFields++) : value;

    entries.set(normalName(new TextDecoder().decode(bytes.subarray(at + 46, nameEnd))), {
      flags: u16(at + 8),
      method: u16(at + 10),
      checksum: view.getInt32(at + 16, true),
      size: wide(u32(at + 24)),
      packedSize: wide(u32(at + 20)),
      offset: wide(u32(at + 42)),
    });
    at = extraEnd + u16(at + 32);
  }
  return entries;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const unpacked = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    // Throws when an entry holds more than it declared.
    unpacked.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    inflater.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return unpacked;
}

/**
 * fflate's own unzip checks neither checksums nor sizes, and one flipped bit can turn 900 into 980.
 * Parts are unpacked on demand, so pictures cost nothing.
 */
export class Zip {
  private readonly view: DataView;
  private readonly entries: Map<string, Entry>;
  private unpackedBytes = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.entries = listEntries(bytes, this.view);
  }

  has(path: string): boolean {
    return this.entries.has(normalName(path));
  }

  text(path: string): string {
    const entry = this.entries.get(normalName(path));
    if (!entry) throw new Error(`Missing part: ${path}`);
    if (entry.flags & 1) throw new SheetError(REFUSALS.encrypted);
    this.unpackedBytes += entry.size;
    if (this.unpackedBytes > SHEET_LIMITS.unpackedBytes) {
      throw new SheetError(REFUSALS.unpackedTooLarge);
    }

    const { offset } = entry;
    const start =
      offset + 30 + this.view.getUint16(offset + 26, true) + this.view.getUint16(offset + 28, true);
    const packed = this.bytes.subarray(start, start + entry.packedSize);
    const unpacked = entry.method === 0 ? packed : inflate(packed, entry.size);
    if (crc32(unpacked) !== entry.checksum) throw new Error(`Wrong checksum: ${path}`);
    return decodeText(unpacked);
  }
}
