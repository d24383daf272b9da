import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { FLOW_LABELS, formatYuan } from '@contract';
import type { MonthlyOrders } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { withUnit } from '@/domain/orders/describe';
import { CountedOrdersDialog } from '@/features/reports';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { factoryDay } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { OVERVIEW_POLL } from './counts';

const TITLES = {
  received: `今日${FLOW_LABELS.received}`,
  shipped: `今日${FLOW_LABELS.shipped}`,
  paid: '今日收款',
};

const large = { fontSize: { xs: 18, sm: 22 }, fontWeight: 600 };

/** Each product type has its own figure, since frames and leaves do not add up to doors. */
function Totals({ amount, quantities = [] }: MonthlyOrders['totals']) {
  if (amount)
    return (
      <Box component="span" sx={large}>
        {formatYuan(amount)}
      </Box>
    );
  if (quantities.length === 0)
    return (
      <Box component="span" sx={{ ...large, fontWeight: 400, color: 'text.secondary' }}>
        还没有
      </Box>
    );
  return quantities.map(({ name, label, quantity }) => (
    <span key={name}>
      {label}{' '}
      <Box component="span" sx={large}>
        {withUnit(quantity)}
      </Box>{' '}
    </span>
  ));
}

function TodayFigure({ figure }: { figure: keyof typeof TITLES }) {
  const open = useOpenDialog();
  const title = TITLES[figure];
  const filter = { figure, day: factoryDay() };
  const query = useVerbQuery('getCountedOrders', { ...filter, limit: 1 }, OVERVIEW_POLL);
  const { data } = query;
  return (
    <Card sx={{ display: 'flex', flexDirection: 'column' }}>
      <CardActionArea
        onClick={() => open(<CountedOrdersDialog title={title} filter={filter} />)}
        sx={{
          flex: 1,
          display: 'flex',
          flexDirection: 'column',
          alignItems: 'stretch',
          justifyContent: 'flex-start',
          px: { xs: 1.25, sm: 2 },
          py: { xs: 1, sm: 1.5 },
        }}
      >
        <Typography component="span" variant="body2" color="textSecondary">
          {title}
          {data && data.count > 0 && ` · ${data.count} 个订单`}
        </Typography>
        <Typography component="span" sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2 }}>
          {data ? (
            <Totals {...data.totals} />
          ) : (
            <Box component="span" sx={large}>
              -
            </Box>
          )}
        </Typography>
      </CardActionArea>
      <LoadFailure query={query} whatFailed={`获取${title}失败`} stale={Boolean(data)} />
    </Card>
  );
}

/** The monthly report's own figures, for today alone. Each opens the orders that it counts. */
export const TodayFigures = () => (
  <Box
    component="section"
    aria-label="今日"
    sx={{
      display: 'grid',
      gridAutoFlow: { sm: 'column' },
      gridAutoColumns: '1fr',
      gap: { xs: 1, md: 1.5 },
    }}
  >
    <TodayFigure figure="received" />
    <TodayFigure figure="shipped" />
    {useShowsMoney() && <TodayFigure figure="paid" />}
  </Box>
);
