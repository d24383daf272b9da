import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { Order, OrderEvent, OutboundBatch } from '@contract';
import { api, getAllPages } from '@/shared/api/api';
import type { Command } from '@/shared/api/useCommand';
import { useRenewDialogProps } from '@/shared/dialogs/DialogHost';
import { READ_ONCE, StaleNotice } from '@/shared/form/StaleNotice';
import { EventList } from './EventList';

interface Props {
  command: Pick<Command<never>, 'goOnFrom'>;
  /** The order as the user saw it when the form opened. */
  order: { id: number; version?: number; updated_at?: string };
  /** Pass this when the command sends the batch's version and not the order's. */
  batch?: OutboundBatch;
  /**
   * Only a form that keeps the order in its own state needs this. A dialog's props are renewed
   * anyway.
   */
  onGoOn?: (order: Order) => void;
}

function eventsSince(events: OrderEvent[], { order, batch }: Props): OrderEvent[] {
  const own = events.filter(
    (event) => !batch || (event.batch?.direction === 'outbound' && event.batch.id === batch.id),
  );
  const seen = batch
    ? [batch.outbound_at, batch.decided_at, ...batch.returns.map((line) => line.created_at)]
    : [order.updated_at];
  const newer = own.filter(({ created_at }) => seen.every((at) => !at || created_at > at));
  return newer.length > 0 ? newer : own.slice(-1);
}

/** What colleagues have done to an order or its batch since a form was opened, newest first. */
export function StaleOrder(props: Props) {
  const { command, batch, onGoOn } = props;
  const { id } = props.order;
  const renewDialog = useRenewDialogProps();
  const query = useQuery({
    ...READ_ONCE,
    queryKey: ['staleOrder', id],
    // The order is read first, so that the user never accepts a version whose event was not shown.
    queryFn: async () => ({
      order: await api.get<Order>(`orders/${id}/`),
      events: await getAllPages<OrderEvent>(`orders/${id}/events/`),
    }),
  });

  const goOn = () => {
    if (!query.data) return;
    const { order } = query.data;
    const latest = order.outbound_batches.find((each) => each.id === batch?.id);
    command.goOnFrom((latest ?? order).version);
    renewDialog({ order, batch: latest });
    onGoOn?.(order);
  };

  // Only a changed amount or changed terms move a version and leave no trace in the timeline.
  const now = query.data?.order;
  if (
    !batch &&
    now?.version !== props.order.version &&
    now?.updated_at === props.order.updated_at
  ) {
    return (
      <StaleNotice query={query} onGoOn={goOn}>
        跟单员修改了合同金额或付款条件，请重新核对。
      </StaleNotice>
    );
  }
  return (
    <StaleNotice query={query} onGoOn={goOn}>
      <Box sx={{ pt: 0.25, pl: 0.5 }}>
        <EventList events={eventsSince(query.data?.events ?? [], props).reverse()} />
      </Box>
    </StaleNotice>
  );
}
