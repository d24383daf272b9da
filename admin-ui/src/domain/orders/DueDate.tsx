import { AT_RISK, DUE_STATE, dueState, isAtRisk } from '@contract';
import type { OrderStatus, Progress } from '@contract';
import { factoryDay, formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';

type Dated = { due_date: string | null; status: OrderStatus; progress?: Progress | null };

/** One mark says the worst that is known: overdue, then at risk, then due soon. */
export function DueBadge({ order }: { order: Dated }) {
  const state = dueState(order, factoryDay());
  if (state !== 'overdue' && isAtRisk(order)) return <Badge {...AT_RISK} />;
  return state && <Badge {...DUE_STATE[state]} />;
}

/** The due date, marked when it has passed or is near. The mark wraps where room is short. */
export const DueDate = ({ order, prefix }: { order: Dated; prefix?: string }) => (
  <span style={{ display: 'flex', alignItems: 'baseline', flexWrap: 'wrap', columnGap: 6 }}>
    <span style={{ whiteSpace: 'nowrap' }}>
      {prefix} {formatDay(order.due_date)}
    </span>
    <DueBadge order={order} />
  </span>
);
