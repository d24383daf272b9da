import { Alert, Box } from '@mui/material';
import { useController } from 'react-hook-form';
import { checkInput, notReturned, overReturnMessage, returnInput } from '@contract';
import type { Order, OutboundBatch, ProductType } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { countOf, QUANTITY_GRID, QuantityField } from '@/shared/form/QuantityField';
import { ReasonInput } from '@/shared/form/reasonInputs';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { StockEffect, takeOff } from '@/shared/stock/StockEffect';
import { withUnit } from '@/shared/text/describe';
import { StepDialog } from '@/shared/orders/StepDialog';

interface ReturnLine {
  product_type: ProductType;
  returnable: number;
  typed: string;
}
type Values = { batch_items: ReturnLine[]; reason: string };

const blankLines = (batch: OutboundBatch): ReturnLine[] =>
  batch.batch_items
    .map(({ product_type }) => ({
      product_type,
      returnable: notReturned(batch, product_type.id),
      typed: '',
    }))
    .filter((line) => line.returnable > 0);

const isOver = (line: ReturnLine) => countOf(line.typed) > line.returnable;

function checkReturn(batch: OutboundBatch, { batch_items: lines, reason }: Values) {
  const batch_items = lines
    .filter(({ typed }) => !/^[0０]*$/.test(typed.trim()))
    .map(({ product_type, typed }) => ({ product_type_name: product_type.name, quantity: typed }));
  const over = lines.find(isOver);
  return withExtras(
    checkInput(returnInput, { batch_items, reason, version: batch.version }),
    {},
    {
      batch_items:
        over && `${over.product_type.display_name}：${overReturnMessage(over.returnable)}`,
    },
  );
}

function ReturnedLines({ order }: { order: Order }) {
  const {
    field: { value: lines, onChange, ref },
    fieldState: { error },
  } = useController<Values, 'batch_items'>({ name: 'batch_items' });
  const returned = lines.map((line) => ({
    product_type_name: line.product_type.name,
    quantity: isOver(line) ? 0 : countOf(line.typed),
  }));
  return (
    <>
      <div>
        <Box sx={QUANTITY_GRID}>
          {lines.map((line, index) => (
            <QuantityField
              key={line.product_type.id}
              label={`${line.product_type.display_name}退货数量`}
              inputRef={index === 0 ? ref : undefined}
              value={line.typed}
              error={isOver(line)}
              helperText={`最多可退 ${withUnit(line.returnable)}`}
              onChange={(typed) => onChange(lines.with(index, { ...line, typed }))}
            />
          ))}
        </Box>
        <GroupProblem error={error} />
      </div>
      <StockEffect
        order={order}
        effects={takeOff(order, 'outbound_quantity', returned)}
        show={order.status === 'completed' ? ['已出库', '已核销'] : ['已出库', '在库', '可出库']}
      />
    </>
  );
}

export const ReturnDialog = ({
  order,
  batch,
  onClose,
}: OrderDialogProps & { batch: OutboundBatch }) => (
  <StepDialog
    order={order}
    onClose={onClose}
    batch={batch}
    title="登记退货"
    submitLabel="确认退货"
    verb="returnOutbound"
    success="退货已登记"
    failure="登记退货失败"
    defaultValues={{ batch_items: blankLines(batch), reason: '' }}
    check={(values) => checkReturn(batch, values)}
  >
    <BatchFacts batch={batch} />
    <ReturnedLines order={order} />
    {order.status === 'completed' && (
      <Alert severity="warning" role="note">
        订单已结案，退回的产品将立即核销，不再计入库存。
      </Alert>
    )}
    <ReasonInput example="运输中磕碰，客户拒收" />
  </StepDialog>
);
