import type { CellRange } from './model';

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const cellAddress = (row: number, column: number): string => columnName(column) + (row + 1);

export const rangeAddress = ({ top, left, bottom, right }: CellRange): string =>
  `${cellAddress(top, left)}:${cellAddress(bottom, right)}`;

export function parseAddress(address: string): { row: number; column: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?([1-9]\d*)$/.exec(address.toUpperCase()) ?? [];
  if (!letters) throw new Error(`Bad cell address: ${address}`);
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits) - 1, column: column - 1 };
}

export function parseRange(address: string): CellRange {
  const [from = '', to = from] = address.split(':');
  const [start, end] = [parseAddress(from), parseAddress(to)];
  return { top: start.row, left: start.column, bottom: end.row, right: end.column };
}

export const cellRange = (row: number, column: number): CellRange => ({
  top: row,
  left: column,
  bottom: row,
  right: column,
});
