import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import { Alert, Box, Button, Stack, TableContainer } from '@mui/material';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { groupedYuan } from '@contract';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { NumberTable } from '@/shared/ui/NumberTable';
import { Section } from '@/shared/ui/Section';
import type { TableValue } from '@/spreadsheets';
import type { FigureSheet } from './monthly-tables';

export function FigureTable({ label, figures }: Pick<Props, 'figures'> & { label: string }) {
  const { columns, rows } = figures;
  const shown = (value: TableValue, index: number) =>
    columns[index]?.type === 'money' ? groupedYuan(Number(value).toFixed(2)) : (value ?? '-');
  return (
    <TableContainer tabIndex={0}>
      <NumberTable
        label={label}
        headings={columns.map(({ header }) => header)}
        rows={rows.map((row) => row.map(shown))}
        sx={{ '& td': { whiteSpace: 'nowrap' } }}
      />
    </TableContainer>
  );
}

interface Props {
  title: string;
  /** The month or day that the export is named after. */
  when: string;
  definitions: string[];
  figures: FigureSheet;
  /** The children are the table already. */
  isTable?: boolean;
  children: ReactNode;
}

/** A part of the report, with its definitions, its table and its export each one tap away. */
export function FigureSection({ title, when, definitions, figures, isTable, children }: Props) {
  const [explains, setExplains] = useState(false);
  const [tabulates, setTabulates] = useState(false);
  const sheet = {
    ...figures,
    fileName: `${title}_${when}.xlsx`,
    sheetName: title,
    title: `${title}（${when}）`,
  };
  return (
    <Section
      title={title}
      aside={
        <Button
          size="small"
          startIcon={<HelpOutlineOutlined />}
          aria-expanded={explains}
          sx={{ displayPrint: 'none' }}
          onClick={() => setExplains(!explains)}
        >
          怎么算的
        </Button>
      }
    >
      {explains && (
        <Alert severity="info" icon={false} role="note">
          <Stack spacing={1}>
            {definitions.map((text) => (
              <div key={text}>{text}</div>
            ))}
          </Stack>
        </Alert>
      )}
      {children}
      {tabulates && <FigureTable label={title} figures={figures} />}
      <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1, displayPrint: 'none' }}>
        {!isTable && (
          <Button aria-expanded={tabulates} onClick={() => setTabulates(!tabulates)}>
            {tabulates ? '收起表格' : '看表格'}
          </Button>
        )}
        <ExportButton counted="行" gather={() => Promise.resolve(sheet)} />
      </Box>
    </Section>
  );
}
