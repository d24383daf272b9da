import {
  IMPORT_DETAILS,
  displayName,
  fenOf,
  foldText,
  formatYuan,
  obstacleTo,
  yuanOf,
} from '@contract';
import type { ImportCell, ImportOrderField, PlannedOrder } from '@contract';
import { BEFORE_ALL_PERIODS } from '@api/order-core/entities';
import { shownValue } from '@api/orders/order-details';
import type { Findings } from './findings';
import type { Customers, JudgedCustomer } from './judge-customers';
import { firstSchedule, laterSchedule, leaveDifferentFigures } from './judge-lines';
import type { JudgedSchedule } from './judge-lines';
import type { Employee, Staff } from './judge-staff';
import type { Stored, StoredOrder, Workbook } from './stored';

export type OrderDetails = Pick<PlannedOrder['details'], (typeof IMPORT_DETAILS)[number]>;

/** What is to be stored: all that a new order has, or what a stored one lacks and can take. */
export interface OrderValues {
  details: OrderDetails;
  owner?: { employee: Employee; from: 'owner' | 'ordered_by' };
  /** The amount and the payment are in fen. */
  amount?: number;
  paid?: number;
  schedule?: JudgedSchedule;
}

/** An order has rows, or is stored, or both. */
export type JudgedOrder = { values: OrderValues; customer?: JudgedCustomer } & (
  { planned: PlannedOrder; stored?: undefined } | { planned?: PlannedOrder; stored: StoredOrder }
);

interface Context {
  staff: Staff;
  customers: Customers;
  findings: Findings;
}

const cellOf = ({ rowOf, firstRow }: PlannedOrder, field: ImportOrderField): ImportCell => ({
  list: 'rows',
  row: rowOf[field] ?? firstRow,
  field,
});

/** 下单人 is free text, and often names a customer's buyer, so it is no fault if it names no clerk. */
function ownerOf(planned: PlannedOrder, typed: string, { staff, findings }: Context) {
  const { owner } = planned.details;
  const { employee, fault } = staff.clerk(typed);
  if (employee) return { employee, from: owner ? 'owner' : 'ordered_by' } as const;
  if (owner) findings.refuse(cellOf(planned, 'owner'), fault);
  return undefined;
}

function valuesOfNew(planned: PlannedOrder, context: Context): OrderValues {
  const { owner, amount, paid, ...details } = planned.details;
  return {
    details,
    owner: ownerOf(planned, owner ?? details.ordered_by ?? '', context),
    amount: amount === undefined ? undefined : fenOf(amount),
    paid: fenOf(paid ?? '0.00') || undefined,
  };
}

/** Says why an empty field of a stored order cannot be filled in, or gives undefined if it can. */
function obstacleToFilling({ record, edited }: StoredOrder, field: string) {
  if (edited.has(field)) return '导入后已被清空';
  if (record.order.open_change_request) return '该订单有待审批的变更申请';
  return obstacleTo('amend', record.state);
}

function missingDetails(planned: PlannedOrder, stored: StoredOrder, context: Context) {
  const { order } = stored.record;
  const details: OrderDetails = {};
  for (const field of IMPORT_DETAILS) {
    const given = planned.details[field];
    if (!given || given === order[field]) continue;
    if (field === 'customer' && context.customers.idOf(given) === order.customer_id) continue;
    const present = shownValue(field, order[field]);
    if (context.findings.offer(cellOf(planned, field), present, obstacleToFilling(stored, field)))
      Object.assign(details, { [field]: given });
  }
  return details;
}

/** An order has no owner of its own while it is its importer's only because nobody was named. */
function missingOwner(planned: PlannedOrder, { record, edited }: StoredOrder, context: Context) {
  const { order, state } = record;
  const typed = planned.details.owner;
  if (typed && context.staff.couldMean(typed, order.owner_id)) return undefined;
  if (edited.has('owner') || obstacleTo('assign', state)) {
    if (typed) context.findings.leave(cellOf(planned, 'owner'), displayName(state.owner));
    return undefined;
  }
  const owner = ownerOf(planned, typed ?? order.ordered_by, context);
  if (!owner || owner.employee.id === order.owner_id) return undefined;
  context.findings.offer(cellOf(planned, owner.from), '');
  return owner;
}

/** A figure is no difference if it is the present one, or the one that was first imported. */
function missingMoney(planned: PlannedOrder, { record, money }: StoredOrder, findings: Findings) {
  const cancelled = record.order.status === 'cancelled' ? '该订单已取消' : undefined;
  const shown = (fen: number | null) => (fen === null ? '' : formatYuan(yuanOf(fen)));
  const imported = (kind: 'amount' | 'payment') =>
    money.all.find((entry) => entry.kind === kind && entry.day === BEFORE_ALL_PERIODS);
  const take = (field: 'amount' | 'paid', present: number | null, first?: number) => {
    const yuan = planned.details[field];
    if (yuan === undefined || [present, first].includes(fenOf(yuan))) return undefined;
    return findings.offer(cellOf(planned, field), shown(present), cancelled)
      ? fenOf(yuan)
      : undefined;
  };
  // Nobody can tell whether the workbook's figure includes a payment that was entered since.
  const hasPayments = money.payments.length + money.allocations.length > 0;
  return {
    amount: take('amount', money.amount, imported('amount')?.ordered),
    paid: take('paid', hasPayments ? money.paid : null, imported('payment')?.paid ?? 0),
  };
}

function valuesOfStored(planned: PlannedOrder, stored: StoredOrder, context: Context): OrderValues {
  const details = missingDetails(planned, stored, context);
  leaveDifferentFigures(planned, stored.record, context.findings);
  return {
    details,
    owner: missingOwner(planned, stored, context),
    ...missingMoney(planned, stored, context.findings),
  };
}

export function judgeOrders({ orders, schedules }: Workbook, all: Stored, context: Context) {
  const { customers, findings } = context;
  const plans = new Map(orders.map((order) => [foldText(order.legacy_number), order]));
  const judge = (key: string): JudgedOrder[] => {
    const [planned, stored, schedule] = [plans.get(key), all.orders.get(key), schedules.get(key)];
    if (stored) {
      const values = planned ? valuesOfStored(planned, stored, context) : { details: {} };
      const obstacle = obstacleToFilling(stored, 'doors');
      const lines = schedule && laterSchedule(schedule, stored, { obstacle, planned, findings });
      return [{ planned, stored, values: { ...values, schedule: lines } }];
    }
    if (planned) {
      const lines = schedule && firstSchedule(schedule, planned);
      return [{ planned, values: { ...valuesOfNew(planned, context), schedule: lines } }];
    }
    findings.refuse(
      { list: 'doors', row: schedule?.firstRow ?? 0, field: 'legacy_number' },
      `找不到原订单号为“${schedule?.legacy_number}”的订单，请先在订单表中添加`,
    );
    return [];
  };
  return [...new Set([...plans.keys(), ...schedules.keys()])]
    .flatMap(judge)
    .map((order): JudgedOrder => {
      const [id, name] = [order.stored?.record.order.customer_id, order.values.details.customer];
      return {
        ...order,
        customer: id ? customers.withId(id) : name ? customers.named(name) : undefined,
      };
    });
}
