import type { CellRange, Font } from '../model';
import type { ConditionalFormat } from './conditional-formats';
import { comparison, OWN_CELL } from './conditions';
import type { Operand, Reference } from './conditions';
import type { SheetBuilder } from './sheet-builder';
import { bits, XlsRecord } from './xls-records';
import type { RecordHandlers } from './xls-records';
import { BOLD_WEIGHT } from './xls-styles';
import type { Palette } from './xls-styles';

/** The newer pair holds the rules that Excel 2007 added. */
const RECORD = { ranges: 0x01b0, rule: 0x01b1, newerRanges: 0x0879, newerRule: 0x087a };
const NEWER_HEADER_BYTES = 12;
const COMPARES_CELL = 1;
const CELL_OPERATORS = ['', 'between', 'notBetween', '=', '<>', '>', '<', '>=', '<='];
const TOKEN = { firstOperator: 0x09, text: 0x17, boolean: 0x1d, integer: 0x1e, number: 0x1f };
const TOKEN_OPERATORS = ['<', '<=', '=', '>=', '>', '<>'];
const FIXED_REFERENCES = [0x24, 0x44, 0x64];
const MOVING_REFERENCES = [0x2c, 0x4c, 0x6c];
/** The bits that say which blocks a rule's style has. */
const HAS = { format: 25, font: 26, alignment: 27, borders: 28, fill: 29 };

function readRanges(record: XlsRecord): CellRange[] {
  return Array.from({ length: record.skip(12).u16() }, () => ({
    top: record.u16(),
    bottom: record.u16(),
    left: record.u16(),
    right: record.u16(),
  }));
}

function readReference(formula: XlsRecord): Reference {
  const [row, column] = [formula.u16(), formula.u16()];
  const [isColumnFixed, isRowFixed] = [!bits(column, 14), !bits(column, 15)];
  // The shifts give an offset its sign.
  return {
    row: isRowFixed ? row : (row << 16) >> 16,
    column: isColumnFixed ? bits(column, 0, 8) : (column << 24) >> 24,
    isRowFixed,
    isColumnFixed,
  };
}

function readOperand(formula: XlsRecord): Operand | undefined {
  const token = formula.isAtEnd ? 0 : formula.u8();
  if (token === TOKEN.text) return formula.characters(formula.u8());
  if (token === TOKEN.boolean) return formula.u8() === 1;
  if (token === TOKEN.integer) return formula.u16();
  if (token === TOKEN.number) return new DataView(formula.bytes(8).buffer).getFloat64(0, true);
  if (![...FIXED_REFERENCES, ...MOVING_REFERENCES].includes(token)) return undefined;
  const reference = readReference(formula);
  const isPlain =
    MOVING_REFERENCES.includes(token) || (reference.isRowFixed && reference.isColumnFixed);
  return isPlain ? reference : undefined;
}

/** A formula lists its operands before their operator. */
function readComparison(formula: XlsRecord) {
  const left = readOperand(formula);
  const right = left === undefined ? undefined : readOperand(formula);
  if (right === undefined || formula.isAtEnd) return undefined;
  const operator = TOKEN_OPERATORS[formula.u8() - TOKEN.firstOperator];
  return formula.isAtEnd ? comparison(operator, [left, right]) : undefined;
}

function readFontBlock(record: XlsRecord, palette: Palette): Font {
  const [flags, weight, color] = [record.skip(68).u32(), record.u16(), record.skip(6).u32()];
  const changed = flags & ~record.skip(4).u32();
  record.skip(26);
  return {
    color: palette(color),
    bold: (weight >= BOLD_WEIGHT && weight <= 1000) || undefined,
    italic: bits(changed, 1) === 1 || undefined,
    strike: bits(changed, 7) === 1 || undefined,
  };
}

function readLook(record: XlsRecord, palette: Palette) {
  const [flags, hasOwnFormat] = [record.u32(), bits(record.u16(), 0)];
  const has = (block: keyof typeof HAS) => bits(flags, HAS[block]) === 1;
  if (has('format')) record.skip(hasOwnFormat ? record.u16() - 2 : 2);
  const font = has('font') ? readFontBlock(record, palette) : undefined;
  record.skip((has('alignment') ? 8 : 0) + (has('borders') ? 8 : 0));
  const keepsBackground = bits(flags, 18);
  const colors = has('fill') ? record.skip(2).u16() : undefined;
  const color =
    colors === undefined ? undefined : palette(bits(colors, keepsBackground ? 0 : 7, 7));
  const look = { font, fill: color ? { pattern: 'solid', color } : undefined };
  return { look, isDrawable: !has('format') };
}

function readRule(record: XlsRecord, palette: Palette): Partial<ConditionalFormat> {
  const [kind, operator] = [record.u8(), CELL_OPERATORS[record.u8()]];
  const [firstBytes, secondBytes] = [record.u16(), record.u16()];
  const { look, isDrawable } = readLook(record, palette);
  if (!isDrawable) return look.font?.strike ? { look } : {};
  const tail = record.pieces[0]?.slice(-(firstBytes + secondBytes)) ?? new Uint8Array();
  const first = new XlsRecord(0, [tail.subarray(0, firstBytes)]);
  if (kind !== COMPARES_CELL) return { look, condition: readComparison(first) };
  const formulas = secondBytes ? [first, new XlsRecord(0, [tail.subarray(firstBytes)])] : [first];
  const operands = formulas.map((formula) => {
    const operand = readOperand(formula);
    return formula.isAtEnd ? operand : undefined;
  });
  return { look, condition: comparison(operator, [OWN_CELL, ...operands]) };
}

export function conditionHandlers(palette: Palette, sheet: SheetBuilder): RecordHandlers {
  let ranges: CellRange[] = [];
  const add = (rule: Partial<ConditionalFormat>) =>
    sheet.conditionalFormats.push({ ranges, isFinal: true, ...rule });
  return {
    [RECORD.ranges]: (record) => (ranges = readRanges(record)),
    [RECORD.newerRanges]: (record) => (ranges = readRanges(record.skip(NEWER_HEADER_BYTES))),
    [RECORD.rule]: (record) => add(readRule(record, palette)),
    [RECORD.newerRule](record) {
      const hasLook = record.skip(NEWER_HEADER_BYTES + 6).u32() > 0;
      const look = hasLook ? readLook(record, palette).look : undefined;
      add(look?.font?.strike ? { look } : {});
    },
  };
}
