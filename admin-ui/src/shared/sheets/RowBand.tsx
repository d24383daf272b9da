import { memo, useEffect, useRef, useState } from 'react';
import type { RefObject } from 'react';
import { cellCss, fontCss } from './cell-css';
import { placeCells } from '@/spreadsheets/preview/layout';
import type { Band, PlacedCell, SheetLayout } from '@/spreadsheets/preview/layout';

const ROW_PIXELS = 25;
const PIXELS_PER_POINT = 4 / 3;

function SheetCell({ cell, rowSpan, colSpan, spillWidth }: PlacedCell) {
  if (!cell) return <td rowSpan={rowSpan} colSpan={colSpan} />;
  const { font } = cell.style;
  const runs = cell.runs ?? [{ text: cell.text }];
  const content = runs.map((run, index) => (
    <span
      key={index}
      style={{ ...fontCss(run.font ?? font), ...(cell.color && { color: cell.color }) }}
    >
      {run.text}
    </span>
  ));
  return (
    <td rowSpan={rowSpan} colSpan={colSpan} style={cellCss(cell)}>
      {spillWidth ? (
        <div style={{ position: 'relative', width: spillWidth - 8 }}>{content}</div>
      ) : (
        content
      )}
    </td>
  );
}

interface RowBandProps {
  band: Band;
  columns: SheetLayout['columns'];
  scroller: RefObject<HTMLElement | null>;
}

const rowPixels = ({ height = 0 }: { height?: number }) =>
  Math.max(ROW_PIXELS, height * PIXELS_PER_POINT);

/** Out of view, a band is one empty row of the height that it last had. */
export const RowBand = memo(function RowBand({ band, columns, scroller }: RowBandProps) {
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
              <SheetCell key={placed.column} {...placed} />
            ))}
          </tr>
        ))
      )}
    </tbody>
  );
});
