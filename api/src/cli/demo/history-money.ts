import type { EntityManager } from 'typeorm';
import { MoneyEntryRow } from '@api/order-core/entities';
import type { CustomerRow, OrderRow } from '@api/order-core/entities';
import { sumLedger } from '@api/order-core/read/money-sums.queries';
import { addCustomer } from '@api/order-core/write/customer-link';
import type { Calendar } from '@api/platform/calendar';
import { insertMany, query, queryNumber, sql } from '@api/platform/database/rows';
import { BANK_ACCOUNT } from './demo-money';
import { cycle } from './projects';

const FEN_EACH = 32_500;

/** Shares the copied history among invented dealers, who have paid for every order on account. */
export class HistoryMoney {
  private constructor(
    private readonly calendar: Calendar,
    private readonly dealers: CustomerRow[],
  ) {}

  static async withDealers(transaction: EntityManager, calendar: Calendar, count: number) {
    const dealers: CustomerRow[] = [];
    for (let index = 0; index < count; index++) {
      const name = `${cycle(['兴隆', '永安', '金盾', '顺达'], index)}门业${index + 1}号店`;
      dealers.push(await addCustomer(transaction, { name }));
    }
    return new HistoryMoney(calendar, dealers);
  }

  /** The first dealer has one order in eleven, so that its own history grows with the factory's. */
  fieldsOf(index: number): Partial<OrderRow> {
    const { id, name } = cycle(this.dealers, index % 11 === 0 ? 0 : index);
    return { customer_id: id, customer: name, has_amount: true };
  }

  async settle(transaction: EntityManager, orders: OrderRow[]): Promise<void> {
    let lastId = await queryNumber(transaction, sql`SELECT MAX(id) FROM money_entries`);
    const entries = orders.flatMap(({ id, customer_id, user_id, created_at, total_quantity }) => {
      const shared = { customer_id, user_id, created_at, day: this.calendar.dayOf(created_at) };
      const entry = (fields: Partial<MoneyEntryRow>) =>
        Object.assign(new MoneyEntryRow(), shared, fields, { id: ++lastId });
      const fen = total_quantity * FEN_EACH;
      const amount = entry({ kind: 'amount', order_id: id, ordered: fen });
      const receipt = entry({ kind: 'payment', paid: fen, account: BANK_ACCOUNT });
      const share = { order_id: id, allocated: fen, receipt_id: receipt.id };
      return [amount, receipt, entry({ kind: 'allocation', ...share })];
    });
    await insertMany(transaction, 'money_entries', entries);
  }

  /** No copied order is unpaid, so only the customers' sums are left to derive. */
  async finish(transaction: EntityManager): Promise<void> {
    await query(transaction, sql`DELETE FROM customer_sums`);
    await insertMany(transaction, 'customer_sums', await sumLedger(transaction));
  }
}
