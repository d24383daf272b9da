import { Stack, Typography } from '@mui/material';
import { formatYuan } from '@contract';
import type { Order, OutboundBatch } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { ApplyCreditButton } from './moneyButtons';
import { Shares } from './MoneyCheck';
import { figuresToWeigh } from './MoneyFigures';

interface Props {
  orderId: number;
  /** The batch that is being approved, with its whole order. */
  batch?: OutboundBatch & { order: Order };
}

/** `MoneyCheck`'s figures in one line, for a list of orders that are decided together. */
export function MoneyLine({ orderId: id, batch }: Props) {
  const enabled = useShowsMoney();
  const query = useVerbQuery('getOrderMoney', { id }, { enabled });
  if (!enabled) return null;
  if (!query.data) return <LoadFailure query={query} whatFailed="获取金额与收款失败" />;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}>
      <Typography variant="body2">
        {Object.entries(figuresToWeigh(query.data))
          .map(([label, yuan]) => `${label} ${yuan === null ? '未填写' : formatYuan(yuan)}`)
          .join(' · ')}
      </Typography>
      {batch && <Shares order={batch.order} batch={batch} money={query.data} />}
      <ApplyCreditButton orderId={id} money={query.data} />
    </Stack>
  );
}
