import { availableToShip, obstacleTo } from '@contract';
import type { Order } from '@contract';
import { offerOf } from '@/domain/doors/offer';
import { everythingIn } from '@/domain/doors/picks';
import { hasSchedule, useDoors } from '@/domain/doors/useDoors';
import { describeEach } from '@/domain/orders/describe';
import { WholeBatch } from '@/domain/stock/WholeBatch';
import { useCallCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { useClose } from '@/shared/dialogs/useClose';
import { withItsFile } from './document';
import { pickedShipment } from './picked-shipment';

/** One tap asks to ship all free stock, which is how most small orders leave. */
export function ShipEverything({ order }: { order: Order }) {
  const schedule = useDoors(order);
  const command = useCallCommand(withItsFile(useVerb('requestOutbound')), {
    success: '出库批次已提交，等待审批',
    failure: '添加出库批次失败',
    onSuccess: useClose(),
  });
  const stock = describeEach(order, availableToShip);

  // Lines from before the order's last step would not add up to the stock that is shown.
  const doors = hasSchedule(order) ? !schedule.isPlaceholderData && schedule.data : [];
  const offer = doors && offerOf('shipment', order, doors);
  const request = offer ? pickedShipment(order, offer, everythingIn(offer)).data : undefined;

  return (
    <WholeBatch
      command={command}
      request={request}
      isOffered={stock !== '' && !obstacleTo('requestOutbound', order)}
      name="一次发完"
      title={`可出库：${stock}`}
      text="直接提交审批，批次号和出库单自动生成。"
      label="全部出库"
    />
  );
}
