import type { CSSProperties } from 'react';
import { NOTE_NAMES } from '@/spreadsheets/marks';
import type { Cell, Note } from '@/spreadsheets/model';
import type { PlacedCell } from '@/spreadsheets/preview/layout';
import { cellCss, fontCss } from './cell-css';

const NOTE_CSS: CSSProperties = {
  margin: '2px 0',
  padding: '1px 4px',
  border: '1px solid #d9a400',
  background: '#fff8d6',
  fontSize: 12,
  textAlign: 'left',
  whiteSpace: 'pre-wrap',
  writingMode: 'horizontal-tb',
};
/** A shade over the cell, so that its own colours still show. */
const UNPRINTED_CSS: CSSProperties = { boxShadow: 'inset 0 0 0 100vmax rgba(0, 0, 0, 0.12)' };

function CellText({ cell, spillWidth }: { cell: Cell; spillWidth?: number }) {
  const content = (cell.runs ?? [{ text: cell.text }]).map((run, index) => {
    const font = run.font ?? cell.style.font;
    // A screen reader tells only of a strike-through that has its own element.
    const Run = font?.strike ? 's' : 'span';
    return (
      <Run key={index} style={{ ...fontCss(font), ...(cell.color && { color: cell.color }) }}>
        {run.text}
      </Run>
    );
  });
  if (!spillWidth) return content;
  return <div style={{ position: 'relative', width: spillWidth - 8 }}>{content}</div>;
}

interface SheetCellProps extends PlacedCell {
  notes?: Note[];
  isPrinted: boolean;
}

export function SheetCell({
  cell,
  rowSpan,
  colSpan,
  spillWidth,
  notes,
  isPrinted,
}: SheetCellProps) {
  const style = { ...(cell && cellCss(cell)), ...(!isPrinted && UNPRINTED_CSS) };
  return (
    <td rowSpan={rowSpan} colSpan={colSpan} style={style}>
      {cell && <CellText cell={cell} spillWidth={spillWidth} />}
      {notes?.map(({ kind, text }, index) =>
        kind === 'tickBox' ? (
          <div key={index}>{text}</div>
        ) : (
          <div key={index} role="note" style={NOTE_CSS}>
            {NOTE_NAMES[kind]}：{text}
          </div>
        ),
      )}
    </td>
  );
}
