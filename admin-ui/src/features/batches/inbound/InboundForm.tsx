import {
  checkInput,
  inboundBatchInput,
  leftToReceive,
  overInboundMessage,
  suggestBatchNumber,
} from '@contract';
import type { OrderItem } from '@contract';
import { countOf } from '@/domain/orders/QuantityField';
import { BatchQuantityInput } from '@/domain/stock/BatchQuantityInput';
import { NewBatchForm } from '@/domain/stock/NewBatchForm';
import type { NewBatchProps } from '@/domain/stock/NewBatchForm';
import { StockBar } from '@/domain/stock/StockBar';
import { useStockLimit } from '@/domain/stock/useStockLimit';
import { useCommand } from '@/shared/api/useCommand';
import { withExtras } from '@/shared/form/checks';
import { FieldRow } from '@/shared/form/FieldRow';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { Section } from '@/shared/ui/Section';

interface Props extends NewBatchProps {
  item: OrderItem;
}

export function InboundForm({ order, item, onRecorded }: Props) {
  const { name, display_name: label } = item.product_type;
  const limit = useStockLimit(order.order_items, leftToReceive);
  const command = useCommand('recordInbound', {
    success: '产品类型入库批次添加成功',
    failure: '添加产品类型入库批次失败',
    onSuccess: (result) => onRecorded(result.order),
  });

  const defaultValues = {
    batch_number: suggestBatchNumber(label, '入库', order.inbound_batches),
    quantity: '',
    notes: '',
  };

  const check = (values: typeof defaultValues) => {
    const quantity = countOf(values.quantity);
    return withExtras(
      checkInput(inboundBatchInput, values),
      { id: order.id, batch_items: [{ product_type_name: name, quantity }] },
      { quantity: quantity > limit(item) ? overInboundMessage(leftToReceive(item)) : undefined },
    );
  };

  return (
    <Section title={`${label}入库`}>
      <StockBar item={item} direction="入库" label="入库进度" />
      <NewBatchForm
        order={order}
        direction="inbound"
        command={command}
        defaultValues={defaultValues}
        check={check}
      >
        <FieldRow>
          <BatchQuantityInput direction="入库" remaining={leftToReceive(item)} />
          <LineInput source="batch_number" label="批次号" isRequired />
        </FieldRow>
        <NotesInput source="notes" label="备注" minRows={1} />
      </NewBatchForm>
    </Section>
  );
}
