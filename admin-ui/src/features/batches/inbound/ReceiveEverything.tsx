import { leftToReceive, obstacleTo } from '@contract';
import type { Order } from '@contract';
import { describeEach } from '@/domain/orders/describe';
import { WholeBatch } from '@/domain/stock/WholeBatch';
import { useCommand } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { allThatRemains } from './all-that-remains';

/** One tap receives all that remains, which is how most small orders arrive. */
export function ReceiveEverything({ order }: { order: Order }) {
  const command = useCommand('recordInbound', {
    success: '已全部入库',
    failure: '添加入库批次失败',
    onSuccess: useClose(),
  });
  const remains = describeEach(order, leftToReceive);

  return (
    <WholeBatch
      command={command}
      request={{ id: order.id, ...allThatRemains(order) }}
      isOffered={remains !== '' && !obstacleTo('recordInbound', order)}
      name="一次入完"
      title={`待入库：${remains}`}
      text="都已完工的，可以一次入完，并同时确认入库完成。"
      label="全部入库"
    />
  );
}
