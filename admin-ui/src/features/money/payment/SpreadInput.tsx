import { Box, Button, Checkbox, FormHelperText, Stack, TextField, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { fenOf, formatYuan, sumBy, yuanOf } from '@contract';
import type { CustomerMoney } from '@contract';
import { formatDay } from '@/shared/text/dates';
import { readSpread } from './spread';
import type { Share, TypedShares } from './spread';

/** Beyond this many, an order is listed only when it gets something or is asked for. */
const ALWAYS_LISTED = 8;

const LINE = { alignItems: 'center', gap: 1, py: 0.75, borderTop: 1, borderColor: 'divider' };

interface RowProps {
  share: Share;
  /** The fen that no order has been given. */
  left: number;
  onChange: (text: string) => void;
}

function ShareRow({ share: { order, text, fen, problem }, left, onChange }: RowProps) {
  const { order_number, project_name, outstanding, due, due_since } = order;
  const most = Math.min(fenOf(outstanding), Math.max(0, left));
  const dueNote =
    due_since &&
    `，${due === outstanding ? '' : `其中 ${formatYuan(due)} 于 `}${formatDay(due_since)} 到期`;
  return (
    <Stack component="li" direction="row" sx={LINE}>
      <Checkbox
        size="small"
        checked={fen > 0}
        disabled={fen === 0 && most === 0}
        onChange={() => onChange(fen > 0 ? '' : yuanOf(most))}
        slotProps={{ input: { 'aria-label': `付 ${order_number}` } }}
        sx={{ mx: -1 }}
      />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {project_name}{' '}
        <Typography component="span" variant="caption" color="textSecondary">
          {order_number}
        </Typography>
        <Typography variant="caption" component="div" color="textSecondary">
          未收 {formatYuan(outstanding)}
          {dueNote}
        </Typography>
      </Box>
      <TextField
        value={text}
        error={Boolean(problem)}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        slotProps={{
          htmlInput: {
            'aria-label': `分配给 ${order_number}`,
            inputMode: 'decimal',
            style: { textAlign: 'right' },
          },
        }}
        sx={{ flex: '0 0 120px' }}
      />
    </Stack>
  );
}

interface Props {
  /** The yuan to spread. */
  amount: string;
  money: CustomerMoney;
}

/** The form's `allocations`. They follow the proposal until the user changes one of them. */
export function SpreadInput({ amount, money }: Props) {
  const { field, fieldState } = useController<{ allocations: TypedShares }, 'allocations'>({
    name: 'allocations',
  });
  const { value: typed, onChange } = field;
  const { clearErrors } = useFormContext();
  // The last refusal was about another amount.
  useEffect(() => clearErrors('allocations'), [amount, clearErrors]);
  const [listsAll, setListsAll] = useState(false);

  const { shares, left, opening, rest, problem } = readSpread(typed, amount, money);
  const listed = shares.filter(
    ({ order, text }, index) =>
      listsAll || index < ALWAYS_LISTED || text || (typed && order.order_id in typed),
  );
  const change = (id: number, text: string) =>
    onChange({
      ...Object.fromEntries(listed.map((share) => [share.order.order_id, share.text])),
      [id]: text,
    });
  const outcome = Object.entries({
    抵期初欠款: opening,
    分到订单: sumBy(shares, ({ fen }) => fen),
    留作预收款: rest,
  }).filter(([, fen]) => fen > 0);
  const refusal = problem ?? fieldState.error?.message;

  return (
    <div role="group" aria-label="分配到订单">
      {(shares.length > 0 || typed) && (
        <Stack direction="row" sx={{ alignItems: 'center', minHeight: 32 }}>
          <Typography variant="h3" sx={{ flex: 1 }}>
            分配到订单
          </Typography>
          {typed && (
            <Button size="small" onClick={() => onChange(null)}>
              按建议分配
            </Button>
          )}
          <Button size="small" color="secondary" onClick={() => onChange({})}>
            都不分配
          </Button>
        </Stack>
      )}
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {listed.map((share) => (
          <ShareRow
            key={share.order.order_id}
            share={share}
            left={left}
            onChange={(text) => change(share.order.order_id, text)}
          />
        ))}
      </Box>
      {listed.length < shares.length && (
        <Button size="small" onClick={() => setListsAll(true)}>
          显示其余 {shares.length - listed.length} 个订单
        </Button>
      )}
      {refusal ? (
        <FormHelperText error role="alert" sx={{ fontSize: 14 }}>
          {refusal}
        </FormHelperText>
      ) : (
        <Typography role="status" sx={{ fontWeight: 600, '&:not(:empty)': { pt: 0.5 } }}>
          {outcome.map(([where, fen]) => `${where} ${formatYuan(yuanOf(fen))}`).join('，')}
        </Typography>
      )}
    </div>
  );
}
