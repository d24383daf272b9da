import { chardet } from 'jschardet';
import { REFUSALS, SheetError } from '../refusals';

/** The detector's names, each with the browser's. Given more to choose from, it misses short GBK. */
const encodingsFor = ([first]: Uint8Array): Record<string, string> => ({
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  // The detector does not say which way round a byte-order mark is.
  'utf-16': first === 0xfe ? 'utf-16be' : 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
});

/**
 * A few Chinese words over a long list of sizes score about the same in GBK and in Big5. A plain
 * `detect` then takes a door schedule in GBK for Big5.
 */
const GBK_HEAD_START = 1.2;

const score = ({ encoding, confidence }: { encoding: string | null; confidence: number }) =>
  confidence * (encoding === 'gb18030' ? GBK_HEAD_START : 1);

export function decodeText(bytes: Uint8Array): string {
  const encodings = encodingsFor(bytes);
  const [best] = chardet
    .detectAll(bytes, {
      includeEncodings: Object.keys(encodings),
      noMatchEncoding: 'gb18030',
      maxBytes: Math.max(1, bytes.length),
      ignoreThreshold: true,
      compatNames: false,
    })
    .sort((a, b) => score(b) - score(a));
  try {
    return new TextDecoder(encodings[best?.encoding ?? 'utf-8'], { fatal: true }).decode(bytes);
  } catch (cause) {
    const isBinary = best?.mimeType === 'application/octet-stream';
    throw new SheetError(isBinary ? REFUSALS.unknown : REFUSALS.encoding, { cause });
  }
}
