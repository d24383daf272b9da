import { can } from '@contract';
import { forbidden } from '@api/platform/refusal';
import { loadAccount } from '../read/money-entries';
import type { OrderChange } from './order-write';

/** An order takes its payments along to another customer, which changes two customers' statements. */
export async function assertMayMovePayments(change: OrderChange): Promise<void> {
  const { transaction, order, record, actor } = change;
  const before = record.order;
  const staysPut = order.customer === before.customer || order.customer_id === before.customer_id;
  if (staysPut || can(actor, 'money.record')) return;
  if ((await loadAccount(transaction, order.id)).standingPayments.length > 0) {
    throw forbidden('该订单已有收款，更换客户会把收款一起转过去。请通过申请变更，或请管理员修改');
  }
}
