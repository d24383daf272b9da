import { Box, Stack, Typography } from '@mui/material';
import {
  availableToShip,
  leftToReceive,
  onHand,
  STARTED_STATUSES,
  statusFromStock,
  stillOwed,
} from '@contract';
import type { Order, ProductType, StockLine } from '@contract';
import { StatusBadge } from '@/domain/orders/badges';
import { FiguresTable } from './FiguresTable';

const FIGURES = {
  订单数量: (line) => line.quantity,
  已入库: (line) => line.inbound_quantity,
  待入库: leftToReceive,
  已出库: (line) => line.outbound_quantity,
  在库: onHand,
  审批占用: (line) => line.reserved_quantity,
  可出库: availableToShip,
  // A final order has no stock, since whatever it has not shipped is written off.
  已核销: onHand,
} satisfies Record<string, (line: StockLine) => number>;

/** One product type, as it stands and as the correction would leave it. */
export interface LineEffect {
  product_type: ProductType;
  before: StockLine;
  after: StockLine;
}

/** What becomes of an order when a batch's lines are taken off some of its totals. */
export const takeOff = (
  order: Order,
  totals: keyof StockLine | (keyof StockLine)[],
  lines: readonly { product_type_name: string; quantity: number }[],
): LineEffect[] =>
  order.order_items.map((item) => {
    const line = lines.find(
      ({ product_type_name }) => product_type_name === item.product_type.name,
    );
    const after = { ...item };
    for (const total of [totals].flat()) after[total] -= line?.quantity ?? 0;
    return { product_type: item.product_type, before: item, after };
  });

const Shift = ({ from, to }: { from: number; to: number }) =>
  from === to ? (
    to
  ) : (
    <>
      <Box component="span" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
        {from} →
      </Box>{' '}
      <strong>{to}</strong>
    </>
  );

function Consequences({ order, lines }: { order: Order; lines: StockLine[] }) {
  if (!STARTED_STATUSES.includes(order.status)) return null;
  const status = statusFromStock(lines);
  const reopened = [
    order.inbound_completed && lines.some(leftToReceive) && '入库完成',
    order.outbound_completed && lines.some(stillOwed) && '出库完成',
  ].filter(Boolean);
  if (status === order.status) return null;
  return (
    <Typography variant="body2">
      订单状态：
      <StatusBadge status={order.status} /> → <StatusBadge status={status} />
      {reopened.length > 0 && ` ${reopened.join('和')}需要重新确认。`}
    </Typography>
  );
}

interface Props {
  order: Order;
  effects: LineEffect[];
  show: (keyof typeof FIGURES)[];
}

/** A correction's effect on stock and status, shown before it is confirmed. */
export function StockEffect({ order, effects, show }: Props) {
  const shifts = ({ before, after }: LineEffect) =>
    Object.fromEntries(
      show.map((label) => [
        label,
        <Shift from={FIGURES[label](before)} to={FIGURES[label](after)} />,
      ]),
    );
  return (
    <Stack spacing={1}>
      <Typography variant="h3">对库存的影响</Typography>
      <FiguresTable label="对库存的影响" rows={effects} figures={shifts} />
      <Consequences order={order} lines={effects.map(({ after }) => after)} />
    </Stack>
  );
}
