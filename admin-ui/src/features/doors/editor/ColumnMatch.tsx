import {
  Card,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TextField,
} from '@mui/material';
import { can, cutText, DOOR_FIELD_LABELS, LIMITS } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { Choice } from '@/shared/list/filters';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { columnLetter } from '@/spreadsheets/table/wording';
import { COLUMN_LABELS, isMoney } from '@/spreadsheets/schedule/column-names';
import type { ColumnField, ColumnUse } from '@/spreadsheets/schedule/column-names';
import { columnsFor, headingsOf } from '@/spreadsheets/schedule/layout';
import type { DoorTable, Layout } from '@/spreadsheets/schedule/layout';

const SAMPLE_ROWS = 3;
const LONGEST_SAMPLE = 24;

interface Props {
  table: DoorTable;
  layout: Layout;
  onChange: (uses: Layout['uses']) => void;
}

/** Shows the table's first rows, with each column headed by the field that it is read as. */
export function ColumnMatch({ table, layout, onChange }: Props) {
  const { uses, bottom } = layout;
  const columns = [...headingsOf(table, layout)];
  const samples = table.rows.filter(({ row }) => row > bottom).slice(0, SAMPLE_ROWS);
  const counts = columnsFor(uses, 'quantity');
  const isSplit = counts.length > 1 || counts.some(([, use]) => use.building ?? use.hand);
  const seesMoney = can(useCurrentUser(), 'money.view');

  const change = (column: number, use: ColumnUse | undefined) => {
    const changed = new Map(uses);
    if (use) changed.set(column, use);
    else changed.delete(column);
    onChange(changed);
  };

  function inputsFor(column: number) {
    const use = uses.get(column);
    const name = `${columnLetter(column)} 列`;
    return (
      <Stack spacing={1.25} sx={{ minWidth: 108 }}>
        <Choice
          label={name}
          any="不读入"
          choices={COLUMN_LABELS}
          value={use?.field}
          onChange={(field) => change(column, field ? { field: field as ColumnField } : undefined)}
        />
        {use?.field === 'quantity' &&
          isSplit &&
          (['building', 'hand'] as const).map((part) => (
            <TextField
              key={part}
              label={DOOR_FIELD_LABELS[part]}
              value={use[part] ?? ''}
              onChange={({ target }) => change(column, { ...use, [part]: target.value })}
              slotProps={{
                inputLabel: { shrink: true },
                htmlInput: {
                  'aria-label': `${name}的${DOOR_FIELD_LABELS[part]}`,
                  maxLength: LIMITS.name,
                },
              }}
            />
          ))}
      </Stack>
    );
  }

  const shade = (column: number) => ({
    whiteSpace: 'nowrap',
    color: uses.has(column) ? undefined : COLORS.muted,
  });

  return (
    <Card sx={{ overflowX: 'auto' }}>
      <Table aria-label="各列的含义">
        <TableHead>
          <TableRow>
            {columns.map(([column]) => (
              <TableCell
                key={column}
                sx={{
                  verticalAlign: 'top',
                  bgcolor: uses.has(column) ? TONE_COLORS.active.tint : undefined,
                  '&&': { px: 0.5, pt: 1.5 },
                }}
              >
                {inputsFor(column)}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {bottom > 0 && (
            <TableRow>
              {columns.map(([column, headings]) => (
                <TableCell key={column} sx={{ ...shade(column), fontWeight: 600 }}>
                  {cutText(headings.join(' '), LONGEST_SAMPLE)}
                </TableCell>
              ))}
            </TableRow>
          )}
          {samples.map(({ row, cells }) => (
            <TableRow key={row}>
              {columns.map(([column]) => (
                <TableCell key={column} sx={shade(column)}>
                  {isMoney(uses.get(column)) && !seesMoney
                    ? '＊＊＊'
                    : cutText(cells.get(column)?.text ?? '', LONGEST_SAMPLE)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
