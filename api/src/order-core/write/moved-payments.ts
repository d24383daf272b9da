import { can } from '@contract';
import { forbidden } from '@api/platform/refusal';
import { loadMoneyEntries } from '../read/money-entries';
import type { OrderWrite } from './order-write';

/** An order takes its payments along to another customer, which changes two customers' statements. */
export async function assertMayMovePayments(write: OrderWrite): Promise<void> {
  const { transaction, order, record, actor } = write;
  const before = record.order;
  const staysPut = order.customer === before.customer || order.customer_id === before.customer_id;
  if (staysPut || can(actor, 'money.record')) return;
  if ((await loadMoneyEntries(transaction, order.id)).standingPayments.length > 0) {
    throw forbidden('该订单已有收款，更换客户会把收款一起转过去。请通过申请变更，或请管理员修改');
  }
}
