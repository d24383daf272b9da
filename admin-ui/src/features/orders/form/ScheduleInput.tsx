import TableChartOutlined from '@mui/icons-material/TableChartOutlined';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import {
  asEntered,
  certainStock,
  compareSchedules,
  describeDifference,
  describeQuantities,
  describeSchedule,
} from '@contract';
import type { Door, DoorLine, Order, ProductType } from '@contract';
import { useDoors } from '@/domain/doors/useDoors';
import { countOf } from '@/domain/orders/QuantityField';
import { orderFile } from '@/domain/orders/storedFiles';
import { ScheduleDialog, ScheduleDifferences, typeLabels } from '@/features/doors';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { ask } from '@/shared/prompts/questions';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import type { AmountOffer } from '@/spreadsheets/schedule/prices';
import { AmountOffers } from './AmountOffers';
import { itemsFor, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';

const NO_ORDER = { id: 0, version: 0, door_count: null };
const NO_DOORS: Door[] = [];
const USUAL_PARTS = ['door_frame', 'door_leaf'];

interface Props {
  existing?: Order;
  types: ProductType[];
}

/** The parts that are ticked in the form, or else a frame and a leaf. */
function partsFor({ order_items }: OrderValues, types: ProductType[]) {
  const ticked = order_items.map((line) => line.product_type_name);
  const parts = ticked.length > 0 ? ticked : USUAL_PARTS;
  return types.map(({ name }) => name).filter((name) => parts.includes(name));
}

function filesOf(values: OrderValues, existing: Order | undefined) {
  const chosen = (['order_file', 'sales_file'] as const).map(
    (field) => values[field] ?? (existing && orderFile(existing, field)),
  );
  const technical = existing && orderFile(existing, 'technical_cutting_sheet');
  return [...chosen, technical].filter((file) => file !== undefined);
}

/** Opens the door schedule, and keeps the order's quantities at its sums. */
export function ScheduleInput({ existing, types }: Props) {
  const { getValues, setValue } = useFormContext<OrderValues>();
  const { field, fieldState } = useController<OrderValues, 'doors'>({ name: 'doors' });
  const [offers, setOffers] = useState<AmountOffer[]>([]);
  const openDialog = useOpenDialog();
  const query = useDoors(existing ?? NO_ORDER);
  const isStored = Boolean(existing?.door_count);
  const stored = (isStored && query.data) || NO_DOORS;
  const isLoaded = !isStored || (query.data !== undefined && !query.isPlaceholderData);
  const lines = field.value ?? stored;
  const hasLines = field.value ? field.value.length > 0 : isStored;
  const difference = useMemo(() => compareSchedules(stored, lines), [stored, lines]);
  const hasBatches = Boolean(existing?.inbound_batches.length);
  const willNeedRecount =
    !isStored &&
    existing !== undefined &&
    !certainStock(
      lines.map((line, id) => ({ ...line, id })),
      existing.order_items,
    ).isComplete;
  const mustWait =
    !isStored && existing?.outbound_batches.some((b) => b.approval_status === 'pending');

  function change(doors: DoorLine[] | null, items: OrderValues['order_items']) {
    setValue('order_items', items, { shouldValidate: true });
    setValue('doors_base', existing && { version: existing.version, lines: stored.map(asEntered) });
    field.onChange(doors);
    setOffers([]);
  }

  function take(edited: DoorLine[], amounts: AmountOffer[]) {
    const isSame = describeDifference(compareSchedules(stored, edited)) === '';
    change(isSame ? null : edited, itemsFor(edited));
    setOffers(amounts);
  }

  function open() {
    const values = getValues();
    const given = { parts: partsFor(values, types), files: filesOf(values, existing) };
    openDialog(<ScheduleDialog {...{ lines, stored, types }} {...given} onDone={take} />);
  }

  async function drop() {
    const text = '明细的各行将被清空，改为直接填写各产品类型的数量。';
    if (await ask({ title: '不用门窗明细？', text, yes: '清空明细', no: '保留' })) {
      change(isStored ? [] : null, getValues('order_items'));
    }
  }

  const totals = getValues('order_items').map(({ product_type_name, quantity }) => ({
    label: typeLabels(types)(product_type_name),
    quantity: countOf(quantity),
  }));

  return (
    <>
      {hasLines && <Typography>{describeQuantities(totals)}，由门窗明细合计得出。</Typography>}
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant={hasLines ? 'outlined' : 'text'}
          startIcon={<TableChartOutlined />}
          disabled={!isLoaded || mustWait || types.length === 0}
          onClick={open}
        >
          {hasLines ? '修改门窗明细' : '录入门窗明细'}
        </Button>
        <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 160px' }}>
          {lines.length > 0 && describeSchedule(lines)}
          {!hasLines && !mustWait && '选填。填了尺寸或门编号，可以生成下料单、按行发货。'}
          {mustWait && '有出库批次待审批，审批或撤回后才能录入。'}
        </Typography>
        {existing && isStored && field.value && (
          <Button size="small" onClick={() => change(null, valuesOf(existing).order_items)}>
            恢复原明细
          </Button>
        )}
        {hasLines && !(isStored && hasBatches) && (
          <Button size="small" color="error" onClick={() => void drop()}>
            不用明细
          </Button>
        )}
      </Stack>
      <AmountOffers offers={offers} isNew={!existing} />
      <LoadFailure query={query} whatFailed="获取门窗明细失败" />
      <GroupProblem error={fieldState.error} />
      {isStored && field.value && <ScheduleDifferences difference={difference} types={types} />}
      {hasLines && willNeedRecount && (
        <Alert severity="warning" role="note">
          该订单已有出入库。保存后要先由生产管理员盘点这些门在哪几行，才能继续入库和出库。
        </Alert>
      )}
    </>
  );
}
