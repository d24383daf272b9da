import { can, formatYuan, yuanOf } from '@contract';
import { forbidden, wrongState } from '@api/platform/refusal';
import { NO_CUSTOMER_ID } from '../entities';
import { loadMoneyEntries } from '../read/money-entries';
import type { MoneyEntries } from '../read/money-entries';
import { addEntries, moveEntries } from './money-ledger.queries';
import type { NewEntry } from './money-ledger.queries';
import type { OrderWrite } from './order-write';

function assertMayMove({ actor }: OrderWrite, entries: MoneyEntries): void {
  const { standingPayments, allocated, paidItself } = entries;
  if ((standingPayments.length > 0 || allocated !== 0) && !can(actor, 'money.record')) {
    throw forbidden('该订单已有收款，更换客户会把收款一起转过去。请通过申请变更，或请管理员修改');
  }
  if (allocated < 0) {
    throw wrongState(
      `该订单自己的收款有 ${formatYuan(yuanOf(-allocated))} 已转为原客户的预收款，不能更换客户。请先把它分配回该订单`,
    );
  }
  if (paidItself < 0) {
    throw wrongState(
      '该订单退过原客户分配来的款，不能更换客户。请先红冲这笔退款，改在客户名下登记',
    );
  }
}

/**
 * Each allocation is undone on its own day and under its own receipt. So no earlier statement of
 * the new customer counts it, and a later void of that receipt finds nothing to take from the order.
 */
function returnsOf({ actor, now }: OrderWrite, { allocations }: MoneyEntries): NewEntry[] {
  const returns = new Map<string, NewEntry & { allocated: number }>();
  for (const { order_id, customer_id, receipt_id, day, allocated } of allocations) {
    const key = `${receipt_id} ${day}`;
    returns.set(key, {
      ...{ order_id, customer_id, receipt_id, day },
      kind: 'allocation',
      allocated: (returns.get(key)?.allocated ?? 0) - allocated,
      notes: '更换客户，退回原客户',
      user_id: actor.id,
      created_at: now,
    });
  }
  return [...returns.values()].filter(({ allocated }) => allocated !== 0);
}

/**
 * An order takes its amount and its own payments along to another customer, and what was allocated
 * to it returns to the former one. That can only add to the credit, so it needs no customer's lock.
 */
export async function moveMoneyWithOrder(write: OrderWrite): Promise<void> {
  const { transaction, order, record } = write;
  const from = record.order.customer_id ?? NO_CUSTOMER_ID;
  const to = order.customer_id ?? NO_CUSTOMER_ID;
  if (from === to || record.order.version === 0) return;
  const entries = await loadMoneyEntries(transaction, order.id);
  assertMayMove(write, entries);
  await addEntries(transaction, returnsOf(write, entries));
  await moveEntries(transaction, { from, to, orderId: order.id });
}
