import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import { Alert, Box, Button, Stack, TableContainer } from '@mui/material';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { groupedYuan } from '@contract';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { PHONE_QUERY } from '@/shared/theme/theme';
import { NumberTable } from '@/shared/ui/NumberTable';
import { Section } from '@/shared/ui/Section';
import { valueOf } from './monthly-tables';
import type { Cell, FigureSheet } from './monthly-tables';
import { OpeningFigure } from './OpeningFigure';

function FigureTable({ label, figures }: Pick<Props, 'figures'> & { label: string }) {
  const { columns, rows } = figures;
  function shown(cell: Cell, index: number) {
    if (cell === null || typeof cell !== 'object') return cell;
    const { value, counting } = cell;
    if (value === null) return '-';
    const text = columns[index]?.type === 'money' ? groupedYuan(value.toFixed(2)) : value;
    return <OpeningFigure counting={counting} text={text} />;
  }
  return (
    <TableContainer tabIndex={0}>
      <NumberTable
        label={label}
        headings={columns.map(({ header }) => header)}
        rows={rows.map((row) => row.map(shown))}
        sx={{ '& td, & th': { whiteSpace: 'nowrap' }, [PHONE_QUERY]: { '& td, & th': { px: 1 } } }}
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
  /** The part of `figures` that the table on screen shows. By default it shows all of them. */
  shown?: FigureSheet;
  /** The children are already a table, so the section offers no second one. */
  isTable?: boolean;
  children: ReactNode;
}

/** A part of the report, with its definitions, its table and its export each one tap away. */
export function FigureSection(props: Props) {
  const { title, when, definitions, figures, shown = figures, isTable, children } = props;
  const [explains, setExplains] = useState(false);
  const [tabulates, setTabulates] = useState(false);
  const sheet = {
    columns: figures.columns,
    rows: figures.rows.map((row) => row.map(valueOf)),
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
      {tabulates && <FigureTable label={title} figures={shown} />}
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
