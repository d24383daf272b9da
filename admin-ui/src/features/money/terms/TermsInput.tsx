import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton, Stack, TextField, Typography } from '@mui/material';
import type { TextFieldProps } from '@mui/material';
import { useController } from 'react-hook-form';
import { percentTotal, TERM_EVENT_LABELS, TERM_LIMITS } from '@contract';
import type { LastTerms } from '@contract';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { BLANK_ROW, copiedRows, percentText } from './term-rows';
import type { TermRow } from './term-rows';

const WHEN = { ...TERM_EVENT_LABELS, date: '固定日期' };

const ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr 32px', sm: '1fr 96px 160px 156px 32px' },
  alignItems: 'center',
  gap: '12px 8px',
  pb: { xs: 2, sm: 0 },
  borderBottom: { xs: '1px solid', sm: 0 },
  borderColor: { xs: 'divider' },
};

interface RowProps {
  row: TermRow;
  number: number;
  /** Undefined removes the row. */
  onChange: (row?: TermRow) => void;
}

function Row({ row, number, onChange }: RowProps) {
  const input = (part: keyof TermRow, label: string, htmlInput = {}): TextFieldProps => ({
    label,
    value: row[part],
    autoComplete: 'off',
    onChange: ({ target }) => onChange({ ...row, [part]: target.value }),
    slotProps: {
      inputLabel: { shrink: true },
      select: { native: true },
      htmlInput: { 'aria-label': `第 ${number} 期${label}`, ...htmlInput },
    },
  });
  return (
    <Box sx={ROW}>
      <TextField {...input('name', '名称')} placeholder="例如：质保金" />
      <TextField {...input('percent', '比例 %', { inputMode: 'decimal' })} />
      <TextField select {...input('when', '到期条件')} sx={{ gridRow: { xs: 2, sm: 'auto' } }}>
        {Object.entries(WHEN).map(([when, label]) => (
          <option key={when} value={when}>
            {label}
          </option>
        ))}
      </TextField>
      <TextField
        {...(row.when === 'date'
          ? { ...input('date', '到期日期', { max: '2999-12-31' }), type: 'date' }
          : { ...input('days', '之后天数', { inputMode: 'numeric' }), placeholder: '当天' })}
        sx={{ gridRow: { xs: 2, sm: 'auto' }, gridColumn: { xs: '2 / 4', sm: 'auto' } }}
      />
      <IconButton size="small" aria-label={`删除第 ${number} 期`} onClick={() => onChange()}>
        <Close fontSize="small" />
      </IconButton>
    </Box>
  );
}

/** The form's `instalments`. */
export function TermsInput({ last }: { last: LastTerms }) {
  const { field, fieldState } = useController<{ instalments: TermRow[] }, 'instalments'>({
    name: 'instalments',
  });
  const { value: rows, onChange } = field;
  const total = percentTotal(
    rows.map(({ percent }) => ({ percent: Number(percentText(percent)) || 0 })),
  );
  const remainder = percentTotal([{ percent: 100 - total }]);
  const add = () =>
    onChange([...rows, { ...BLANK_ROW, percent: total > 0 && total < 100 ? `${remainder}` : '' }]);

  return (
    <>
      {rows.map((row, index) => (
        <Row
          key={index}
          row={row}
          number={index + 1}
          onChange={(changed) =>
            onChange(rows.flatMap((one, at) => (at === index ? (changed ?? []) : one)))
          }
        />
      ))}
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
        <Button size="small" disabled={rows.length >= TERM_LIMITS.instalments} onClick={add}>
          添加一期
        </Button>
        {last && (
          <Button size="small" onClick={() => onChange(copiedRows(last.instalments))}>
            照上一单填写
          </Button>
        )}
        <Typography role="status" sx={{ ml: 'auto', fontWeight: 600 }}>
          {rows.length > 0 ? `合计 ${total}%` : '不分期：全部发完时一次付清'}
        </Typography>
      </Stack>
      <GroupProblem error={fieldState.error?.message ? fieldState.error : undefined} />
    </>
  );
}
