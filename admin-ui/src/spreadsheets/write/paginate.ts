import { DEFAULT_HEIGHT } from '../measure';
import { isFilled } from '../model';
import type { Cell, CellRange, Grid, Row } from '../model';

/** Consecutive rows and their merges, still numbered as in the source. */
export type Band = Pick<Grid, 'rows' | 'merges'>;

const rowHeight = ({ hidden, height = DEFAULT_HEIGHT }: Row) => (hidden ? 0 : height);

export const heightOf = ({ rows }: Band): number =>
  rows.reduce((sum, row) => sum + rowHeight(row), 0);

/** Positions in `rows`. A page ends early rather than inside a merge, unless that wastes half of it. */
function pageStarts({ rows, merges }: Band, firstRoom: number, laterRoom: number): number[] {
  const mergedUntil = new Map<number, number>();
  for (const { top, bottom } of merges) {
    mergedUntil.set(top, Math.max(bottom, mergedUntil.get(top) ?? bottom));
  }
  const starts = [0];
  let [room, used, reach] = [firstRoom, 0, -1];
  let cleanBreak = { position: 0, used: 0 };
  rows.forEach((row, position) => {
    if (row.index > reach) cleanBreak = { position, used };
    reach = Math.max(reach, mergedUntil.get(row.index) ?? -1);
    const height = rowHeight(row);
    while (height > 0 && used > 0 && used + height > room) {
      const chosen = cleanBreak.used > room / 2 ? cleanBreak : { position, used };
      starts.push(chosen.position);
      used -= chosen.used;
      room = laterRoom;
      cleanBreak = { position, used: 0 };
    }
    used += height;
  });
  return starts;
}

/** Says that it is carried over, so that a quantity is not counted on both pages. */
function carriedOver(corner: Cell): Cell {
  const text = `（接上页）${corner.text}`;
  const alignment = { ...corner.style.alignment, wrapText: true };
  return { column: corner.column, value: text, text, style: { ...corner.style, alignment } };
}

export function withCell(row: Row, cell: Cell): Row {
  const others = row.cells.filter(({ column }) => column !== cell.column);
  return { ...row, cells: [...others, cell].sort((a, b) => a.column - b.column) };
}

/** Cuts a band into pages. A merge that crosses a break is cut too, and shows its text again. */
export function paginate(band: Band, firstRoom: number, laterRoom: number): Band[] {
  const firstIndex = band.rows[0]?.index ?? 0;
  const waiting = [...band.merges].sort((a, b) => b.top - a.top);
  let open: CellRange[] = [];

  return pageStarts(band, firstRoom, laterRoom).map((start, page, starts) => {
    const rows = band.rows.slice(start, starts[page + 1]);
    const [top, bottom] = [firstIndex + start, firstIndex + start + rows.length - 1];
    open = open.filter((merge) => merge.bottom >= top);
    for (const merge of open) {
      const corner = band.rows[merge.top - firstIndex]?.cells.find((c) => c.column === merge.left);
      if (rows[0] && corner && isFilled(corner)) rows[0] = withCell(rows[0], carriedOver(corner));
    }
    while ((waiting.at(-1)?.top ?? Infinity) <= bottom) open.push(...waiting.splice(-1));
    return { rows, merges: mergesWithin(open, top, bottom) };
  });
}

export const mergesWithin = (merges: CellRange[], top: number, bottom: number): CellRange[] =>
  merges
    .map((each) => ({
      ...each,
      top: Math.max(each.top, top),
      bottom: Math.min(each.bottom, bottom),
    }))
    .filter(
      (each) => each.bottom > each.top || (each.bottom === each.top && each.right > each.left),
    );
