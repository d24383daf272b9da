import { Box, Stack, Typography } from '@mui/material';
import type { Order } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { StockBar } from '@/domain/stock/StockBar';
import { useRecord } from '@/shared/records/RecordButton';
import { Section } from '@/shared/ui/Section';

export function ProductDetails() {
  const order = useRecord<Order>();
  const { order_items: items, total_quantity: total } = order;
  const hasStarted = order.production_started_at !== null || order.total_inbound_quantity > 0;
  const summary = order.door_count
    ? `共 ${withUnit(order.door_count)}，${items.length} 种部件`
    : `共 ${items.length} 种，合计 ${withUnit(total)}，平均每种 ${withUnit(Math.round(total / items.length))}`;
  return (
    <Section
      title="产品类型明细"
      aside={
        <Typography variant="body2" color="textSecondary">
          {summary}
        </Typography>
      }
    >
      {items.map((item) => (
        <Box
          key={item.id}
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: '1fr 1fr', sm: '150px 1fr 1fr' },
            gap: '4px 24px',
            pt: 1.5,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Stack
            direction="row"
            spacing={1}
            sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' }, justifyContent: 'space-between' }}
          >
            <span>{item.product_type.display_name}</span>
            <Box component="strong" sx={{ whiteSpace: 'nowrap' }}>
              {withUnit(item.quantity)}
            </Box>
          </Stack>
          {hasStarted && <StockBar item={item} direction="入库" label="已入库" />}
          {hasStarted && <StockBar item={item} direction="出库" label="已出库" />}
        </Box>
      ))}
    </Section>
  );
}
