import { addDays } from '@contract';
import { ok } from './client';
import { ModelAccount, ModelOrder, atLeast, sum, yuan } from './money-model';
import { items } from './staff';

const MOST_PAID = 10n ** 12n - 1n;
const least = (a, b) => (a < b ? a : b);
const asSent = (shares) =>
  shares.map(({ order, fen }) => ({ order_id: order.id, amount: yuan(fen) }));

/** The answer's body, if the model says that the request must succeed; otherwise it must not. */
async function expecting(succeeds, request, refusals = [400, 404, 409]) {
  const answer = await request;
  if (succeeds) return ok(answer);
  expect(refusals).toContain(answer.status);
}

const termsFor = (pick, today) =>
  [
    [],
    [
      { name: '定金', percent: 33.33, after: 'placement' },
      { name: '到货款', percent: 61.67, after: 'first_shipment', days: pick % 6 },
      { name: '质保金', percent: 5, after: 'last_shipment', days: 10 },
    ],
    [
      { name: '尾款', percent: 70, after: 'last_shipment' },
      { name: '年底', percent: 30, date: addDays(today, (pick % 20) - 5) },
    ],
    [{ name: '月结', percent: 100, after: 'placement', days: 7 }],
  ][pick % 4];

/**
 * Does each command to the server and to the model. A command gives something when it was not
 * refused, and fails the test if the two disagree on whether it may be done.
 */
export class MoneyCommands {
  orders: ModelOrder[] = [];
  /** The account that each name leads to, through merges. */
  named = new Map([['', new ModelAccount(null, this.orders)]]);
  voidsOfEarlierMonths = 0;

  constructor(
    private factory,
    public today,
  ) {}

  get accounts() {
    return [...new Set(this.named.values())];
  }

  async create(_, { customer, amount, pick }) {
    const fields = { customer, amount: pick % 4 ? yuan(amount) : '' };
    const { order } = ok(
      await this.factory.create({ ...fields, order_items: items({ door_leaf: 2 }) }),
    );
    const created = new ModelOrder(order.id, this.accountOf(customer, order));
    if (pick % 4) created.amounts.push({ day: this.today, fen: amount });
    return this.orders.push(created);
  }

  async setAmount(order, { amount }) {
    const request = this.factory.setAmount(order.id, yuan(amount), '变更');
    return (await expecting(!order.cancelled, request)) && this.reprice(order, amount);
  }

  async setTerms(order, { pick }) {
    const instalments = termsFor(pick, this.today);
    const request = this.factory.setTerms(order.id, instalments);
    return (await expecting(!order.cancelled, request)) && (order.terms = instalments);
  }

  /** Takes the order to its next event. After the last, it takes a door back. */
  async advance(order) {
    const { factory } = this;
    const { id, events } = order;
    if (order.cancelled || order.closed || order.hasReturn) return;
    if (events.last_shipment) {
      return (order.hasReturn = ok(await factory.takeBack(order.batchId, { door_leaf: 1 })));
    }
    if (!events.placement) {
      for (const step of ['reviewTechnical', 'reviewPlacement', 'uploadSheet', 'start'])
        ok(await factory[step](id));
      return (events.placement = this.today);
    }
    ok(await factory.receive(id, { door_leaf: 1 }));
    order.batchId = (await factory.ship(id, { door_leaf: 1 })).batch.id;
    return (events[events.first_shipment ? 'last_shipment' : 'first_shipment'] = this.today);
  }

  pay = (order, { amount, pick }) => this.payOrder(order, amount / 2n, pick % 45);

  refund = (order, { amount, pick }) =>
    this.payOrder(order, pick % 3 ? -order.paid() / BigInt(pick % 3) : -amount, pick % 7);

