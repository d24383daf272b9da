import { Alert } from '@mui/material';
import { IMPORT_LABELS, cutText } from '@contract';
import { Col } from '@/shared/list/Col';
import { listProblems } from '@/spreadsheets/import/problems';
import type { Problem } from '@/spreadsheets/import/problems';
import type { ImportSheet } from '@/spreadsheets/import/read-import';
import { grouped } from '@/spreadsheets/refusals';
import { PagedRows } from './PagedRows';

const ProblemCol = Col<Problem>;

interface CellTableProps {
  label: string;
  lastColumn: string;
  cells: Problem[];
}

export const CellTable = ({ label, lastColumn, cells }: CellTableProps) => (
  <PagedRows label={label} rows={cells} perPage={20}>
    <ProblemCol label="行" card="title" render={({ row }) => `第 ${row} 行`} />
    <ProblemCol
      label="列"
      card="badge"
      render={({ column, field }) => `${column} 列 ${IMPORT_LABELS[field]}`}
    />
    <ProblemCol
      label="填写的内容"
      wrapAt={100}
      render={({ text }) => cutText(text, 60) || '（空）'}
    />
    <ProblemCol source="message" label={lastColumn} wrapAt={240} />
  </PagedRows>
);

export function ProblemList({ sheet }: { sheet: ImportSheet }) {
  const problems = listProblems(sheet);
  return (
    <>
      <Alert severity="error">
        有 {grouped(problems.length)}{' '}
        处问题，还没有导入任何订单。请在表格中改正并保存，再重新选择文件。
      </Alert>
      <CellTable label="问题" lastColumn="问题" cells={problems} />
    </>
  );
}
