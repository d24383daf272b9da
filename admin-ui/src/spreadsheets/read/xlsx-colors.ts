import { childOf, childrenOf, findElements, numberIn } from './markup';
import type { Element } from './markup';

export type ColorReader = (color: Element | undefined) => string | undefined;

const BASIC = '000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF';
export const DEFAULT_PALETTE = `${BASIC} ${BASIC}
  800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF
  660066 FF8080 0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF
  00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC 99CC00 FFCC00
  FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333`.split(/\s+/);

/** The order in which cells number them, which is not the order in the theme. */
const THEME_SLOTS =
  'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(' ');

const hexOf = (text: string | undefined) => /[0-9a-f]{6}$/i.exec(text ?? '')?.[0].toUpperCase();

/** Towards white or black, channel by channel; close to Excel's change of luminance. */
const tinted = (hex: string, tint: number) =>
  hex.replace(/../g, (pair) => {
    const channel = parseInt(pair, 16);
    const moved = channel + (tint > 0 ? 255 - channel : channel) * Math.max(-1, Math.min(1, tint));
    return Math.round(moved).toString(16).padStart(2, '0').toUpperCase();
  });

/** Resolves theme and palette colours, which would mean something else in a merged file. */
export function colorReader(themeXml: string, styleSheet: Element | undefined): ColorReader {
  const [scheme] = findElements(themeXml, 'clrScheme');
  const theme = THEME_SLOTS.map((slot) => {
    const { lastClr, val } = childrenOf(childOf(scheme, slot))[0]?.attributes ?? {};
    return hexOf(lastClr ?? val);
  });
  const ownPalette = childrenOf(childOf(childOf(styleSheet, 'colors'), 'indexedColors'));

  return (color) => {
    const { rgb, theme: slot, indexed, tint } = color?.attributes ?? {};
    const hex =
      hexOf(rgb) ??
      theme[Number(slot)] ??
      hexOf(ownPalette[Number(indexed)]?.attributes.rgb) ??
      DEFAULT_PALETTE[Number(indexed)];
    return hex && tinted(hex, numberIn(tint) ?? 0);
  };
}
