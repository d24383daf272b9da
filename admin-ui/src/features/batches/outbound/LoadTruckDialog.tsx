import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { checkInput, leftToReceive, LIMITS, obstacleTo, ofType, requiredText } from '@contract';
import type { Door, Order } from '@contract';
import { PickedLines } from '@/domain/doors/LinePicker';
import { offerOf } from '@/domain/doors/offer';
import type { Offer } from '@/domain/doors/offer';
import { countIn, everythingIn } from '@/domain/doors/picks';
import type { Picks } from '@/domain/doors/picks';
import { hasSchedule } from '@/domain/doors/useDoors';
import { describeEach } from '@/domain/orders/describe';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { RowProps, TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';
import { printSaved } from '@/domain/shipments/PrintTruckButton';
import { useVerb } from '@/shared/api/verbs';
import { LineInput } from '@/shared/form/inputs';
import { addFile } from './document';
import { pickedShipment } from './picked-shipment';
import { Reservations } from './ShipmentInputs';

type Row = Order & { offer: Offer };
type Truck = { vehicle: string };

const truckInput = z.object({ vehicle: requiredText('车辆', LIMITS.name) });

const hasStock = ({ offer }: Row) => offer.types.some(({ room }) => room > 0);

function Load({ row: order, draft, setDraft }: RowProps<Row, Picks>) {
  const [isOpen, setOpen] = useState(false);
  const { offer } = order;
  const loaded = describeEach(order, (item) =>
    countIn(draft, ofType(offer.slots, item.product_type.name)),
  );
  const rejected = order.outbound_batches.filter((batch) => batch.approval_status === 'rejected');
  return (
    <>
      <OrderFacts
        order={order}
        doors={order.delivery_address}
        notes={{ 尚未入库: describeEach(order, leftToReceive) }}
      />
      {order.hold && <Typography color="error">可以装车，但解除暂停之前不能审批通过。</Typography>}
      {hasStock(order) && !isOpen && (
        <Stack
          direction="row"
          sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 1, my: -1 }}
        >
          <span>装车：{loaded}</span>
          <Button size="small" onClick={() => setOpen(true)} sx={{ flexShrink: 0 }}>
            修改数量
          </Button>
        </Stack>
      )}
      {isOpen && (
        <Box sx={{ mt: 0.5 }}>
          <PickedLines offer={offer} picks={draft} onChange={setDraft} />
        </Box>
      )}
      <Reservations order={order} items={order.order_items} />
      {rejected.map(({ id, batch_number, approval_notes }) => (
        <Alert key={id} severity="warning" role="note">
          批次“{batch_number}”被拒绝过：{approval_notes}
        </Alert>
      ))}
    </>
  );
}

function obstacle(order: Row, picks: Picks) {
  const closed = obstacleTo('requestOutbound', order);
  if (closed) return closed;
  if (!hasStock(order)) return '目前没有可出库的产品';
  return Object.values(pickedShipment(order, order.offer, picks).errors ?? {})[0];
}

const loading = (
  readDoors: (order: Order) => Promise<Door[]>,
): TickedStep<Row, 'requestOutbound', Picks, Truck> => ({
  title: '装一车',
  hint: '每个订单各出一个批次，批次号和出库单自动生成，提交后等待审批。',
  source: {
    ...TICKED_ORDERS,
    read: async (ids) =>
      Promise.all(
        (await TICKED_ORDERS.read(ids)).map(async (order) => ({
          ...order,
          offer: offerOf('shipment', order, hasSchedule(order) ? await readDoors(order) : []),
        })),
      ),
  },
  verb: 'requestOutbound',
  deed: '装车',
  failure: '添加出库批次失败',
  shared: {
    defaultValues: { vehicle: '' },
    inputs: <LineInput source="vehicle" label="车辆" placeholder="车牌、司机、电话" isRequired />,
    check: (values) => checkInput(truckInput, values),
  },
  draft: ({ offer }) => everythingIn(offer),
  Details: Load,
  obstacle,
  params: (order, picks, { vehicle }) => {
    const { data, errors } = pickedShipment(order, order.offer, picks, vehicle);
    if (errors) throw new Error('A row with an obstacle is never sent');
    return addFile(data);
  },
  after: printSaved,
});

/** Makes one ordinary batch for each ticked order, all under one vehicle. */
export function LoadTruckDialog(props: TickedProps) {
  const getDoors = useVerb('getDoors');
  const [step] = useState(() => loading(({ id, version }) => getDoors({ id, version }, {})));
  return <TickedDialog {...props} step={step} />;
}
