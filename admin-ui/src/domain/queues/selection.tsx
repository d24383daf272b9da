import { Button, Checkbox, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import type { OrderSummary } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';
import { OrderCol } from './orderColumns';

const tight = { m: -1 };

function SelectOrder({ order }: { order: OrderSummary }) {
  const { selectedIds, onToggleItem } = useListContext<OrderSummary>();
  return (
    <Checkbox
      size="small"
      checked={selectedIds.includes(order.id)}
      onChange={() => onToggleItem(order.id)}
      slotProps={{ input: { 'aria-label': `选择 ${order.order_number}` } }}
      sx={tight}
    />
  );
}

/** Ticking or clearing one page leaves what was chosen on the others. */
function usePageSelection() {
  const { data = [], selectedIds, onSelect } = useListContext<OrderSummary>();
  const onPage = data.map((order) => order.id);
  const elsewhere = selectedIds.filter((id) => !onPage.includes(id));
  const whole = onPage.every((id) => selectedIds.includes(id));
  const toggle = () => onSelect(whole ? elsewhere : [...new Set([...selectedIds, ...onPage])]);
  return { whole, elsewhere: elsewhere.length, toggle };
}

function SelectPage() {
  const { whole, toggle } = usePageSelection();
  return (
    <Checkbox
      size="small"
      checked={whole}
      onChange={toggle}
      slotProps={{ input: { 'aria-label': '选择本页全部订单' } }}
      sx={tight}
    />
  );
}

export const SelectCol = () => (
  <OrderCol
    label="选择"
    header={<SelectPage />}
    card="title"
    render={(order) => <SelectOrder order={order} />}
  />
);

/** The bar is below the rows, so that the first tick does not move them from under the pointer. */
export function SelectionBar({ children }: { children?: ReactNode }) {
  const { selectedIds, onSelect } = useListContext<OrderSummary>();
  const { whole, elsewhere, toggle } = usePageSelection();
  if (selectedIds.length === 0) return null;
  return (
    <Stack
      direction="row"
      sx={{
        position: 'sticky',
        bottom: 8,
        zIndex: 2,
        alignItems: 'center',
        flexWrap: 'wrap',
        '& .MuiButton-contained': { flexGrow: { xs: 1, sm: 0 } },
        mt: 1,
        px: 1.5,
        py: 0.75,
        borderRadius: 1,
        boxShadow: 3,
        bgcolor: TONE_COLORS.active.tint,
      }}
    >
      <Typography role="status" sx={{ flex: '1 1 110px' }}>
        已选 {selectedIds.length} 个订单{elsewhere > 0 && `，其中 ${elsewhere} 个不在本页`}
      </Typography>
      {!whole && <Button onClick={toggle}>全选本页</Button>}
      <Button onClick={() => onSelect([])}>取消选择</Button>
      {children}
    </Stack>
  );
}
