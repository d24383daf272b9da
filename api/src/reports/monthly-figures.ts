import {
  MOVEMENT_KIND,
  PHASES,
  dueState,
  daysBetween,
  nextActions,
  stillOwed,
  sumBy,
  WORKFLOW,
  whoTakes,
} from '@contract';
import type { Flow, LateOrder, MonthlyReport, Punctuality, Phase } from '@contract';
import type { ProductTypeRow } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import type { Period } from '@api/platform/calendar';
import { DAY } from '@api/platform/clock';
import { instantOf } from '@api/platform/database/rows';
import { FLOW_KINDS } from './monthly.queries';
import type { FlowLine, Milestones, MonthSum, PromiseLine } from './monthly.queries';
import { byDueDate, namedOrder } from './named-order';
import { groupBy, sumByType } from './sums';

// The monthly report's arithmetic. docs/rules.md defines each figure.

const TOP_CUSTOMERS = 10;

const piecesIn = (lines: { quantity: number }[]) => sumBy(lines, ({ quantity }) => quantity);

export function flowOf(sums: MonthSum[]): Flow {
  const moved = (flow: keyof typeof FLOW_KINDS) => {
    const kind = FLOW_KINDS[flow];
    return sumBy(sums, (sum) => (sum.kind === kind ? sum.quantity * MOVEMENT_KIND[kind].sign : 0));
  };
  return {
    ordered: piecesIn(sums.filter(({ kind }) => kind === 'ordered')),
    received: moved('received'),
    shipped: moved('shipped'),
    scrapped: moved('scrapped'),
    returned: moved('returned'),
  };
}

/** Ranks the top ten customers by the pieces that they ordered, and then by those that were shipped. */
export function rankCustomers(ordered: FlowLine[], shipped: FlowLine[], types: ProductTypeRow[]) {
  const byCustomer = (lines: FlowLine[]) => groupBy(lines, (line) => line.customer_id);
  const [orders, shipments] = [byCustomer(ordered), byCustomer(shipped)];
  return [...new Set([...orders.keys(), ...shipments.keys()])]
    .filter((id) => id !== null)
    .map((id) => {
      const ordered_by_type = sumByType(orders.get(id) ?? [], types);
      const shipped_by_type = sumByType(shipments.get(id) ?? [], types);
      const pieces = { ordered: piecesIn(ordered_by_type), shipped: piecesIn(shipped_by_type) };
      return { id, ...pieces, ordered_by_type, shipped_by_type };
    })
    .sort((a, b) => b.ordered - a.ordered || b.shipped - a.shipped || a.id - b.id)
    .slice(0, TOP_CUSTOMERS);
}

/** Whether an order was shipped in full by the deadline, or undefined if it owed nothing by then. */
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

/** Each order that fell due, and whether it had all been shipped by then. */
export function promisesOf(lines: PromiseLine[], endOf: (day: string) => Date) {
  const days = new Set(lines.map((line) => line.promised_date));
  const deadlines = new Map([...days].map((day) => [day, endOf(day)]));
  return [...groupBy(lines, (line) => line.id)].flatMap(([id, own]) => {
    const [order] = own;
    const deadline = order && deadlines.get(order.promised_date);
    const on_time = deadline && keptPromise(order, own, deadline);
    return order && on_time !== undefined
      ? { id, promised_date: order.promised_date, on_time }
      : [];
  });
}

export const punctualityOf = (promises: { on_time: boolean }[]): Punctuality => ({
  due: promises.length,
  on_time: promises.filter(({ on_time }) => on_time).length,
});

function medianOf(values: number[]): number {
  const half = values.length / 2;
  const middle = values.toSorted((a, b) => a - b).slice(Math.ceil(half) - 1, Math.floor(half) + 1);
  return sumBy(middle, (value) => value) / middle.length;
}

export const toTenths = (days: number): number => Math.round(days * 10) / 10;

/** The orders that passed a phase in the period, with the days that it took them. */
export const passing = (phase: Phase, orders: Milestones[], { start, end }: Period) =>
  orders.flatMap((order) => {
    const [began, ended] = [order[PHASES[PHASES.indexOf(phase) - 1] ?? 'created'], order[phase]];
    if (!began || !ended) return [];
    const at = instantOf(ended);
    if (at < start || at >= end) return [];
    // The clock may have been set back in between.
    return { id: order.id, days: Math.max(0, Number(at) - Number(instantOf(began))) / DAY };
  });

export const phasesOf = (orders: Milestones[], period: Period): MonthlyReport['stages'] =>
  PHASES.map((stage) => {
    const days = passing(stage, orders, period).map((order) => order.days);
    const median_days = days.length > 0 ? toTenths(medianOf(days)) : null;
    return { stage, orders: days.length, median_days };
  });

/** The orders that the order list calls overdue, the latest first. */
export const lateOrdersOf = (
  records: OrderRecord[],
  today: string,
  types: ProductTypeRow[],
): LateOrder[] =>
  records
    .filter(({ order }) => order.unfinished && dueState(order, today) === 'overdue')
    .sort(byDueDate)
    .map((record) => {
      const { order, state, stock } = record;
      const owed = stock.map((item) => ({
        product_type_id: item.product_type.id,
        quantity: stillOwed(item),
      }));
      return {
        ...namedOrder(record),
        days_late: daysBetween(order.due_date ?? today, today),
        owed: piecesIn(owed),
        owed_by_type: sumByType(owed, types),
        waits_for: nextActions(state)
          // Confirming the receipts holds up no shipment.
          .filter((action) => action !== 'completeInbound')
          .map((action) => ({ step: WORKFLOW[action].label, who: whoTakes(action, state) })),
      };
    });
