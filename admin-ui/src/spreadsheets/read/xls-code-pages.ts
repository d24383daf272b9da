import { memoize } from '../memoize';

const UTF_16 = 1200;
const ENCODINGS: Record<number, string> = {
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gb18030',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

const decoderFor = memoize((codePage: number) => {
  const windowsPage = codePage >= 1250 && codePage <= 1258 ? codePage : 1252;
  return new TextDecoder(ENCODINGS[codePage] ?? `windows-${windowsPage}`);
});

function decode(codePage: number, bytes: ArrayLike<number>): string {
  if (codePage !== UTF_16) return decoderFor(codePage).decode(Uint8Array.from(bytes));
  // SheetJS asks for one code unit at a time, and a TextDecoder would spoil each half of 𠮷.
  let text = '';
  for (let at = 0; at < bytes.length; at += 2) {
    text += String.fromCharCode((bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8));
  }
  return text;
}

/** Stands in for SheetJS's 470 KB of code page tables, which the browser already has. */
export const CODE_PAGES = { utils: { decode } };
