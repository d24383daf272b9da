import { ORDER_FIELD_LABELS, OWNER_LABEL, displayName, keysOf } from '@contract';
import type { FieldEdit, PlannedOrder } from '@contract';
import { reviseSchedule } from '@api/doors/revise-schedule';
import { BEFORE_ALL_PERIODS, NO_CUSTOMER_ID } from '@api/order-core/entities';
import { currentLines } from '@api/order-core/read/schedule.queries';
import { linkCustomer } from '@api/order-core/write/customer-link';
import { shiftDoors } from '@api/order-core/write/door-stock';
import { addEntries } from '@api/order-core/write/money-ledger.queries';
import type { OrderWrite } from '@api/order-core/write/order-write';
import type { NewOrder } from '@api/order-core/write/order-writer';
import type { OrderValues } from './judge-orders';
import { storeOpeningStock } from './opening-stock';
import { importKey } from './stored';

/** These entries are in the opening of every statement, and in no month's figures. */
async function storeMoney(write: OrderWrite, { amount, paid }: OrderValues): Promise<void> {
  const entries = [
    ...(amount === undefined ? [] : [{ kind: 'amount', ordered: amount } as const]),
    ...(paid === undefined ? [] : [{ kind: 'payment', paid } as const]),
  ];
  if (entries.length === 0) return;
  if (amount !== undefined) write.set({ has_amount: true });
  await linkCustomer(write);
  const { transaction, order, actor, now } = write;
  const shared = {
    order_id: order.id,
    customer_id: order.customer_id ?? NO_CUSTOMER_ID,
    day: BEFORE_ALL_PERIODS,
    user_id: actor.id,
    created_at: now,
  };
  await addEntries(
    transaction,
    entries.map((entry) => ({ ...shared, ...entry })),
  );
}

async function storeSchedule(write: OrderWrite, { schedule }: OrderValues): Promise<FieldEdit[]> {
  if (!schedule) return [];
  const { lines, placed } = schedule;
  const { changes } = await reviseSchedule(write, { doors: lines });
  // For a stored order, that call has placed the stock if it can lie on the lines in only one way.
  const isPlaced = write.record.parts.inbound.length > 0 && !write.order.needs_recount;
  write.set({ needs_recount: !placed });
  if (isPlaced || !placed?.length) return changes;
  const stored = await currentLines(write.transaction, write.order.id);
  const shifts = placed.map(({ line, product_type_name, received, shipped }) => ({
    door_id: stored[line]?.id ?? 0,
    product_type_name,
    inbound: received,
    outbound: shipped,
  }));
  await shiftDoors(write, 'opening', shifts);
  return changes;
}

function storeOwner(write: OrderWrite, { owner }: OrderValues, before: string): FieldEdit[] {
  if (!owner) return [];
  write.set({ owner_id: owner.employee.id });
  return [{ field: 'owner', label: OWNER_LABEL, before, after: displayName(owner.employee) }];
}

export const asNewOrder = (planned: PlannedOrder, values: OrderValues): NewOrder => ({
  fields: {
    order_type: 'customer',
    ...values.details,
    status: 'in_production',
    legacy_number: planned.legacy_number,
    import_key: importKey(planned.legacy_number),
  },
  async apply(write) {
    write.set({ production_started_by: write.actor.id, production_started_at: write.now });
    write.set({ promised_date: write.order.due_date });
    await storeOpeningStock(write, planned);
    await storeSchedule(write, values);
    await storeMoney(write, values);
    const changes = storeOwner(write, values, '');
    write.log('imported', {
      notes: `原订单号：${planned.legacy_number}`,
      ...(values.owner && { changes }),
    });
  },
});

export const fillsAnything = ({ details, ...others }: OrderValues): boolean =>
  [...Object.values(details), ...Object.values(others)].some((value) => value !== undefined);

/**
 * Fills in a stored order. The workshop has had these facts on paper all along, so unlike an
 * amendment it warns nobody and asks for no recheck. The event says nothing of money.
 */
export async function fillOrder(write: OrderWrite, values: OrderValues): Promise<void> {
  const { details } = values;
  write.set(details);
  if (details.due_date) write.set({ promised_date: write.order.promised_date ?? details.due_date });
  const changes = [
    ...keysOf(details).map((field) => ({
      field,
      label: ORDER_FIELD_LABELS[field],
      before: '',
      after: details[field] ?? '',
    })),
    ...storeOwner(write, values, displayName(write.record.state.owner)),
    ...(await storeSchedule(write, values)),
  ];
  await storeMoney(write, values);
  write.log('import_filled', { changes });
}
