import {
  STAGES,
  dueState,
  daysBetween,
  nextActions,
  stillOwed,
  sumBy,
  WORKFLOW,
  whoTakes,
} from '../../contract';
import type { Flow, LateOrder, MonthlyReport, Punctuality } from '../../contract';
import type { OrderRecord } from '../order-core/read/order-record';
import type { Period } from '../platform/calendar';
import { DAY } from '../platform/clock';
import { instantOf } from '../platform/database/rows';
import type { Milestones, MonthSum, PromiseLine } from './monthly.queries';
import { byDueDate, namedOrder } from './named-order';

// The monthly report's arithmetic. docs/reports.md defines each figure.

/** Opening balances have kinds of their own, and so are never counted. */
export function flowOf(sums: MonthSum[]): Flow {
  const total = (...kinds: MonthSum['kind'][]) =>
    sumBy(sums, ({ kind, quantity }) => (kinds.includes(kind) ? quantity : 0));
  return {
    ordered: total('ordered'),
    received: total('receipt'),
    shipped: total('shipment'),
    reversed: total('reversal', 'scrap'),
    returned: total('return'),
  };
}

/** Whether an order was shipped in full by the deadline. Nothing, if it owed nothing by then. */
function keptPromise(order: PromiseLine, lines: PromiseLine[], deadline: Date) {
  let shipped = 0;
  for (const line of lines) {
    shipped += line.shipped ?? 0;
    if (shipped < order.total_quantity || !line.moved_at) continue;
    return line.kind === 'imported_shipment' ? undefined : instantOf(line.moved_at) < deadline;
  }
  const closedEarly = order.status === 'completed' && instantOf(order.status_changed_at) < deadline;
  return closedEarly ? undefined : false;
}

export function punctualityOf(lines: PromiseLine[], endOf: (day: string) => Date): Punctuality {
  const byOrder = new Map<number, PromiseLine[]>();
  for (const line of lines) byOrder.set(line.id, [...(byOrder.get(line.id) ?? []), line]);
  const days = new Set(lines.map((line) => line.promised_date));
  const deadlines = new Map([...days].map((day) => [day, endOf(day)]));
  const verdicts = [...byOrder.values()].flatMap((own) => {
    const [order] = own;
    const deadline = order && deadlines.get(order.promised_date);
    return (order && deadline && keptPromise(order, own, deadline)) ?? [];
  });
  return { due: verdicts.length, on_time: verdicts.filter(Boolean).length };
}

function medianOf(values: number[]): number {
  const half = values.length / 2;
  const middle = values.toSorted((a, b) => a - b).slice(Math.ceil(half) - 1, Math.floor(half) + 1);
  return sumBy(middle, (value) => value) / middle.length;
}

export const stagesOf = (orders: Milestones[], { start, end }: Period): MonthlyReport['stages'] =>
  STAGES.map((stage, index) => {
    const days = orders.flatMap((order) => {
      const [began, ended] = [order[STAGES[index - 1] ?? 'created'], order[stage]];
      if (!began || !ended) return [];
      const at = instantOf(ended);
      if (at < start || at >= end) return [];
      // The clock may have been set back in between.
      return Math.max(0, Number(at) - Number(instantOf(began))) / DAY;
    });
    const median_days = days.length > 0 ? Math.round(medianOf(days) * 10) / 10 : null;
    return { stage, orders: days.length, median_days };
  });

/** The orders that the order list calls overdue, the latest first. */
export const lateOrdersOf = (records: OrderRecord[], today: string): LateOrder[] =>
  records
    .filter(({ order }) => order.unfinished && dueState(order, today) === 'overdue')
    .sort(byDueDate)
    .map((record) => {
      const { order, state, stock } = record;
      return {
        ...namedOrder(record),
        days_late: daysBetween(order.due_date ?? today, today),
        owed: sumBy(stock, stillOwed),
        waits_for: nextActions(state)
          // Confirming the receipts holds up no shipment.
          .filter((action) => action !== 'completeInbound')
          .map((action) => ({ step: WORKFLOW[action].label, who: whoTakes(action, state) })),
      };
    });
