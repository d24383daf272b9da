import { Injectable } from '@nestjs/common';
import { NO_CUSTOMER, yuanOf } from '@contract';
import type { CustomerReceipt, Payment } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { BEFORE_ALL_PERIODS, CustomerRow, MoneyEntryRow, SlipRow } from '@api/order-core/entities';
import { labelOf } from '@api/order-core/read/money-entries';
import type { MoneyEntries } from '@api/order-core/read/money-entries';
import { referenced } from '@api/order-core/read/order-record';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import type { Actor } from '@api/users/actor';
import { ordersById } from './dues.queries';
import { sharesOf } from './credit-rules';
import { authorsOf, authorship, orderName } from './present-money';
import type { People } from './present-money';

/** Presents payments as an order lists them, and as a customer's receipts. */
@Injectable()
export class PaymentPresenter {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly links: FileLinks,
  ) {}

  async ofOrder(actor: Actor, entries: MoneyEntries, people: People): Promise<Payment[]> {
    const present = await this.sharedFields(actor, entries.payments, people);
    return entries.payments.map((entry) => ({
      ...present(entry),
      order_id: entry.order_id ?? 0,
      reversed: entries.isReversed(entry.id),
      reverses_id: entry.reverses_id,
    }));
  }

  /** It takes a fixed number of queries, however many receipts there are. */
  async receipts(actor: Actor, receipts: MoneyEntryRow[]): Promise<CustomerReceipt[]> {
    const { read } = this.database;
    const ids = receipts.map(({ id }) => id);
    const voids = await selectByIds(read, MoneyEntryRow, 'reverses_id', ids);
    const allocations = await selectByIds(read, MoneyEntryRow, 'receipt_id', ids);
    const orderIds = [...receipts, ...allocations].flatMap((entry) => entry.order_id ?? []);
    const orders = await ordersById(read, orderIds);
    const customerIds = new Set(receipts.map((entry) => entry.customer_id));
    const customers = await selectByIds(read, CustomerRow, 'id', [...customerIds]);
    const names = new Map(customers.map(({ id, name }) => [id, name]));
    const people = await authorsOf(read, [...receipts, ...voids]);
    const present = await this.sharedFields(actor, receipts, people);

    return receipts.map((receipt) => {
      const order = orders.get(receipt.order_id ?? 0);
      const opposite = voids.find(({ reverses_id }) => reverses_id === receipt.id);
      // A voided receipt still shows what it had paid for.
      const own = allocations.filter(
        ({ id, receipt_id }) => receipt_id === receipt.id && id < (opposite?.id ?? Infinity),
      );
      return {
        ...present(receipt),
        customer_id: receipt.customer_id || null,
        customer: names.get(receipt.customer_id) ?? NO_CUSTOMER,
        order: order ? { ...orderName(order), deleted: Boolean(order.deleted) } : null,
        allocations: sharesOf(own).map(([orderId, fen]) => ({
          ...orderName(referenced(orders, orderId)),
          amount: yuanOf(fen),
        })),
        reversed: Boolean(opposite),
        reversal: opposite ? { reason: opposite.notes, ...authorship(opposite, people) } : null,
      };
    });
  }

  private async sharedFields(actor: Actor, payments: MoneyEntryRow[], people: People) {
    const ids = payments.map(({ id }) => id);
    const slips = await selectByIds(this.database.read, SlipRow, 'entry_id', ids);
    return (entry: MoneyEntryRow) => {
      const slip = slips.find(({ entry_id }) => entry_id === entry.id);
      const isImported = entry.day === BEFORE_ALL_PERIODS;
      return {
        id: entry.id,
        ...authorship(entry, people),
        label: labelOf(entry),
        amount: yuanOf(entry.paid),
        paid_on: isImported ? this.calendar.dayOf(entry.created_at) : entry.day,
        account: entry.account ?? '',
        notes: entry.notes,
        slip: slip ? this.links.linkTo('slips', slip, actor) : null,
        slip_name: slip?.name ?? '',
      };
    };
  }
}
