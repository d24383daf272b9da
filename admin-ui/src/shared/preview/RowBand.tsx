import { memo, useEffect, useRef, useState } from 'react';
import type { RefObject } from 'react';
import { isPrinted } from '@/spreadsheets/marks';
import type { Sheet } from '@/spreadsheets/model';
import { placeCells } from '@/spreadsheets/preview/layout';
import type { Band, SheetLayout } from '@/spreadsheets/preview/layout';
import { noteKey } from '@/spreadsheets/preview/notes';
import type { PlacedNotes } from '@/spreadsheets/preview/notes';
import { SheetCell } from './SheetCell';

const ROW_PIXELS = 25;
const PIXELS_PER_POINT = 4 / 3;

interface RowBandProps {
  sheet: Sheet;
  notes: PlacedNotes;
  band: Band;
  columns: SheetLayout['columns'];
  scroller: RefObject<HTMLElement | null>;
}

const rowPixels = ({ height = 0 }: { height?: number }) =>
  Math.max(ROW_PIXELS, height * PIXELS_PER_POINT);

/** While a band of rows is out of view, it is drawn as one empty row of the same height. */
export const RowBand = memo(function RowBand(props: RowBandProps) {
  const { sheet, notes, band, columns, scroller } = props;
  const body = useRef<HTMLTableSectionElement>(null);
  const [gap, setGap] = useState(() =>
    band.rowsAbove > 0 ? band.rows.reduce((sum, row) => sum + rowPixels(row), 0) : undefined,
  );

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const latest = entries.at(-1);
        setGap(latest?.isIntersecting ? undefined : latest?.boundingClientRect.height);
      },
      { root: scroller.current, rootMargin: '800px' },
    );
    if (body.current) observer.observe(body.current);
    return () => observer.disconnect();
  }, [scroller]);

  return (
    <tbody ref={body}>
      {gap ? (
        <tr aria-hidden style={{ height: gap }} />
      ) : (
        placeCells(band, columns).map(({ row, cells }, offset) => (
          <tr
            key={row.index}
            aria-rowindex={band.rowsAbove + offset + 2}
            style={{ height: rowPixels(row) }}
          >
            <th scope="row">{row.index + 1}</th>
            {cells.map((placed) => (
              <SheetCell
                key={placed.column}
                {...placed}
                notes={notes.inCells.get(noteKey(row.index, placed.column))}
                isPrinted={isPrinted(sheet, row.index, placed.column)}
              />
            ))}
          </tr>
        ))
      )}
    </tbody>
  );
});
