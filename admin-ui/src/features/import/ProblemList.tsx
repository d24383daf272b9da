import { Alert, Box, Button } from '@mui/material';
import { cutText } from '@contract';
import { Col } from '@/shared/list/Col';
import { Section } from '@/shared/ui/Section';
import { STRANGERS } from '@/spreadsheets/import/context';
import type { Problem } from '@/spreadsheets/import/problems';
import { grouped } from '@/spreadsheets/refusals';
import { listed } from '@/spreadsheets/table/wording';
import { PagedRows } from './PagedRows';
import type { Answering } from './QuestionList';
import type { Checked } from './useWorkbook';

const ProblemCol = Col<Problem>;

interface CellTableProps {
  label: string;
  lastColumn: string;
  cells: Problem[];
}

export const CellTable = ({ label, lastColumn, cells }: CellTableProps) => (
  <PagedRows label={label} rows={cells}>
    <ProblemCol label="位置" card="title" render={({ sheet, row }) => `${sheet} 第 ${row} 行`} />
    <ProblemCol
      label="列"
      render={({ column, heading }) => (column ? `${column} 列 ${cutText(heading, 20)}` : '-')}
    />
    <ProblemCol
      label="填写的内容"
      wrapAt={100}
      render={({ text }) => cutText(text, 60) || '（空）'}
    />
    <ProblemCol source="message" label={lastColumn} wrapAt={240} />
  </PagedRows>
);

export function ProblemList(props: Checked & Answering) {
  const { failures, problems, strangers = [], answers, onAnswer } = props;
  const count = failures.length + problems.length;
  if (count === 0) return null;
  const leaveBlank = () => onAnswer(STRANGERS, [...(answers[STRANGERS] ?? []), ...strangers]);
  return (
    <Section title="需要改正">
      <Alert severity="error">
        有 {grouped(count)} 处问题，还没有导入任何内容。请在表格中改正并保存，再重新选择文件。
        {failures.map((failure) => (
          <Box key={failure} sx={{ mt: 0.5 }}>
            {failure}
          </Box>
        ))}
      </Alert>
      {problems.length > 0 && <CellTable label="问题" lastColumn="问题" cells={problems} />}
      {strangers.length > 0 && (
        <Box>
          <Button variant="outlined" onClick={leaveBlank} sx={{ whiteSpace: 'normal' }}>
            不导入这些销售员、跟单员：{listed(strangers)}
          </Button>
        </Box>
      )}
    </Section>
  );
}