  async voidPayment(order, { pick }) {
    const payment = order.payments[pick % order.payments.length];
    if (!payment) return;
    const fits =
      payment.fen < 0n
        ? order.paid() - payment.fen <= MOST_PAID
        : order.staysPaid(payment.day, -payment.fen);
    // Either route voids an order's own payment.
    const request = this.factory[pick % 3 ? 'voidPayment' : 'voidReceipt'](payment.id);
    const isValid = !order.deleted && !payment.voided && fits;
    return (await expecting(isValid, request)) && this.noteVoid(payment);
  }

  async receive({ account }, { amount, pick }) {
    if (!account.id) return;
    let left = amount;
    // One draw in seven asks for a fen more than an order can take.
    const shares = account.orders.slice(-(1 + (pick % 4))).flatMap((order) => {
      const fen = least(order.room() / BigInt(1 + (pick % 2)), left) + (pick % 7 ? 0n : 1n);
      left -= fen;
      return fen > 0n ? { order, fen } : [];
    });
    const fits = shares.every(({ order, fen }) => !order.deleted && fen <= order.room());
    return this.payAccount(account, amount, pick % 45, shares, fits && left >= 0n);
  }

  refundCredit({ account }, { pick }) {
    const fen = pick % 3 ? account.credit() / BigInt(pick % 3) : account.credit() + 1n;
    if (!account.id || fen <= 0n) return;
    return this.payAccount(account, -fen, pick % 7, [], fen <= least(account.credit(), MOST_PAID));
  }

  async allocate(order, { pick }) {
    const { account } = order;
    const giver = account.orders[pick % account.orders.length];
    const back = giver === order || pick % 2 ? 0n : giver.paid() / 3n;
    const usable = atLeast(0n, account.credit()) + back;
    const fen = least(order.room(), usable) + (pick % 5 ? 0n : 1n);
    const shares = [
      { order, fen },
      { order: giver, fen: -back },
    ];
    return this.moveCredit(account, shares, fen <= order.room() && fen <= usable);
  }

  moveBack(order, { pick }) {
    const fen = pick % 3 ? order.paid() / BigInt(pick % 3) : order.paid() + 1n;
    return this.moveCredit(order.account, [{ order, fen: -fen }], fen <= order.paid());
  }

  async voidReceipt({ account }, { pick }) {
    const receipt = account.receipts[pick % account.receipts.length];
    if (!receipt) return;
    const shares = account.orders.map((order) => {
      const fen = sum(order.allocations, (one) => (one.receipt === receipt ? one.fen : 0n));
      return { order, fen, movedBack: atLeast(0n, fen - order.paid()) };
    });
    const loose = account.loose() - receipt.fen + sum(shares, (one) => one.fen - one.movedBack);
    // Only money that cannot be allocated to its order again is found in the credit.
    const canGoBack = (order, fen) =>
      !order.deleted && fen <= order.room() && fen <= account.credit();
    const goesBelowZero = shares.some(
      ({ order, movedBack }) => movedBack && (order.own() < 0n || canGoBack(order, movedBack)),
    );
    const isValid = !receipt.voided && !goesBelowZero && !account.wouldOverspend(loose);
    if (!(await expecting(isValid, this.factory.voidReceipt(receipt.id), [409]))) return;
    for (const { order, movedBack } of shares) {
      order.allocations = order.allocations.filter((one) => one.receipt !== receipt);
      order.allocations.push({ day: this.today, fen: movedBack });
    }
    return this.noteVoid(receipt);
  }

  async setOpening({ account }, { amount, pick }) {
    if (!account.id) return;
    const opening = (pick % 2 ? amount : -amount) / 4n;
    const reason = pick % 5 ? '核对旧账' : '';
    const isExplained = reason || !account.hasOpening || opening === account.opening;
    const isValid = isExplained && !account.wouldOverspend(account.loose(), opening);
    const request = this.factory.setOpening(account.id, yuan(opening), reason);
    const answer = await expecting(isValid, request);
    return answer && Object.assign(account, { opening, hasOpening: true });
  }

