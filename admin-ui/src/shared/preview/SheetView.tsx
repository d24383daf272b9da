import { Alert, Button, Stack } from '@mui/material';
import { useMemo, useState } from 'react';
import { describeHidden } from '@/spreadsheets/marks';
import type { Sheet } from '@/spreadsheets/model';
import { layOutSheet } from '@/spreadsheets/preview/layout';
import { placeNotes } from '@/spreadsheets/preview/notes';
import { SheetNotices } from './SheetNotices';
import { SheetTable } from './SheetTable';

/** One sheet, under a notice of whatever the table leaves out. */
export function SheetView({ sheet }: { sheet: Sheet }) {
  const [showHidden, setShowHidden] = useState(false);
  const hidden = useMemo(() => describeHidden(sheet), [sheet]);
  const layout = useMemo(() => layOutSheet(sheet, showHidden), [sheet, showHidden]);
  const notes = useMemo(() => placeNotes(sheet, layout), [sheet, layout]);
  const toggle = (
    <Button size="small" sx={{ whiteSpace: 'nowrap' }} onClick={() => setShowHidden(!showHidden)}>
      {showHidden ? '恢复隐藏' : '显示隐藏内容'}
    </Button>
  );

  return (
    <Stack spacing={1}>
      {hidden && (
        <Alert severity="info" role="status" action={toggle}>
          原表{hidden}，{showHidden ? '现已显示' : '此处未显示'}。
        </Alert>
      )}
      <SheetNotices sheet={sheet} notes={notes} />
      {sheet.rows.length > 0 && (
        <SheetTable key={String(showHidden)} sheet={sheet} layout={layout} notes={notes} />
      )}
    </Stack>
  );
}
