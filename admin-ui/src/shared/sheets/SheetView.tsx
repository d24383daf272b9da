import { Alert, Button, Stack } from '@mui/material';
import { useState } from 'react';
import type { Sheet } from '@/spreadsheets/model';
import { SheetTable } from './SheetTable';

function describeHidden({ rows, columns, firstColumn }: Sheet): string {
  const count = (lines: { hidden?: boolean }[]) => lines.filter((line) => line.hidden).length;
  return Object.entries({ 行: count(rows), 列: count(columns.slice(firstColumn)) })
    .flatMap(([unit, hidden]) => (hidden > 0 ? [`${hidden} ${unit}`] : []))
    .join('、');
}

/** One sheet, under a notice of whatever the table leaves out. */
export function SheetView({ sheet }: { sheet: Sheet }) {
  const [showHidden, setShowHidden] = useState(false);
  const hidden = describeHidden(sheet);
  const toggle = (
    <Button size="small" sx={{ whiteSpace: 'nowrap' }} onClick={() => setShowHidden(!showHidden)}>
      {showHidden ? '恢复隐藏' : '显示隐藏内容'}
    </Button>
  );

  return (
    <Stack spacing={1}>
      {hidden && (
        <Alert severity="info" role="status" action={toggle}>
          原表隐藏了 {hidden}，{showHidden ? '现已显示' : '此处未显示'}。
        </Alert>
      )}
      {sheet.hasPictures && (
        <Alert severity="warning">此工作表含有图片或图形，预览中不显示，请下载查看。</Alert>
      )}
      {sheet.formulasWithoutValue > 0 && (
        <Alert severity="warning">
          有 {sheet.formulasWithoutValue} 个公式没有保存计算结果，请用 Excel 或 WPS 打开并重新保存。
        </Alert>
      )}
      {sheet.rows.length > 0 && (
        <SheetTable key={String(showHidden)} sheet={sheet} showHidden={showHidden} />
      )}
    </Stack>
  );
}
