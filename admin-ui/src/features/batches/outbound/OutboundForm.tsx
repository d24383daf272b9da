import { availableToShip, suggestBatchNumber } from '@contract';
import type { OrderItem } from '@contract';
import { NewBatchForm } from '@/domain/stock/NewBatchForm';
import type { NewBatchProps } from '@/domain/stock/NewBatchForm';
import { StockBar } from '@/domain/stock/StockBar';
import { useStockLimit } from '@/domain/stock/useStockLimit';
import { BLANK_LOAD } from '@/features/labels';
import { useCallCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { withExtras } from '@/shared/form/checks';
import { Section } from '@/shared/ui/Section';
import { UPLOADED, withItsFile } from './document';
import { checkShipment } from './shipment';
import type { ShipmentValues } from './shipment';
import { ShipmentInputs } from './ShipmentInputs';

interface Props extends NewBatchProps {
  /** Without an item, the batch may hold every product type of the order. */
  item?: OrderItem;
}

export function OutboundForm({ order, item, onRecorded }: Props) {
  const items = item ? [item] : order.order_items;
  const label = item?.product_type.display_name ?? '整单';
  const limit = useStockLimit(order.order_items, availableToShip);
  const command = useCallCommand(withItsFile(useVerb('requestOutbound')), {
    success: '出库批次已提交，等待审批',
    failure: item ? '添加产品类型出库批次失败' : '添加出库批次失败',
    onSuccess: (result) => onRecorded(result.order),
  });

  const defaultValues: ShipmentValues = {
    ...BLANK_LOAD,
    ...UPLOADED,
    batch_number: suggestBatchNumber(label, '出库', order.outbound_batches),
    quantity: '',
    batch_items: {},
    split_by_hand: false,
    notes: '',
  };

  const check = (values: ShipmentValues) =>
    withExtras(checkShipment(values, order, items, limit), { id: order.id });

  return (
    <Section title={`${label}出库`}>
      {item && <StockBar item={item} direction="出库" label="出库进度" />}
      <NewBatchForm
        order={order}
        direction="outbound"
        command={command}
        defaultValues={defaultValues}
        check={check}
      >
        <ShipmentInputs order={order} items={items} />
      </NewBatchForm>
    </Section>
  );
}
