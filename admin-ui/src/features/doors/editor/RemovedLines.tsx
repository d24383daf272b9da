import { Stack } from '@mui/material';
import { describeDoor, doorName } from '@contract';
import type { Door, TypeLabel } from '@contract';
import { Choice } from '@/shared/list/filters';
import { isUnused, lineOf } from './draft';
import type { DraftRow } from './draft';

const MOST_SHOWN = 5;

interface Props {
  /** Lines that are gone from the grid although they have stock. */
  doors: Door[];
  rows: DraftRow[];
  labelOf: TypeLabel;
  onReplace: (rows: DraftRow[]) => void;
}

/**
 * Lists removed lines that have stock. Restoring one would order its doors twice if a new row has
 * replaced it.
 */
export function RemovedLines({ doors, rows, labelOf, onReplace }: Props) {
  const added = rows.flatMap((row, index) =>
    row.id === undefined && !isUnused(row)
      ? [[index, `第 ${index + 1} 行：${describeDoor(lineOf(row), labelOf)}`] as const]
      : [],
  );
  if (added.length === 0) return null;
  return (
    <Stack spacing={1.5} sx={{ px: 2, py: 1.5 }}>
      {doors.slice(0, MOST_SHOWN).map((door) => (
        <Choice
          key={door.id}
          label={`${doorName(door)} 改成了`}
          any="改了编号的，请选它现在那一行"
          choices={Object.fromEntries(added)}
          onChange={(index) =>
            onReplace(rows.map((row, at) => (String(at) === index ? { ...row, id: door.id } : row)))
          }
        />
      ))}
    </Stack>
  );
}
