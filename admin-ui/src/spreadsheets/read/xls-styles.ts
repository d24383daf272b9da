/** The fonts and cell styles of an .xls. The layouts are those of Microsoft's [MS-XLS]. */
import type { Alignment, Borders, Font, Style } from '../model';
import { bits } from './xls-records';
import type { XlsRecord } from './xls-records';

export type Palette = (index: number) => string | undefined;

const names = (list: string) => list.split(/\s+/).map((name) => (name === '-' ? undefined : name));
const HORIZONTAL = names('- left center right fill justify centerContinuous distributed');
const VERTICAL = names('top center - justify distributed');
const POSITIONS = names('- superscript subscript');
const LINES = names(`- thin medium dashed dotted thick double hair mediumDashed dashDot
  mediumDashDot dashDotDot mediumDashDotDot slantDashDot`);
const PATTERNS = names(`- solid mediumGray darkGray lightGray darkHorizontal darkVertical darkDown
  darkUp darkGrid darkTrellis lightHorizontal lightVertical lightDown lightUp lightGrid
  lightTrellis gray125 gray0625`);
/** Excel 95 knows only these: none, stacked, upwards and downwards. */
const OLD_ROTATIONS = [0, 255, 90, 180];
const TWIPS_PER_POINT = 20;
export const BOLD_WEIGHT = 600;

export function readFont(
  record: XlsRecord,
  palette: Palette,
  readName: (length: number) => string,
) {
  const [height, flags, color, weight] = [record.u16(), record.u16(), record.u16(), record.u16()];
  const [position, underline] = [record.u16(), record.u8()];
  return {
    name: readName(record.skip(3).u8()),
    size: height / TWIPS_PER_POINT || undefined,
    color: palette(color),
    bold: weight >= BOLD_WEIGHT,
    italic: bits(flags, 1) === 1,
    strike: bits(flags, 3) === 1,
    underline: names('- single double')[bits(underline, 0, 2)],
    position: POSITIONS[position],
  } satisfies Font;
}

function fillOf(kind: number, colors: number, palette: Palette): Style['fill'] {
  const [pattern, color] = [PATTERNS[kind], palette(bits(colors, 0, 7))];
  if (!pattern || (pattern === 'solid' && !color)) return undefined;
  return { pattern, color, background: palette(bits(colors, 7, 7)) };
}

const lineOf = (kind: number, color: number, palette: Palette) => {
  const style = LINES[kind];
  return style ? { style, color: palette(color) } : undefined;
};

const alignmentOf = (flags: number): Alignment => ({
  horizontal: HORIZONTAL[bits(flags, 0, 3)],
  wrapText: bits(flags, 3) === 1,
  vertical: VERTICAL[bits(flags, 4, 3)],
});

/** The rest of an XF record of Excel 97, after its font, format and protection. */
export function readLook(record: XlsRecord, palette: Palette): Style {
  const [placing, textRotation, spacing] = [record.u8(), record.u8(), record.u8()];
  const [sides, more, colors] = [record.skip(1).u32(), record.u32(), record.u16()];
  const borders: Borders = {
    left: lineOf(bits(sides, 0, 4), bits(sides, 16, 7), palette),
    right: lineOf(bits(sides, 4, 4), bits(sides, 23, 7), palette),
    top: lineOf(bits(sides, 8, 4), bits(more, 0, 7), palette),
    bottom: lineOf(bits(sides, 12, 4), bits(more, 7, 7), palette),
    diagonal: lineOf(bits(more, 21, 4), bits(more, 14, 7), palette),
    diagonalDown: bits(sides, 30) === 1,
    diagonalUp: bits(sides, 31) === 1,
  };
  return {
    borders,
    fill: fillOf(bits(more, 26, 6), colors, palette),
    alignment: {
      ...alignmentOf(placing),
      textRotation,
      indent: bits(spacing, 0, 4),
      shrinkToFit: bits(spacing, 4) === 1,
    },
  };
}

/** The same for Excel 95. */
export function readOldLook(record: XlsRecord, palette: Palette): Style {
  const [placing, turn, area, sides] = [record.u8(), record.u8(), record.u32(), record.u32()];
  return {
    borders: {
      left: lineOf(bits(sides, 3, 3), bits(sides, 16, 7), palette),
      right: lineOf(bits(sides, 6, 3), bits(sides, 23, 7), palette),
      top: lineOf(bits(sides, 0, 3), bits(sides, 9, 7), palette),
      bottom: lineOf(bits(area, 22, 3), bits(area, 25, 7), palette),
    },
    fill: fillOf(bits(area, 16, 6), area, palette),
    alignment: { ...alignmentOf(placing), textRotation: OLD_ROTATIONS[bits(turn, 0, 2)] },
  };
}
