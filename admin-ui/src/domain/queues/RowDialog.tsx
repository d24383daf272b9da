import type { ButtonProps } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useId } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { obstacleTo } from '@contract';
import type { Action, Order, OutboundBatch, OutboundSummary, QueueRow } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { ObstacleDialog } from '@/domain/orders/ObstacleDialog';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { api } from '@/shared/api/api';
import { errorMessage, hasStatus } from '@/shared/api/errors';
import { refreshScreen } from '@/shared/api/queryClient';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { KeptDialog } from '@/shared/dialogs/DialogHost';
import { READ_ONCE } from '@/shared/form/StaleNotice';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';

interface Props<Whole> {
  /** The title of the placeholder dialog that is shown while the record is read. */
  title: string;
  children: (whole: Whole) => ReactNode;
}

interface Source<Whole> {
  route: string;
  subtitle: string;
  /** Why the step that the row offered is no longer open. */
  obstacle?: (whole: Whole) => string | undefined;
}

/** Reads once for each opening, so that the version which is sent is the one that was shown. */
function AfterReading<Whole>(props: Props<Whole> & Source<Whole>) {
  const { route, obstacle, children, ...frame } = props;
  const query = useQuery({
    ...READ_ONCE,
    queryKey: ['rowDialog', useId()],
    queryFn: ({ signal }) => api.get<Whole>(route, {}, { signal }),
  });
  const { data, error } = query;
  const gone = hasStatus(error, 404) ? errorMessage(error, '该记录已被删除') : undefined;
  const refusal = data ? obstacle?.(data) : gone;

  // The row was out of date, so its list is read again.
  useEffect(() => {
    if (refusal) void refreshScreen();
  }, [refusal]);

  if (refusal) return <ObstacleDialog {...frame} obstacle={refusal} />;
  if (data) return <KeptDialog>{children(data)}</KeptDialog>;
  return (
    <DialogFrame {...frame}>
      <DialogBody>
        {error && !query.isFetching ? (
          <LoadFailure query={query} whatFailed="获取最新内容失败" />
        ) : (
          <Loading />
        )}
      </DialogBody>
    </DialogFrame>
  );
}

/** A dialog about an order, which is read first if `row` is only a queue's short row. */
export function OrderRowDialog({
  row,
  action,
  ...dialog
}: Props<Order> & {
  row: Order | Pick<QueueRow, 'id' | 'order_number' | 'project_name'>;
  action?: Action;
}) {
  if ('outbound_batches' in row) return <KeptDialog>{dialog.children(row)}</KeptDialog>;
  return (
    <AfterReading<Order>
      {...dialog}
      route={`orders/${row.id}/`}
      subtitle={describeOrder(row)}
      obstacle={(order) => action && obstacleTo(action, order)}
    />
  );
}

export type BatchRow = OutboundBatch | OutboundSummary;

/** A dialog about an outbound batch, which is read first if `row` is only a short row. */
export function BatchRowDialog({
  row,
  ...dialog
}: Props<OutboundBatch> & Pick<Source<OutboundBatch>, 'obstacle'> & { row: BatchRow }) {
  if ('outbound_file' in row) return <KeptDialog>{dialog.children(row)}</KeptDialog>;
  return (
    <AfterReading<OutboundBatch>
      {...dialog}
      route={`resources/outbound-batches/${row.id}`}
      subtitle={describeOrder(row.order)}
    />
  );
}

interface OrderButtonProps extends Omit<ButtonProps, 'action'> {
  order: Order | QueueRow;
  action?: Action;
  title: string;
  Dialog: ComponentType<OrderDialogProps>;
}

export const OrderRowButton = ({ order, action, title, Dialog, ...button }: OrderButtonProps) => (
  <DialogButton
    {...button}
    dialog={
      <OrderRowDialog row={order} action={action} title={title}>
        {(whole) => <Dialog order={whole} />}
      </OrderRowDialog>
    }
  >
    {button.children ?? title}
  </DialogButton>
);
