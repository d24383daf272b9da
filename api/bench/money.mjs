import { DOORFLOW } from '../../scripts/set-up.mjs';
import { signIn } from './client.mjs';
import { measure, percentile, printTable, timed } from './measure.mjs';
import { browse, openOrder } from './operations.mjs';
import { loadSite } from './servers.mjs';

const CUSTOMERS = 5000;
const OPEN_ORDERS = 350;
const OPEN_CUSTOMERS = 35;
const BYSTANDER_READS = 300;

const TERMS = [
  { name: '定金', percent: 30, after: 'placement', days: 3 },
  { name: '尾款', percent: 65, after: 'last_shipment' },
  { name: '质保金', percent: 5, date: '2026-01-01' },
];

const receive = (send, id) => send('POST', `customers/${id}/receipts/`, { amount: 0.01 });

/** `order` is an open order of the dealer that has one order in eleven of the history. */
const operationsOn = ({ id, customer_id }) => ({
  'Balances, first 50': browse('reports/balances/?page_size=50'),
  "The largest customer's money": browse(`customers/${customer_id}/money/`),
  'Its newest 20 receipts': browse(`customers/${customer_id}/receipts/?page_size=20`),
  'Its statement of this month': browse(`customers/${customer_id}/statement/`),
  "An order's money": browse(`orders/${id}/money/`),
  "Finance's to-dos": browse('todos/'),
  "This month's receipts": browse('reports/receipts/?page_size=50'),
  'The bank accounts to suggest': browse('money/accounts/'),
  // These are last, since they add receipts.
  'Record a receipt': (send) => receive(send, customer_id),
  'Record a receipt and void it': async (send) => {
    const { receipt } = (await receive(send, customer_id)).json();
    return send('POST', `customers/receipts/${receipt.id}/reverse/`, { reason: '登记错了' });
  },
});

/** The same unpaid orders at either size, every second one with terms. Gives the first. */
async function addOpenOrders(send) {
  const dealers = (await send('GET', 'resources/customers?range=[0,999]'))
    .json()
    .filter(({ name }) => name.endsWith('号店'));
  const orders = [];
  for (let index = 0; index < OPEN_ORDERS; index++) {
    const customer = dealers[index % OPEN_CUSTOMERS].name;
    const order = await openOrder(send, index, { customer, amount: '50000' });
    if (index % 2 === 0) await send('PUT', `orders/${order.id}/terms/`, { instalments: TERMS });
    orders.push(order);
  }
  return orders[0];
}

/** How long a colleague waits for an order while finance reads the balances without a pause. */
async function bystanderWait(send, { id }) {
  let isOver = false;
  const reading = (async () => {
    while (!isOver) await send('GET', 'reports/balances/?page_size=50');
  })();
  const times = [];
  while (times.length < BYSTANDER_READS)
    times.push(await timed(() => send('GET', `orders/${id}/`)));
  isOver = true;
  await reading;
  return { median: percentile(times, 0.5), p95: percentile(times, 0.95) };
}

async function measureAt(engine, orders) {
  const site = await loadSite(engine, orders, DOORFLOW, [`--customers=${CUSTOMERS}`]);
  const server = await site.startDoorflow();
  try {
    const order = await addOpenOrders(await signIn(server.url, 'admin'));
    const send = await signIn(server.url, 'finance');
    const figures = { 'One order, while the balances are read': await bystanderWait(send, order) };
    for (const [name, operation] of Object.entries(operationsOn(order)))
      figures[name] = await measure({ server, work: () => operation(send) });
    return figures;
  } finally {
    await server.stop();
    await site.remove();
  }
}

export async function benchMoney(engine) {
  const small = await measureAt(engine, 10_000);
  const large = await measureAt(engine, 100_000);
  printTable(
    `${engine}, money with 100,000 orders and 5,000 customers`,
    Object.entries(large).map(([Operation, { median, p95, cpu }]) => ({
      Operation,
      'Median (ms)': median,
      'p95 (ms)': p95,
      'CPU (ms)': cpu,
      'CPU ÷ that at 10,000': cpu && cpu / small[Operation].cpu,
      'Median ÷ that at 10,000': median / small[Operation].median,
    })),
  );
}
