import { styled } from '@mui/material';
import { useRef } from 'react';
import { columnName } from '@/spreadsheets/addresses';
import type { Sheet } from '@/spreadsheets/model';
import type { SheetLayout } from '@/spreadsheets/preview/layout';
import type { PlacedNotes } from '@/spreadsheets/preview/notes';
import { RowBand } from './RowBand';

const ROW_NUMBER_PIXELS = 48;

const Scroller = styled('div')(({ theme }) => ({
  maxHeight: 'min(500px, 70vh)',
  overflow: 'auto',
  // The table scrolls inside its card and never widens it.
  contain: 'inline-size',
  isolation: 'isolate',
  border: `1px solid ${theme.palette.divider}`,
  background: '#fff',
  color: '#000',
  '& table': { tableLayout: 'fixed', borderCollapse: 'collapse', fontSize: 13, lineHeight: 1.35 },
  '& td': {
    padding: '2px 3px',
    border: '1px solid #e0e3e7',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '& th': {
    position: 'sticky',
    left: 0,
    zIndex: 1,
    background: '#f1f3f5',
    color: '#555',
    fontSize: 12,
    fontWeight: 400,
  },
  '& thead th': { top: 0, zIndex: 2, height: 22 },
  '& thead th:not(:first-of-type)': { left: 'auto' },
  '& thead th:first-of-type': { zIndex: 3 },
}));

interface SheetTableProps {
  sheet: Sheet;
  layout: SheetLayout;
  notes: PlacedNotes;
}

export function SheetTable({ sheet, layout: { columns, bands }, notes }: SheetTableProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const width = columns.reduce((sum, { pixels }) => sum + pixels, ROW_NUMBER_PIXELS);
  const lastBand = bands.at(-1);

  return (
    <Scroller ref={scroller} tabIndex={0} role="group" aria-label={`工作表 ${sheet.name}`}>
      <table
        aria-label="表格预览"
        aria-rowcount={1 + (lastBand ? lastBand.rowsAbove + lastBand.rows.length : 0)}
        style={{ width }}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col" style={{ width: ROW_NUMBER_PIXELS }}>
              行
            </th>
            {columns.map(({ index, pixels }) => (
              <th key={index} scope="col" style={{ width: pixels }}>
                {columnName(index)}
              </th>
            ))}
          </tr>
        </thead>
        {bands.map((band) => (
          <RowBand
            key={band.rowsAbove}
            sheet={sheet}
            notes={notes}
            band={band}
            columns={columns}
            scroller={scroller}
          />
        ))}
      </table>
    </Scroller>
  );
}
