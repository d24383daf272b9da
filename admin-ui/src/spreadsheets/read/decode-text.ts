import { REFUSALS, SheetError } from '../refusals';

function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  const start = bytes.subarray(0, 4096);
  if (start.indexOf(0) !== start.lastIndexOf(0)) {
    // UTF-16 with no mark: its delimiters and line ends have a zero byte on one side. A single
    // zero is damage.
    const zerosAt = (side: number) => start.filter((byte, at) => !byte && at % 2 === side).length;
    return [zerosAt(1) >= zerosAt(0) ? 'utf-16le' : 'utf-16be'];
  }
  // GBK is almost never valid UTF-8, while a declared charset is often wrong.
  return ['utf-8', 'gb18030'];
}

// eslint-disable-next-line no-control-regex -- finding control characters is the point
const BINARY = /[\x00-\x08\x0e-\x19]/;

export function decodeText(bytes: Uint8Array): string {
  for (const encoding of likelyEncodings(bytes)) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  const isBinary = looksBinary(new TextDecoder('latin1').decode(bytes.subarray(0, 4096)));
  throw new SheetError(isBinary ? REFUSALS.unknown : REFUSALS.encoding);
}

export const looksBinary = (text: string): boolean => BINARY.test(text.slice(0, 4096));
