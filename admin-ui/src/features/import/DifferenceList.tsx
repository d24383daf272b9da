import { Alert } from '@mui/material';
import type { ImportResult } from '@contract';
import { listDifferences } from '@/spreadsheets/import/problems';
import type { ImportSheet } from '@/spreadsheets/import/read-import';
import { grouped } from '@/spreadsheets/refusals';
import { CellTable } from './ProblemList';

interface Props {
  sheet: ImportSheet;
  skipped: ImportResult['skipped'];
}

/** An import never changes an order, so a correction made in the file would otherwise be lost unseen. */
export function DifferenceList({ sheet, skipped }: Props) {
  const differing = skipped.filter(({ differences }) => differences.length > 0);
  if (differing.length === 0) return null;
  const rows = listDifferences(
    sheet,
    differing.flatMap(({ differences }) => differences),
  );
  return (
    <>
      <Alert severity="warning">
        有 {grouped(differing.length)}{' '}
        个此前导入的订单与本文件不一致，以下内容不会存入。要更正，请打开订单修改。已入库、已出库数量按导入时的期初数比较。
      </Alert>
      <CellTable label="不一致的内容" lastColumn="系统中已存的" cells={rows} />
    </>
  );
}
