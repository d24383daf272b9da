import { Alert, Box, Button, FormHelperText } from '@mui/material';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { availableToShip, splitShipment, sumBy } from '@contract';
import type { Order, OrderItem } from '@contract';
import { describeBatches, withUnit } from '@/domain/orders/describe';
import { countOf, QUANTITY_GRID, QuantityField } from '@/domain/orders/QuantityField';
import { BatchQuantityInput } from '@/domain/stock/BatchQuantityInput';
import { FoldedLoad } from '@/features/labels';
import { FieldRow } from '@/shared/form/FieldRow';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { DocumentInput } from './document';
import { handSplitFor, splitOver } from './shipment';
import type { ShipmentValues } from './shipment';

interface Props {
  order: Order;
  /** The product types that this shipment may hold. */
  items: OrderItem[];
}

/** Explains why less can be shipped than is in the warehouse. */
export function Reservations({ order, items }: Props) {
  const isOurs = (name: string) => items.some((item) => item.product_type.name === name);
  const holds = order.outbound_batches
    .filter((batch) => batch.approval_status === 'pending')
    .map((batch) => ({
      ...batch,
      batch_items: batch.batch_items.filter((line) => isOurs(line.product_type_name)),
    }))
    .filter((batch) => batch.batch_items.length > 0);
  if (holds.length === 0) return null;
  return (
    <Alert severity="warning" role="note">
      待审批的批次已占用库存：
      {describeBatches(holds)}
    </Alert>
  );
}

function SplitInput({ items, onReset }: Pick<Props, 'items'> & { onReset: () => void }) {
  const byHand = useWatch<ShipmentValues, 'split_by_hand'>({ name: 'split_by_hand' });
  const { setValue, trigger, formState } = useFormContext<ShipmentValues>();
  const { field, fieldState } = useController<ShipmentValues, 'batch_items'>({
    name: 'batch_items',
  });
  const change = (changed: string, typed: string) => {
    const split = splitOver(items, (name) =>
      name === changed ? typed : (field.value[name] ?? ''),
    );
    setValue('split_by_hand', true);
    setValue('quantity', String(sumBy(Object.values(split), countOf)));
    field.onChange(split);
    if (formState.isSubmitted) void trigger('quantity');
  };
  return (
    <div>
      <Box sx={QUANTITY_GRID}>
        {items.map((item) => (
          <QuantityField
            key={item.id}
            label={`${item.product_type.display_name}数量`}
            value={field.value[item.product_type.name] ?? ''}
            onChange={(typed) => change(item.product_type.name, typed)}
            helperText={`可出库 ${withUnit(availableToShip(item))}`}
          />
        ))}
      </Box>
      <FormHelperText error={fieldState.invalid}>
        {fieldState.error?.message ??
          (byHand
            ? '各产品类型的数量可逐项修改'
            : '出库数量按订单比例分配到各产品类型，可逐项修改')}
      </FormHelperText>
      {byHand && (
        <Button size="small" onClick={onReset}>
          按比例重新分配
        </Button>
      )}
    </div>
  );
}

/** The inputs of a new or resubmitted outbound batch. */
export function ShipmentInputs({ order, items }: Props) {
  const { getValues, setValue, formState } = useFormContext<ShipmentValues>();
  // A split is proposed for a single type too, so that it is ready if the user switches to the
  // whole order.
  const propose = (total: string) => {
    const shares = splitShipment(countOf(total), order.order_items);
    const split = getValues('split_by_hand')
      ? handSplitFor(total, getValues('batch_items'))
      : splitOver(order.order_items, (_, index) => String(shares[index]));
    setValue('quantity', total);
    setValue('batch_items', split, { shouldValidate: formState.isSubmitted });
  };
  const splitAfresh = () => {
    setValue('split_by_hand', false);
    propose(getValues('quantity'));
  };
  return (
    <>
      <Reservations order={order} items={items} />
      <FieldRow>
        <BatchQuantityInput
          direction="出库"
          remaining={sumBy(items, availableToShip)}
          onTyped={propose}
        />
        <LineInput source="batch_number" label="批次号" isRequired />
      </FieldRow>
      {items.length > 1 && <SplitInput items={items} onReset={splitAfresh} />}
      <DocumentInput madeLabel="按所填数量生成" />
      <NotesInput source="notes" label="备注" minRows={1} />
      <FoldedLoad />
    </>
  );
}
