import { Alert } from '@mui/material';
import { leftToReceive } from '@contract';
import type { OrderItem } from '@contract';
import { hasSchedule } from '@/domain/doors/useDoors';
import { RequestNotice, SheetNotice } from '@/domain/orders/changeNotices';
import { describeOrder } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { FiguresTable } from '@/domain/stock/FiguresTable';
import { OrderFigures } from '@/domain/stock/OrderFigures';
import { TypeCards } from '@/domain/stock/TypeCards';
import { useBatchEntry } from '@/domain/stock/useBatchEntry';
import { WorkshopWarning } from '@/features/changes';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { lazyPart } from '@/shared/ui/lazyPart';
import { Section } from '@/shared/ui/Section';
import { CompleteInboundDialog } from './CompleteInboundDialog';
import { InboundForm } from './InboundForm';
import { InboundHistory } from './InboundHistory';
import { ReceiveEverything } from './ReceiveEverything';

const InboundByLine = lazyPart('入库明细', () => import('./InboundByLine'));

const typeFigures = (item: OrderItem) => ({
  订单数量: item.quantity,
  已入库: item.inbound_quantity,
  待入库: leftToReceive(item),
});

export function InboundDialog(props: OrderDialogProps) {
  const { order, item, formKey, select, onRecorded } = useBatchEntry(props.order, leftToReceive);
  const byLine = hasSchedule(order);
  const complete = order.can_complete_inbound && (
    <DialogButton
      variant="contained"
      color="success"
      dialog={<CompleteInboundDialog order={order} />}
    >
      完成入库
    </DialogButton>
  );

  return (
    <DialogFrame subtitle={describeOrder(props.order)} title="分批入库" width="md">
      <DialogBody>
        <WorkshopWarning order={order} />
        <RequestNotice order={order} />
        <SheetNotice order={order} />
        <ReceiveEverything order={order} />
        <OrderFigures order={order} more={{ 剩余待入库: order.remaining_inbound_quantity }} />
        {byLine && (
          <FiguresTable label="各产品类型的数量" rows={order.order_items} figures={typeFigures} />
        )}
        {!byLine && (
          <TypeCards
            items={order.order_items}
            direction="入库"
            figures={typeFigures}
            blocked={(line) => (leftToReceive(line) === 0 ? '已完成' : undefined)}
            selectedId={item?.id}
            onSelect={select}
          />
        )}
        {order.remaining_inbound_quantity === 0 && (
          <Alert severity="success" action={complete} sx={{ alignItems: 'center' }}>
            全部产品已入库
          </Alert>
        )}
        {item && byLine && <InboundByLine key={formKey} order={order} onRecorded={onRecorded} />}
        {item && !byLine && (
          <InboundForm key={formKey} order={order} item={item} onRecorded={onRecorded} />
        )}
        <Section title="入库记录">
          <InboundHistory order={order} />
        </Section>
      </DialogBody>
    </DialogFrame>
  );
}
