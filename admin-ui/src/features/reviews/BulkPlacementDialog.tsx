import { Box, Stack, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useGetMany } from 'react-admin';
import { obstacleTo } from '@contract';
import type { Order } from '@contract';
import { RequestNotice, SheetNotice } from '@/domain/orders/changeNotices';
import { describeLines, describeOrder } from '@/domain/orders/describe';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import { HoldMark } from '@/domain/orders/HoldNotice';
import { MoneyLine } from '@/features/money';
import { useCommand } from '@/shared/api/useCommand';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { Badge } from '@/shared/ui/badges';
import { NotLoaded } from '@/shared/ui/LoadFailure';

interface LineProps {
  order: Order;
  hasTurn: boolean;
  onSettled: () => void;
  isApproved: boolean;
  onApproved: () => void;
}

/** Each order is a command of its own, so one refusal stops no other. */
function Line({ order, hasTurn, onSettled, isApproved, onApproved }: LineProps) {
  const command = useCommand('reviewPlacement', {
    failure: '下单审核操作失败',
    onSuccess: onApproved,
  });
  const send = useEffectEvent(() => {
    const { id, version } = order;
    void command.run({ id, version, status: 'order_placement_approved' }).then(onSettled);
  });
  useEffect(() => {
    if (hasTurn) send();
  }, [hasTurn]);

  const problem = command.failure ?? obstacleTo('reviewPlacement', order);
  return (
    <Stack component="li" spacing={0.5} sx={{ py: 1, borderBottom: 1, borderColor: 'divider' }}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <strong>{describeOrder(order)}</strong>
        {isApproved && <Badge label="已通过" tone="success" />}
        {command.failure && (
          <Badge label={command.unanswered ? '结果待确认' : '未通过'} tone="danger" />
        )}
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {[order.customer, describeLines(order.order_items)].filter(Boolean).join(' · ')}
      </Typography>
      <MoneyLine orderId={order.id} />
      {!command.failure && <HoldMark hold={order.hold} />}
      {problem && <Typography color="error">{problem}</Typography>}
      <RequestNotice order={order} />
      <SheetNotice order={order} />
      <EarlierRejections orderId={order.id} />
    </Stack>
  );
}

interface Props {
  ids: number[];
  onStart: () => void;
}

function Approvals({ orders, ids, onStart }: Props & { orders: Order[] }) {
  const close = useClose();
  const [turn, setTurn] = useState<number>();
  const [approved, setApproved] = useState<number[]>([]);
  const isOver = turn === orders.length;
  const start = () => {
    setTurn(0);
    onStart();
  };
  return (
    <>
      <DialogBody>
        <Typography role="status">
          {isOver
            ? `已通过 ${approved.length} 个，未通过 ${ids.length - approved.length} 个。`
            : '确认后立即生效，不能撤销。要拒绝或填写意见，请逐个审核。'}
          {ids.length > orders.length && `所选订单中有 ${ids.length - orders.length} 个已被删除。`}
        </Typography>
        <Box component="ul" aria-label="所选订单" sx={{ p: 0, listStyle: 'none' }}>
          {orders.map((order, index) => (
            <Line
              key={order.id}
              order={order}
              hasTurn={turn === index}
              onSettled={() => setTurn(index + 1)}
              isApproved={approved.includes(order.id)}
              onApproved={() => setApproved((before) => [...before, order.id])}
            />
          ))}
        </Box>
      </DialogBody>
      {isOver ? (
        <ButtonFooter onClick={close}>完成</ButtonFooter>
      ) : (
        <ButtonFooter
          onClick={start}
          loading={turn !== undefined}
          onCancel={turn === undefined ? close : undefined}
        >
          确认通过 {orders.length} 个订单
        </ButtonFooter>
      )}
    </>
  );
}

/** Approves the ticked orders one after another, and shows how each fared. */
export function BulkPlacementDialog(props: Props) {
  const query = useGetMany<Order>('orders', { ids: props.ids });
  // Read once, so that each approval sends the version that the admin saw.
  const [orders, setOrders] = useState<Order[]>();
  if (!orders && query.isFetchedAfterMount && query.isSuccess) {
    setOrders(props.ids.flatMap((id) => query.data.find((order) => order.id === id) ?? []));
  }
  return (
    <DialogFrame title="批量下单审核">
      {orders ? (
        <Approvals {...props} orders={orders} />
      ) : (
        <DialogBody>
          <NotLoaded query={query} whatFailed="获取订单失败" />
        </DialogBody>
      )}
    </DialogFrame>
  );
}
