import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import {
  MAX_FEN,
  WORKFLOW,
  can,
  formatYuan,
  maySetAmount,
  overRefundMessage,
  yuanOf,
} from '@contract';
import type { AmountInput, Payment, PaymentInput, TermsInput } from '@contract';
import type { Upload } from '@api/files/upload';
import { MoneyEntryRow } from '@api/order-core/entities';
import { loadMoneyEntries } from '@api/order-core/read/money-entries';
import { loadSums } from '@api/order-core/read/money-sums.queries';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Outcome } from '@api/order-core/write/order-writer';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import { badField, forbidden, Refusal, requireCurrent, wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { requireAsSeen } from './credit-rules';
import { MoneyWriter } from './money-writer';
import { addSlip, paymentFields, paymentNotFound, voidOf } from './payment-details';
import { PaymentPresenter } from './payment-presenter';
import { authorsOf } from './present-money';

const TOO_MUCH_PAID = `一个订单的已收款不能超过 ${formatYuan(yuanOf(MAX_FEN))}`;
const EARLY_REFUND = '退款日期早于所退的收款：到那一天，收到的款还不够退。请核对日期';
const REFUND_LEFT_BARE = '红冲后，该订单的退款将早于它所退的收款。请先登记正确的收款，或先红冲退款';

function requireMayAgree({ actor, order, record }: OrderWrite, what: string, version?: number) {
  if (!maySetAmount(actor, record.state)) {
    throw forbidden(`下单审核通过前，跟单员可以填写自己订单的${what}；其余情况请联系财务`);
  }
  requireCurrent('该订单', order.version, version);
  if (order.status === 'cancelled') throw wrongState('订单已取消，合同金额按 0 计，不能修改');
}

/** After approval the clerk cannot edit what was agreed, so an open review goes stale and must see it. */
function outdateReview(write: OrderWrite): void {
  const { status, version } = write.order;
  if (!can(write.actor, 'money.record') && WORKFLOW.reviewPlacement.from.includes(status)) {
    write.set({ version: version + 1 });
  }
}

/** One order's amount, terms and own payments. */
@Injectable()
export class OrderMoneyService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly writer: OrderWriter,
    private readonly money: MoneyWriter,
    private readonly payments: PaymentPresenter,
  ) {}

  async setAmount(actor: Requester, orderId: number, input: AmountInput): Promise<void> {
    await this.writer.annotate(actor, orderId, async (write) => {
      requireMayAgree(write, '合同金额', input.version);
      if (await this.money.setAmount(write, input.amount, input.reason)) outdateReview(write);
      else write.writeKind = 'sameAmount';
    });
  }

  async setTerms(actor: Requester, orderId: number, input: TermsInput): Promise<void> {
    await this.writer.annotate(actor, orderId, async (write) => {
      requireMayAgree(write, '付款条件', input.version);
      const { terms } = await loadMoneyEntries(write.transaction, orderId);
      if (isDeepStrictEqual(terms, input.instalments)) {
        write.writeKind = 'sameTerms';
        return;
      }
      if (!isDeepStrictEqual(terms, input.expected_instalments ?? terms))
        throw new Refusal('stale_version', '该订单的付款条件刚被同事修改，本次没有保存');
      await this.money.add(write, { kind: 'terms', terms: input.instalments });
      outdateReview(write);
    });
  }

  async pay(actor: Requester, orderId: number, input: PaymentInput, slip?: Upload) {
    const fields = paymentFields(input, this.calendar.today());
    const { paid, day } = fields;
    const outcome = await this.writer.annotate(actor, orderId, async (write) => {
      requireAsSeen(await loadSums(write.transaction, write.order.customer_id ?? 0), input);
      const entries = await loadMoneyEntries(write.transaction, orderId);
      const before = entries.paid;
      if (before + paid < 0) throw badField('amount', overRefundMessage(yuanOf(before)));
      if (paid < 0 && entries.refundableOn(day) + paid < 0) throw badField('paid_on', EARLY_REFUND);
      if (before + paid > MAX_FEN) throw badField('amount', TOO_MUCH_PAID);
      write.batchId = (await this.money.add(write, fields)).id;
      if (slip) {
        await addSlip(write.transaction, write.batchId, slip);
        write.uploads.push(slip);
      }
    });
    return this.paymentOf(actor, outcome);
  }

  /** Voids a payment with an opposite entry, and gives that. */
  async reverse(actor: Requester, id: number, reason: string): Promise<Payment> {
    const [payment] = await selectByIds(this.database.read, MoneyEntryRow, 'id', [id]);
    if (!payment?.paid || payment.order_id === null) throw paymentNotFound();
    const outcome = await this.writer.annotate(actor, payment.order_id, async (write) => {
      const entries = await loadMoneyEntries(write.transaction, write.order.id);
      const opposite = voidOf(payment, entries.isReversed(id), reason);
      const left = entries.paid - payment.paid;
      if (left < 0) {
        const remedy = entries.allocated < 0 ? '把转为预收款的钱分配回该订单' : '红冲该订单的退款';
        throw wrongState(`红冲后已收款将小于 0，请先${remedy}`);
      }
      if (payment.paid > 0 && entries.refundableOn(payment.day) < payment.paid)
        throw wrongState(REFUND_LEFT_BARE);
      if (left > MAX_FEN) throw wrongState(TOO_MUCH_PAID);
      write.batchId = (await this.money.add(write, opposite)).id;
    });
    return this.paymentOf(actor, outcome);
  }

  private paymentOf(actor: Requester, { record, batchId }: Outcome): Promise<Payment> {
    return this.database.consistently(async () => {
      const { read } = this.database;
      const entries = await loadMoneyEntries(read, record.order.id);
      const payments = await this.payments.ofOrder(
        actor,
        entries,
        await authorsOf(read, entries.all),
      );
      const payment = payments.find(({ id }) => id === batchId);
      if (!payment) throw paymentNotFound();
      return payment;
    });
  }
}
