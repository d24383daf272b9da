import { bare } from '../table/table-rows';
import { TOO_NARROW } from '../table/values';
import type { PlainCell, PlainSheet } from '../index';

const isTooNarrow = ({ text }: PlainCell) => TOO_NARROW.test(text);

export const hasNarrowCells = ({ rows }: PlainSheet) =>
  rows.some(({ cells }) => cells.some(isTooNarrow));

/**
 * Excel copies cells twice: as HTML, which shows `###` where a column is narrow, and as text, which
 * has the number. It is taken from there only where the two agree on the rest of the row.
 */
export function withNarrowCellsFrom(html: PlainSheet, text: PlainSheet): PlainSheet {
  if (html.rows.length !== text.rows.length) return html;
  const rows = html.rows.map((row, position) => {
    const twins = new Map(text.rows[position]?.cells.map((cell) => [cell.column, cell]));
    const agrees = (cell: PlainCell) =>
      bare(twins.get(cell.column)?.text ?? '') === bare(cell.text);
    if (!row.cells.every((cell) => isTooNarrow(cell) || agrees(cell))) return row;
    const cells = row.cells.map((cell) =>
      isTooNarrow(cell) ? { ...cell, ...twins.get(cell.column), row: cell.row } : cell,
    );
    return { ...row, cells };
  });
  return { ...html, rows };
}
