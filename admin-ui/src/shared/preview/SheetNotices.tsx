import { Alert, Box } from '@mui/material';
import { useMemo } from 'react';
import { cellRange } from '@/spreadsheets/addresses';
import {
  cellsOutsidePrintArea,
  describeNote,
  describeNotice,
  describePlaces,
} from '@/spreadsheets/marks';
import type { Sheet } from '@/spreadsheets/model';
import type { PlacedNotes } from '@/spreadsheets/preview/notes';

function noticeLines(sheet: Sheet, { inCells, elsewhere }: PlacedNotes): string[] {
  // A tick box looks as it does in Excel, but a comment may lie far down a long sheet.
  const comments = [...inCells.values()].flat().filter(({ kind }) => kind === 'comment');
  const commented = describePlaces(comments.map(({ row, column }) => cellRange(row, column)));
  const unprinted = describePlaces(cellsOutsidePrintArea(sheet));
  const advice = (kind: string) =>
    kind === 'formulaWithoutValue' ? '请用 Excel 或 WPS 打开并重新保存' : '请下载查看';
  return [
    ...sheet.notices.map((notice) => `${describeNotice(notice)}，${advice(notice.kind)}。`),
    commented && `有 ${comments.length} 条批注${commented}，已显示在单元格里。`,
    unprinted && `打印区域之外还有内容${unprinted}，原表不打印它们，此处显示为灰底。`,
    ...elsewhere.map((note) => describeNote(note)),
  ].filter(Boolean);
}

/** Lists what could change how the doors are cut but is easy to miss in the table. */
export function SheetNotices({ sheet, notes }: { sheet: Sheet; notes: PlacedNotes }) {
  const lines = useMemo(() => noticeLines(sheet, notes), [sheet, notes]);
  if (lines.length === 0) return null;
  return (
    <Alert severity="warning">
      <Box
        component="ul"
        aria-label="表格提示"
        tabIndex={0}
        sx={{ m: 0, p: 0, listStyle: 'none', maxHeight: 240, overflow: 'auto' }}
      >
        {lines.map((line, index) => (
          <li key={index} style={{ overflowWrap: 'anywhere' }}>
            {line}
          </li>
        ))}
      </Box>
    </Alert>
  );
}
