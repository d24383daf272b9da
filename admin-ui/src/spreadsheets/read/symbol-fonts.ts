import { codePoint } from 'dingbat-to-unicode';
import { memoize } from '../memoize';
import type { Font } from '../model';

const KNOWN_FONTS = /^(symbol|webdings|wingdings( [23])?)$/i;
/** Ticks, mathematics, reinforcing bars and tolerances, for which there is no table. */
const OTHER_FONTS = /^(marlett|mt extra|sjqy|(a[im])?gdt|.*dingbats|monotype sorts)$/i;
/** Windows also keeps a symbol font's 256 glyphs at U+F000. */
const PRIVATE_CODES = /[\uf020-\uf0ff]/;
const LAST_COMMON_CODE = 0xffff;

/** The exact equivalents are missing from the fonts of most office PCs. */
const LOOK_ALIKES = Object.entries({
  '☐': '□❑❒⬜🞎🞏🞐',
  '☑': '🗹',
  '☒': '🗵🗷⮽⌧',
  '✓': '🗸',
  '✗': '🗴🗶🗙',
  '○': '⭘🞅🞆',
  '◉': '🞊',
  '←': '🡨🡸⭠',
  '→': '🡪🡺⭢',
  '↑': '🡩🡹⭡',
  '↓': '🡫🡻⭣',
});

const isSymbolName = memoize((name: string) => KNOWN_FONTS.test(name) || OTHER_FONTS.test(name));

export const mayHoldSymbols = (text: string, font: Font | undefined): boolean =>
  isSymbolName(font?.name ?? '') || PRIVATE_CODES.test(text);

/** Without a symbol font's name, which would turn the translated text back into other glyphs. */
export const textFont = (font: Font | undefined): Font | undefined =>
  KNOWN_FONTS.test(font?.name ?? '') ? { ...font, name: undefined } : font;

/** What the font draws for this text: in Wingdings 2, `R` is `☑`. */
export function translateSymbols(
  text: string,
  font: Font | undefined,
  onDoubt: () => void,
): string {
  const name = font?.name ?? '';
  if (!KNOWN_FONTS.test(name)) {
    if (PRIVATE_CODES.test(text) || (OTHER_FONTS.test(name) && /[!-\xff]/.test(text))) onDoubt();
    return text;
  }
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    const symbol = codePoint(name, character.charCodeAt(0) & 0xff);
    const common = symbol && LOOK_ALIKES.find(([, rare]) => rare.includes(symbol.string))?.[0];
    if (!common && (!symbol || symbol.codePoint > LAST_COMMON_CODE)) onDoubt();
    return common ?? symbol?.string ?? character;
  });
}
