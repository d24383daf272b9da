import { Box, Stack, Typography } from '@mui/material';
import { describeWhenDue, fenOf, formatYuan } from '@contract';
import type { OrderInstalment, OrderMoney, StatusLook } from '@contract';
import { formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { EntryList } from '../entries';

function lookOf({ unpaid, is_due }: OrderInstalment): StatusLook {
  if (is_due) return { label: '已到期', tone: 'danger' };
  return fenOf(unpaid) > 0
    ? { label: '未到期', tone: 'neutral' }
    : { label: '已收齐', tone: 'success' };
}

function Row({ instalment, isPriced }: { instalment: OrderInstalment; isPriced: boolean }) {
  const { name, percent, after, amount, unpaid, due_on } = instalment;
  const details = [
    after && describeWhenDue(instalment),
    due_on && `${formatDay(due_on)} 到期`,
    fenOf(unpaid) > 0 && unpaid !== amount && `还差 ${formatYuan(unpaid)}`,
  ];
  return (
    <Stack component="li" direction="row" sx={{ alignItems: 'center', gap: 1, py: 0.5 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {name} {percent}% {isPriced && <strong>{formatYuan(amount)}</strong>}
        <Typography variant="body2" color="textSecondary">
          {details.filter(Boolean).join(' · ')}
        </Typography>
      </Box>
      {isPriced && <Badge {...lookOf(instalment)} />}
    </Stack>
  );
}

/** An order's terms, with how each instalment stands. */
export const Instalments = ({ money: { instalments, amount } }: { money: OrderMoney }) =>
  instalments.length > 0 && (
    <Box
      sx={{ px: 1.5, py: 0.5, borderRadius: 1, bgcolor: 'background.default', '& ul': { m: 0 } }}
    >
      <EntryList label="付款条件">
        {instalments.map((instalment, index) => (
          <Row key={index} instalment={instalment} isPriced={fenOf(amount ?? '0') > 0} />
        ))}
      </EntryList>
    </Box>
  );
