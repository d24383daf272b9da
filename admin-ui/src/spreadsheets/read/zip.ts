// The build whose fallback for old browsers is plain script: our security policy forbids WebAssembly.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';

const normalName = (path: string) => path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();

/** The parts of an .xlsx. They are unpacked on demand, so pictures cost nothing. */
export class Zip {
  private unpackedBytes = 0;

  private constructor(private readonly entries: Map<string, Entry>) {}

  static async open(bytes: Uint8Array): Promise<Zip> {
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), {
      // One flipped bit can turn 900 into 980.
      checkCrc32: true,
      strictness: 'tolerant',
      useWebWorkers: false,
    }).getEntries();
    return new Zip(new Map(entries.map((entry) => [normalName(entry.filename), entry])));
  }

  has(path: string): boolean {
    return this.entries.has(normalName(path));
  }

  async text(path: string): Promise<string> {
    const entry = this.entries.get(normalName(path));
    if (!entry || entry.directory) throw new Error(`Missing part: ${path}`);
    if (entry.encrypted) throw new SheetError(REFUSALS.encrypted);
    // The library stops at the declared size, so the limit is applied before any work.
    this.unpackedBytes += entry.uncompressedSize;
    if (this.unpackedBytes > SHEET_LIMITS.unpackedBytes) {
      throw new SheetError(REFUSALS.unpackedTooLarge);
    }
    // Excel may write the captions of controls in the local code page.
    const decoder = new TextDecoder('utf-8', { fatal: !path.endsWith('.vml') });
    return decoder.decode(await entry.getData(new Uint8ArrayWriter()));
  }
}
