import { Injectable } from '@nestjs/common';
import {
  MAX_FEN,
  WORKFLOW,
  can,
  fenOf,
  formatYuan,
  maySetAmount,
  overRefundMessage,
  yuanOf,
} from '@contract';
import type { AmountInput, PaymentInput } from '@contract';
import type { OrderMoney, Payment } from './earlier-answers';
import { MoneyEntryRow } from '@api/order-core/entities';
import { loadOrder, loadPeople } from '@api/order-core/read/load-orders';
import { loadMoneyEntries } from '@api/order-core/read/money-entries';
import type { MoneyEntries } from '@api/order-core/read/money-entries';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Outcome } from '@api/order-core/write/order-writer';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import { badField, forbidden, notFound, requireCurrent, wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { balanceOf } from './balances.queries';
import { MoneyWriter } from './money-writer';
import { presentHistory, presentPayments } from './present-money';

const paymentNotFound = () => notFound('收款记录不存在');
const TOO_MUCH_PAID = `一个订单的已收款不能超过 ${formatYuan(yuanOf(MAX_FEN))}`;
const EARLY_REFUND = '退款日期早于所退的收款：到那一天，收到的款还不够退。请核对日期';
const REFUND_LEFT_BARE = '红冲后，该订单的退款将早于它所退的收款。请先登记正确的收款，或先红冲退款';

/** One order's amount and payments. */
@Injectable()
export class OrderMoneyService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly writer: OrderWriter,
    private readonly money: MoneyWriter,
  ) {}

  read(orderId: number): Promise<OrderMoney> {
    return this.database.consistently(() => this.load(orderId));
  }

  private async load(orderId: number): Promise<OrderMoney> {
    const { read } = this.database;
    const { customer } = (await loadOrder(read, orderId)).parts;
    const entries = await loadMoneyEntries(read, orderId);
    const people = await this.peopleIn(entries);
    const { amount, paid } = entries;
    const balance = customer ? await balanceOf(read, customer.id) : 0;
    return {
      amount: amount === null ? null : yuanOf(amount),
      paid: yuanOf(paid),
      outstanding: amount === null ? null : yuanOf(amount - paid),
      payments: presentPayments(entries, people),
      history: presentHistory(entries, people),
      customer: customer
        ? { id: customer.id, name: customer.name, balance: yuanOf(balance) }
        : null,
    };
  }

  async setAmount(actor: Requester, orderId: number, input: AmountInput): Promise<void> {
    await this.writer.annotate(actor, orderId, async (write) => {
      const { status, version } = write.order;
      if (!maySetAmount(actor, write.record.state)) {
        throw forbidden('下单审核通过前，跟单员可以填写自己订单的合同金额；其余情况请联系财务');
      }
      requireCurrent('该订单', version, input.version);
      if (status === 'cancelled') throw wrongState('订单已取消，合同金额按 0 计，不能修改');
      const differs = await this.money.setAmount(write, input.amount, input.reason);
      if (!differs) write.writeKind = 'sameAmount';
      // After approval the clerk cannot edit the amount, so an open review goes stale and must see
      // the new one.
      if (
        differs &&
        !can(actor, 'money.record') &&
        WORKFLOW.reviewPlacement.from.includes(status)
      ) {
        write.set({ version: version + 1 });
      }
    });
  }

  async pay(actor: Requester, orderId: number, input: PaymentInput): Promise<Payment> {
    const today = this.calendar.today();
    const { amount, paid_on: day = today, notes } = input;
    if (day > today) throw badField('paid_on', '收款日期不能晚于今天');
    const outcome = await this.writer.annotate(actor, orderId, async (write) => {
      const entries = await loadMoneyEntries(write.transaction, orderId);
      const before = entries.paid;
      const paid = fenOf(amount);
      if (before + paid < 0) throw badField('amount', overRefundMessage(yuanOf(before)));
      if (paid < 0 && entries.refundableOn(day) + paid < 0) throw badField('paid_on', EARLY_REFUND);
      if (before + paid > MAX_FEN) throw badField('amount', TOO_MUCH_PAID);
      write.batchId = (await this.money.add(write, { kind: 'payment', paid, day, notes })).id;
    });
    return this.paymentOf(outcome);
  }

  /**
   * Voids a payment with an opposite entry. That counts on the payment's day, and so corrects that
   * period.
   */
  async reverse(actor: Requester, id: number, reason: string): Promise<Payment> {
    const [payment] = await selectByIds(this.database.read, MoneyEntryRow, 'id', [id]);
    if (!payment?.paid) throw paymentNotFound();
    const outcome = await this.writer.annotate(actor, payment.order_id, async (write) => {
      const entries = await loadMoneyEntries(write.transaction, payment.order_id);
      if (payment.kind === 'reversal') throw wrongState('红冲记录不能再红冲，请重新登记这笔款项');
      if (entries.isReversed(id)) throw wrongState('这笔款项已经红冲过了');
      const left = entries.paid - payment.paid;
      if (left < 0) throw wrongState('红冲后已收款将小于 0，请先红冲该订单的退款');
      if (payment.paid > 0 && entries.refundableOn(payment.day) < payment.paid)
        throw wrongState(REFUND_LEFT_BARE);
      if (left > MAX_FEN) throw wrongState(TOO_MUCH_PAID);
      const opposite = { paid: -payment.paid, day: payment.day, reverses_id: id, notes: reason };
      write.batchId = (await this.money.add(write, { kind: 'reversal', ...opposite })).id;
    });
    return this.paymentOf(outcome);
  }

  private paymentOf({ record, batchId }: Outcome): Promise<Payment> {
    return this.database.consistently(async () => {
      const entries = await loadMoneyEntries(this.database.read, record.order.id);
      const payments = presentPayments(entries, await this.peopleIn(entries));
      const payment = payments.find(({ id }) => id === batchId);
      if (!payment) throw paymentNotFound();
      return payment;
    });
  }

  private peopleIn({ all }: MoneyEntries) {
    return loadPeople(
      this.database.read,
      all.map((entry) => entry.user_id),
    );
  }
}
