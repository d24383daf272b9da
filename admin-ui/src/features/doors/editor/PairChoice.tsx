import { Box, TextField } from '@mui/material';
import { markOrSize } from '@contract';
import type { DoorLine } from '@contract';
import type { Question, Revision } from '@/spreadsheets/schedule/revision';

interface Props extends Question {
  revision: Revision;
  describe: (line: DoorLine | undefined) => string;
  /** The lines that some row has been paired with. */
  taken: Set<number | null>;
  /** It is null for a new line, and undefined until the clerk has answered. */
  was: number | null | undefined;
  onAnswer: (id: number, was: number | null) => void;
}

const NEW = 'new';

const nameOf = (line?: DoorLine) => line && markOrSize(line);

/**
 * Lets the clerk pair a revised row with a line. It offers every free line, likeliest first, and
 * the taken lines that have the row's mark.
 */
export function PairChoice({ id, candidates, revision, describe, taken, was, onAnswer }: Props) {
  const { current, revised } = revision;
  const all = [...new Set([...candidates, ...current.keys()])];
  const isFree = (position: number) => position === was || !taken.has(position);
  const isAlike = (position: number) =>
    candidates.includes(position) || nameOf(current[position]) === nameOf(revised[id]);
  const others = all.filter((position) => !isFree(position) && isAlike(position));
  const option = (position: number) => (
    <option key={position} value={position}>
      原第 {position + 1} 行：{describe(current[position])}
    </option>
  );
  return (
    <Box sx={{ flex: 1, minWidth: 0 }}>
      <Box sx={{ mb: 1.25, fontWeight: 600 }}>{describe(revised[id])}</Box>
      <TextField
        select
        label="这一行是"
        value={was === null ? NEW : (was ?? '')}
        onChange={({ target: { value } }) => onAnswer(id, value === NEW ? null : Number(value))}
        slotProps={{ inputLabel: { shrink: true }, select: { native: true } }}
      >
        <option value="" disabled>
          请选择
        </option>
        {all.filter(isFree).map(option)}
        <option value={NEW}>新增的一行</option>
        {others.length > 0 && <optgroup label="已对应新表的其他行">{others.map(option)}</optgroup>}
      </TextField>
    </Box>
  );
}
