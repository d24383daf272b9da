import fc from 'fast-check';
import { addDays } from '@contract';
import { checkEverything } from '@api/integrity/check';
import { moneyByMonth } from '@api/money/period-sums.queries';
import { ok } from './support/client';
import { useFactory } from './support/factory';
import { SEED, soak } from './support/soak';

const factory = useFactory();
const FIRST_DAY = '2031-01-20';
const EVER = { from: '2030-01-01', to: '2999-12-31' };

// BigInt, and none of the product's own arithmetic.
const fen = (yuan) => BigInt((yuan ?? '0').replace('.', ''));
const yuan = (fen) => `${fen / 100n}.${String(fen % 100n).padStart(2, '0')}`;
const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0n);

let today = FIRST_DAY;
/** What each order should come to, with every change as `{ day, ordered, paid }`. */
const orders = [];
/** The id that each name leads to, through merges. */
const customerIds = new Map([['', null]]);

const total = (order, column) => sum(order.changes, (change) => change[column]);
const note = (order, change) =>
  order.changes.push({ day: today, ordered: 0n, paid: 0n, ...change });
const paidBy = (order, end) => sum(order.changes, ({ day, paid }) => (day <= end ? paid : 0n));
/** Whether what is paid stays at 0 or more on every day, if this much is added on that one. */
const staysPaid = (order, day, paid) =>
  [day, ...order.changes.map((change) => change.day)].every(
    (end) => end < day || paidBy(order, end) + paid >= 0n,
  );
let voidsOfEarlierMonths = 0;
const customers = () => [...new Set(customerIds.values())];

/** The answer's body, if the model says that the request must succeed; otherwise it must not. */
async function expecting(succeeds, request) {
  const answer = await request;
  if (succeeds) return ok(answer);
  expect([400, 404, 409]).toContain(answer.status);
}

async function create(_, { customer, amount, pick }) {
  const { order } = ok(await factory.create({ customer, amount: pick % 3 ? yuan(amount) : '' }));
  customerIds.set(customer, order.customer_id);
  orders.push({ id: order.id, customer, changes: [] });
  if (pick % 3) note(orders.at(-1), { ordered: amount });
}

async function pay(order, paid, daysAgo) {
  const day = addDays(today, -daysAgo);
  const amount = paid < 0n ? `-${yuan(-paid)}` : yuan(paid);
  const after = total(order, 'paid') + paid;
  const isValid =
    !order.deleted && paid !== 0n && staysPaid(order, day, paid) && after < 10n ** 12n;
  const answer = await expecting(isValid, factory.pay(order.id, amount, { paid_on: day }));
  if (answer) note(order, { day, paid, paymentId: answer.payment.id });
  return answer;
}

function end(order, how) {
  note(order, { ordered: -total(order, 'ordered') });
  return Object.assign(order, { cancelled: true }, how);
}

/** Each with its weight. It gives something when it was not refused. */
const COMMANDS = {
  create: [4, (...given) => create(...given).then(() => true)],
  setAmount: [
    4,
    async (order, { amount }) =>
      (await expecting(!order.cancelled, factory.setAmount(order.id, yuan(amount), '变更'))) &&
      note(order, { ordered: amount - total(order, 'ordered') }),
  ],
  pay: [6, (order, { amount, pick }) => pay(order, amount, pick % 45)],
  refund: [
    4,
    (order, { amount, pick }) =>
      pay(order, pick % 3 ? -total(order, 'paid') / BigInt(pick % 3) : -amount, pick % 7),
  ],
  void: [
    4,
    async (order, { pick }) => {
      const payments = order.changes.filter((change) => change.paymentId);
      const payment = payments[pick % payments.length];
      if (!payment) return;
      const after = total(order, 'paid') - payment.paid;
      const fits = staysPaid(order, payment.day, -payment.paid) && after < 10n ** 12n;
      const isValid = !order.deleted && !payment.voided && fits;
      if (!(await expecting(isValid, factory.voidPayment(payment.paymentId)))) return;
      payment.voided = true;
      if (payment.day.slice(0, 7) < today.slice(0, 7)) voidsOfEarlierMonths++;
      return note(order, { day: payment.day, paid: -payment.paid });
    },
  ],
  cancel: [
    1,
    async (order) =>
      (await expecting(!order.cancelled, factory.cancel(order.id))) && end(order, {}),
  ],
  delete: [
    2,
    async (order) => {
      const isValid = !order.deleted && total(order, 'paid') === 0n;
      const request = factory.admin.delete(`orders/${order.id}/delete/`);
      return (await expecting(isValid, request)) && end(order, { deleted: true });
    },
  ],
  move: [
    2,
    async (order, { customer }) => {
      const answer = await expecting(!order.cancelled, factory.amend(order.id, { customer }));
      if (!answer) return;
      order.customer = customer;
      return customerIds.set(customer, answer.order.customer_id);
    },
  ],
  merge: [
    1,
    async (order, { pick }) => {
      const [id, into_id] = [
        customerIds.get(order.customer),
        customers()[pick % customers().length],
      ];
      if (!id || !into_id || id === into_id) return;
      for (const [name, led] of customerIds) if (led === id) customerIds.set(name, into_id);
      return ok(await factory.admin.post(`customers/${id}/merge/`, { into_id }));
    },
  ],
  wait: [
    3,
    async (_, { pick }) => {
      today = addDays(today, 1 + (pick % 9));
      // Both ends of the factory's day, one of which is another day in UTC.
      await factory.moveClockTo(`${today}T${pick % 2 ? '00:00' : '23:30'}:00+08:00`);
      return true;
    },
  ],
};

