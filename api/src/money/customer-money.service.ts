import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { NO_OPENING_REASON, fenOf, sumBy } from '@contract';
import type { AllocationsInput, OpeningBalanceInput, ReceiptInput } from '@contract';
import { customerNotFound } from '@api/customers/present-customers';
import { FileStore } from '@api/files/file-store';
import type { Upload } from '@api/files/upload';
import { BEFORE_ALL_PERIODS, MoneyEntryRow } from '@api/order-core/entities';
import { referenced } from '@api/order-core/read/order-record';
import { lockCustomer } from '@api/order-core/write/customer-link.queries';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';
import { RecordClock } from '@api/platform/record-clock';
import { badField } from '@api/platform/refusal';
import { writeOnce } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import type { WriteKind } from '@api/users/write-kinds';
import {
  movedBackOf,
  requireAsSeen,
  requireCredit,
  requireUnspent,
  sharesOf,
} from './credit-rules';
import { CustomerMoneyWrite } from './customer-money-write';
import type { EntryFields } from './customer-money-write';
import { selectOpenings } from './dues.queries';
import { OrderMoneyService } from './order-money.service';
import { addSlip, paymentFields, paymentNotFound, voidOf } from './payment-details';

interface Command {
  kind: WriteKind;
  slip?: Upload;
  /** Locks the customer and gives its id, or nothing if it has been merged away or deleted. */
  lock: (transaction: EntityManager) => Promise<number | undefined>;
  /** Gives the id of what the answer presents. */
  apply: (write: CustomerMoneyWrite) => Promise<number>;
}

const lockOf = (customerId: number) => async (transaction: EntityManager) =>
  (await lockCustomer(transaction, customerId))?.id;

async function findPayment(reader: Reader, id: number): Promise<MoneyEntryRow> {
  const [payment] = await selectByIds(reader, MoneyEntryRow, 'id', [id]);
  if (!payment?.paid) throw paymentNotFound();
  return payment;
}

/** A merge may move the receipt while this waits for the lock, so it follows the receipt. */
async function lockPayer(transaction: EntityManager, receiptId: number): Promise<number> {
  const { customer_id } = await findPayment(transaction, receiptId);
  await lockCustomer(transaction, customer_id);
  const now = await findPayment(transaction, receiptId);
  return now.customer_id === customer_id ? customer_id : lockPayer(transaction, receiptId);
}

/** The entries that take a receipt's allocations off their orders. */
async function undoAllocations(write: CustomerMoneyWrite, receipt: MoneyEntryRow, today: string) {
  const shares = async () =>
    sharesOf(await selectByIds(write.transaction, MoneyEntryRow, 'receipt_id', [receipt.id]));
  const orders = await write.lockOrders((await shares()).map(([id]) => id));
  const sums = await write.sums();
  // An order may have left the customer, and returned its share, before its lock was taken.
  return (await shares()).flatMap(([order_id, share]): EntryFields[] => {
    const movedBack = movedBackOf(referenced(orders, order_id), share, sums);
    const entry = { kind: 'allocation', order_id } as const;
    const undone = { allocated: -share, day: receipt.day, receipt_id: receipt.id };
    return [
      { ...entry, ...undone, notes: '收款红冲' },
      { ...entry, allocated: movedBack, day: today, notes: '红冲时收回转出的款' },
    ].filter(({ allocated }) => allocated !== 0);
  });
}

/** Receipts, credit and the opening balance. Each write locks the customer, and then its orders. */
@Injectable()
export class CustomerMoneyService {
  constructor(
    private readonly database: Database,
    private readonly clock: RecordClock,
    private readonly calendar: Calendar,
    private readonly store: FileStore,
    private readonly orderMoney: OrderMoneyService,
  ) {}

  /** Records a receipt or a refund, and gives its id. */
  receive(actor: Requester, customerId: number, input: ReceiptInput, slip?: Upload) {
    const fields = paymentFields(input, this.calendar.today());
    return this.run(actor, customerId, {
      kind: fields.paid > 0 ? 'receipt' : 'customerRefund',
      slip,
      lock: lockOf(customerId),
      apply: async (write) => {
        requireAsSeen(await write.sums(), input);
        const allocations = await write.planAllocations(input.allocations ?? [], fields.day);
        requireCredit(await write.sums(), -fields.paid, 'amount');
        const { id } = await write.add(fields);
        await write.addAll(allocations.map((entry) => ({ ...entry, receipt_id: id })));
        if (slip) await addSlip(write.transaction, id, slip);
        return id;
      },
    });
  }

  async allocate(actor: Requester, customerId: number, input: AllocationsInput): Promise<void> {
    await this.run(actor, customerId, {
      kind: 'allocate',
      lock: lockOf(customerId),
      apply: async (write) => {
        requireAsSeen(await write.sums(), input);
        const entries = await write.planAllocations(input.allocations, this.calendar.today());
        const used = sumBy(input.allocations, ({ amount }) => fenOf(amount));
        requireCredit(await write.sums(), used, 'allocations');
        await write.addAll(entries);
        return customerId;
      },
    });
  }

  /** Voids a receipt with its allocations, or a payment that was recorded on an order. */
  async reverse(actor: Requester, id: number, reason: string): Promise<void> {
    const receipt = await findPayment(this.database.read, id);
    if (receipt.order_id !== null) {
      await this.orderMoney.reverse(actor, id, reason);
      return;
    }
    await this.run(actor, receipt.customer_id, {
      kind: 'voidReceipt',
      lock: (transaction) => lockPayer(transaction, id),
      apply: async (write) => {
        const voids = await selectByIds(write.transaction, MoneyEntryRow, 'reverses_id', [id]);
        const opposite = voidOf(receipt, voids.length > 0, reason);
        const undoing = await undoAllocations(write, receipt, this.calendar.today());
        const before = await write.sums();
        const credit = before.credit - receipt.paid - sumBy(undoing, (one) => one.allocated ?? 0);
        requireUnspent(before, { ...before, credit }, '红冲');
        await write.addAll([opposite, ...undoing]);
        return id;
      },
    });
  }

  async setOpeningBalance(actor: Requester, customerId: number, input: OpeningBalanceInput) {
    const { amount, reason = '' } = input;
    await this.run(actor, customerId, {
      kind: 'openingBalance',
      lock: lockOf(customerId),
      apply: async (write) => {
        const hasOne = (await selectOpenings(write.transaction, [customerId])).length > 0;
        const before = await write.sums();
        const opening = fenOf(amount);
        const ordered = opening - before.opening;
        if (hasOne && ordered === 0) return customerId;
        if (hasOne && !reason) throw badField('reason', NO_OPENING_REASON);
        requireUnspent(before, { opening, credit: before.credit - ordered }, '减少期初预收');
        await write.add({ kind: 'opening', ordered, day: BEFORE_ALL_PERIODS, notes: reason });
        return customerId;
      },
    });
  }

  private run(actor: Requester, turnOf: number, { kind, slip, lock, apply }: Command) {
    return this.database.writeInTurn(`customer ${turnOf}`, async (transaction) => {
      const customerId = await lock(transaction);
      const now = await this.clock.now(transaction);
      const done = await writeOnce(transaction, actor, now, {
        kind,
        apply: async () => {
          if (!customerId) throw customerNotFound();
          return { id: await apply(new CustomerMoneyWrite(transaction, customerId, actor, now)) };
        },
        again: (_, id) => Promise.resolve({ id }),
      });
      // The slip is kept last, so that a refused command leaves no file.
      if (slip) await this.store.keep(slip);
      return done.id;
    });
  }
}
