import type { OrderBrief, Progress } from '@contract';
import { customerBeside } from '@/domain/orders/describe';
import { DueDate } from '@/domain/orders/DueDate';
import { HoldMark } from '@/domain/orders/HoldNotice';
import { ProgressMark } from '@/domain/orders/ProgressMark';
import { CAPTION } from '@/shared/theme/theme';
import { useIsPhone } from '@/shared/ui/useIsPhone';

interface Props {
  order: Pick<OrderBrief, 'project_name' | 'customer' | 'due_date' | 'status' | 'hold'> & {
    progress?: Progress | null;
  };
}

/** The project, over its customer and due date if it has them. A queue has no room for more columns. */
export function ProjectCell({ order }: Props) {
  const display = useIsPhone() ? 'flex' : 'block';
  return (
    <div>
      {order.project_name}
      <div style={{ ...CAPTION, display, flexWrap: 'wrap', alignItems: 'baseline', columnGap: 8 }}>
        {customerBeside(order) && <div>{order.customer}</div>}
        {order.due_date && <DueDate order={order} prefix="交期" />}
      </div>
      <ProgressMark progress={order.progress} />
      <HoldMark hold={order.hold} />
    </div>
  );
}
