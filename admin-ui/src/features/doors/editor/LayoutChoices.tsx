import { Box, TextField } from '@mui/material';
import { LIMITS } from '@contract';
import { Choice } from '@/shared/list/filters';
import { guessLayout } from '@/spreadsheets/schedule/guess-layout';
import type { DoorTable, Layout } from '@/spreadsheets/schedule/layout';
import type { ScheduleReading } from '@/spreadsheets/schedule/read-schedule';

const HEADER_ROWS_OFFERED = 30;
const DEPTHS = { 1: '1 行', 2: '2 行', 3: '3 行' };

interface Props {
  tables: DoorTable[];
  table: DoorTable;
  layout: Layout;
  reading: ScheduleReading;
  onChange: (table: DoorTable, layout: Layout) => void;
}

/** Which sheet and header to read, and what to do about doors with no building. */
export function LayoutChoices({ tables, table, layout, reading, onChange }: Props) {
  const { top, bottom } = layout;
  const starts = new Set([...table.rows.slice(0, HEADER_ROWS_OFFERED).map(({ row }) => row), top]);
  const moveHeader = (first: number, depth: number) =>
    onChange(table, guessLayout(table, { top: first, bottom: first && first + depth - 1 }));
  const change = (changes: Partial<Layout>) => onChange(table, { ...layout, ...changes });
  const needsBuilding = layout.building !== undefined || !reading.fields.includes('building');

  return (
    <Box
      sx={{
        display: 'grid',
        gap: 1.5,
        gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))',
      }}
    >
      {tables.length > 1 && (
        <Choice
          label="工作表"
          choices={Object.fromEntries(tables.map(({ sheet }, at) => [at, sheet.name]))}
          value={String(tables.indexOf(table))}
          onChange={(at) => {
            const other = tables[Number(at)] ?? table;
            onChange(other, guessLayout(other));
          }}
        />
      )}
      <Choice
        label="表头在"
        choices={Object.fromEntries(
          [0, ...starts].map((row) => [row, row ? `第 ${row} 行` : '没有表头']),
        )}
        value={String(top)}
        onChange={(row) => moveHeader(Number(row), bottom - top + 1)}
      />
      {top > 0 && (
        <Choice
          label="表头占"
          choices={DEPTHS}
          value={String(bottom - top + 1)}
          onChange={(depth) => moveHeader(top, Number(depth))}
        />
      )}
      {reading.rowsWithoutBuilding.length > 0 && (
        <Choice
          label="空白的楼栋"
          any="请选择"
          choices={{ above: '沿用上一行', none: '留空' }}
          value={layout.blankBuilding}
          onChange={(choice) =>
            change({ blankBuilding: (choice || undefined) as 'above' | 'none' })
          }
        />
      )}
      {needsBuilding && (
        <TextField
          label="整张表的楼栋"
          placeholder="选填"
          value={layout.building ?? ''}
          onChange={({ target }) => change({ building: target.value })}
          slotProps={{ inputLabel: { shrink: true }, htmlInput: { maxLength: LIMITS.name } }}
        />
      )}
    </Box>
  );
}
