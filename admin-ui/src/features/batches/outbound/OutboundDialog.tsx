import { Alert, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { availableToShip, onHand, stillOwed } from '@contract';
import type { OrderItem } from '@contract';
import { hasSchedule } from '@/domain/doors/useDoors';
import { describeOrder } from '@/domain/orders/describe';
import { ShippingWarning } from '@/domain/orders/HoldNotice';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OutboundFigures } from '@/domain/shipments/OutboundFigures';
import { FiguresTable } from '@/domain/stock/FiguresTable';
import { TypeCards } from '@/domain/stock/TypeCards';
import { useBatchEntry } from '@/domain/stock/useBatchEntry';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { lazyPart } from '@/shared/ui/lazyPart';
import { Section } from '@/shared/ui/Section';
import { OutboundForm } from './OutboundForm';
import { OutboundHistory } from './OutboundHistory';
import { ShipEverything } from './ShipEverything';

const OutboundByLine = lazyPart('出库明细', () => import('./by-line/OutboundByLine'));

function whyBlocked(item: OrderItem): string | undefined {
  if (availableToShip(item) > 0) return undefined;
  if (stillOwed(item) === 0) return '已完成';
  return item.reserved_quantity > 0 ? '审批中' : '无库存';
}

const typeFigures = (item: OrderItem) => ({
  订单数量: item.quantity,
  已入库: item.inbound_quantity,
  已出库: item.outbound_quantity,
  待出库: onHand(item),
});

export function OutboundDialog(props: OrderDialogProps) {
  const { order, item, formKey, select, onRecorded } = useBatchEntry(props.order, availableToShip);
  const [wholeOrder, setWholeOrder] = useState(false);
  const byLine = hasSchedule(order);
  const hasStock = order.order_items.some((line) => availableToShip(line) > 0);

  return (
    <DialogFrame subtitle={describeOrder(props.order)} title="分批出库" width="md">
      <DialogBody>
        <ShippingWarning hold={order.hold} />
        <ShipEverything order={order} />
        <OutboundFigures order={order} />
        {byLine && (
          <FiguresTable label="各产品类型的数量" rows={order.order_items} figures={typeFigures} />
        )}
        {!byLine && order.order_items.length > 1 && (
          <Tabs
            value={wholeOrder ? 'order' : 'type'}
            onChange={(_, tab) => setWholeOrder(tab === 'order')}
            sx={{ borderBottom: 1, borderColor: 'divider' }}
          >
            <Tab value="type" label="按产品类型出库" />
            <Tab value="order" label="整单出库" />
          </Tabs>
        )}
        {!byLine && !wholeOrder && (
          <TypeCards
            items={order.order_items}
            direction="出库"
            figures={typeFigures}
            blocked={whyBlocked}
            selectedId={item?.id}
            onSelect={select}
          />
        )}
        {!hasStock && (
          <Alert severity="info" role="note">
            目前没有可出库的产品：已入库的都已出库，或正在等待审批。
          </Alert>
        )}
        {item && byLine && <OutboundByLine key={formKey} order={order} onRecorded={onRecorded} />}
        {item && !byLine && (
          <OutboundForm
            key={formKey}
            order={order}
            item={wholeOrder ? undefined : item}
            onRecorded={onRecorded}
          />
        )}
        <Section title="出库记录">
          <OutboundHistory order={order} />
        </Section>
      </DialogBody>
    </DialogFrame>
  );
}