const draw = fc.record({
  name: fc.constantFrom(
    ...Object.entries(COMMANDS).flatMap(([name, [weight]]) => Array(weight).fill(name)),
  ),
  order: fc.nat(),
  pick: fc.nat(),
  customer: fc.constantFrom('', ...[...'甲乙丙丁戊己庚辛壬癸'].map((name) => `${name}建设`)),
  amount: fc.oneof(
    fc.bigInt({ min: 0n, max: 10n ** 7n }),
    fc.bigInt({ min: 0n, max: 10n ** 12n - 1n }),
  ),
});

/** Adjoining periods that cover all time, cut at drawn days. */
function periodsCutAt(seed) {
  const span = (Date.parse(today) - Date.parse(FIRST_DAY)) / 86_400_000;
  const offsets = fc.sample(fc.noBias(fc.integer({ min: -45, max: span })), { seed, numRuns: 4 });
  const ends = [...new Set(offsets.map((offset) => addDays(FIRST_DAY, offset)))].sort();
  return [...ends, EVER.to].map((to, index) => ({
    from: index ? addDays(ends[index - 1], 1) : EVER.from,
    to,
  }));
}

async function expectBooksToAgree(seed) {
  const { results: balances } = await factory.finance.read('reports/balances/');
  for (const id of customers()) {
    const own = orders.filter((order) => customerIds.get(order.customer) === id);
    let carried = 0n;
    for (const period of periodsCutAt(seed)) {
      const { opening, ordered, paid, closing, rows } = await factory.statement(id, period);
      const changes = own
        .flatMap((order) => order.changes)
        .filter(({ day }) => day >= period.from && day <= period.to);
      const expected = ['ordered', 'paid'].map((column) => sum(changes, (one) => one[column]));
      const listed = ['ordered', 'paid'].map((column) => sum(rows, (row) => fen(row[column])));
      const end = carried + expected[0] - expected[1];
      expect([opening, ordered, paid, closing].map(fen).join()).toBe(
        [carried, ...expected, end].join(),
      );
      expect(listed.join()).toBe(expected.join());
      const standing = changes.filter((one) => one.paymentId && !one.voided);
      expect(rows.filter((row) => row.paid !== null)).toHaveLength(standing.length);
      expect(rows.at(-1)?.balance ?? opening).toBe(closing);
      carried = end;
    }

    let owed = 0n;
    for (const order of own.filter(({ deleted }) => !deleted)) {
      const { amount, paid } = await factory.money(order.id);
      expect([amount, paid].map(fen).join()).toBe(
        [total(order, 'ordered'), total(order, 'paid')].join(),
      );
      owed += fen(amount) - fen(paid);
    }
    const listed = fen(balances.find(({ customer_id }) => customer_id === id)?.balance);
    expect([owed, listed].join()).toBe([carried, carried].join());
  }
}

test("statements of adjoining periods chain, and equal the orders' own figures to the fen", async () => {
  await factory.moveClockTo(`${FIRST_DAY}T09:00:00+08:00`);
  const succeeded = new Set();
  const draws = fc.sample(fc.noBias(draw), { seed: SEED, numRuns: soak(240, 1200) });
  for (const [index, drawn] of draws.entries()) {
    const name = orders.length > 0 ? drawn.name : 'create';
    const recent = orders.slice(-8);
    if (await COMMANDS[name][1](recent[drawn.order % recent.length], drawn)) succeeded.add(name);
    if (index % 80 === 79) await expectBooksToAgree(SEED + index);
  }
  expect([...succeeded].sort()).toEqual(Object.keys(COMMANDS).sort());
  expect(voidsOfEarlierMonths).toBeGreaterThan(0);

  const changes = orders.flatMap((order) => order.changes);
  const months = await moneyByMonth(factory.platform.database.read, EVER);
  for (const column of ['ordered', 'paid']) {
    expect(String(sum(months, (month) => BigInt(month[column])))).toBe(
      String(sum(changes, (one) => one[column])),
    );
    for (const { month, [column]: figure } of months) {
      const during = changes.filter(({ day }) => day.startsWith(month));
      expect(figure).toBe(Number(sum(during, (one) => one[column])));
    }
  }
  const problems = [];
  await checkEverything(factory.platform, (problem) => problems.push(problem));
  expect(problems).toEqual([]);
}, 600_000);