  /** Closes an order that has shipped anything, and cancels any other. */
  async end(order) {
    if (order.cancelled || order.closed) return;
    if (!order.events.first_shipment)
      return ok(await this.factory.cancel(order.id)) && this.cancel(order);
    ok(await this.factory.closeOrder(order.id));
    order.events.last_shipment ??= this.today;
    return (order.closed = true);
  }

  async delete(order) {
    const wouldClearDebt = order.events.first_shipment && order.amount() > 0n;
    const isValid = !order.deleted && order.paid() === 0n && !wouldClearDebt;
    const request = this.factory.admin.delete(`orders/${order.id}/delete/`);
    return (await expecting(isValid, request)) && this.cancel(order) && (order.deleted = true);
  }

  async move(order, { customer }) {
    if (this.named.get(customer) === order.account) return;
    const canLeave = order.allocated() >= 0n && order.own() >= 0n;
    const isValid = !order.cancelled && !order.closed && canLeave;
    const answer = await expecting(isValid, this.factory.amend(order.id, { customer }));
    if (!answer) return;
    return Object.assign(order, {
      account: this.accountOf(customer, answer.order),
      allocations: [],
    });
  }

  async merge({ account: from }, { pick }) {
    const into = this.accounts[pick % this.accounts.length];
    if (!from.id || !into.id || from === into) return;
    for (const [name, led] of this.named) if (led === from) this.named.set(name, into);
    for (const order of from.orders) order.account = into;
    into.receipts.push(...from.receipts);
    into.opening += from.opening;
    into.hasOpening ||= from.hasOpening;
    return ok(await this.factory.admin.post(`customers/${from.id}/merge/`, { into_id: into.id }));
  }

  async wait(_, { pick }) {
    this.today = addDays(this.today, 1 + (pick % 9));
    // Both ends of the factory's day, one of which is another day in UTC.
    await this.factory.moveClockTo(`${this.today}T${pick % 2 ? '00:00' : '23:30'}:00+08:00`);
    return true;
  }

  private accountOf(name, { customer_id }) {
    if (!this.named.has(name)) this.named.set(name, new ModelAccount(customer_id, this.orders));
    return this.named.get(name);
  }

  private reprice = (order, amount) =>
    order.amounts.push({ day: this.today, fen: amount - order.amount() });

  private cancel = (order) => this.reprice(order, 0n) && (order.cancelled = true);

  private noteVoid(payment) {
    if (payment.day.slice(0, 7) < this.today.slice(0, 7)) this.voidsOfEarlierMonths++;
    return (payment.voided = true);
  }

  private async payOrder(order, fen, daysAgo) {
    const day = addDays(this.today, -daysAgo);
    const fits = fen > 0n ? order.paid() + fen <= MOST_PAID : order.staysPaid(day, fen);
    const request = this.factory.pay(order.id, yuan(fen), { paid_on: day });
    const answer = await expecting(!order.deleted && fen !== 0n && fits, request);
    return answer && order.payments.push({ id: answer.payment.id, day, fen });
  }

  private async payAccount(account, fen, daysAgo, shares, fits) {
    const day = addDays(this.today, -daysAgo);
    const fields = { paid_on: day, allocations: asSent(shares) };
    const request = this.factory.payOnAccount(account.id, yuan(fen), fields);
    const answer = await expecting(fen !== 0n && fits, request, [400]);
    if (!answer) return;
    const receipt = { id: answer.receipt.id, day, fen };
    for (const { order, fen } of shares) order.allocations.push({ day, fen, receipt });
    return account.receipts.push(receipt);
  }

  private async moveCredit(account, drawn, fits) {
    const shares = drawn.filter(({ fen }) => fen !== 0n);
    if (!account.id || shares.length === 0) return;
    const isValid = fits && shares.every(({ order }) => !order.deleted);
    const request = this.factory.finance.post(`customers/${account.id}/allocations/`, {
      allocations: asSent(shares),
    });
    if (!(await expecting(isValid, request, [400]))) return;
    return shares.map(({ order, fen }) => order.allocations.push({ day: this.today, fen }));
  }
}
