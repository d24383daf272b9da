import type { INestApplicationContext } from '@nestjs/common';
import { fenOf, proposeSpread, sumBy, yuanOf } from '@contract';
import type { Instalment } from '@contract';
import { CustomerMoneyService } from '@api/money/customer-money.service';
import { MoneyReadsService } from '@api/money/money-reads.service';
import { OrderMoneyService } from '@api/money/order-money.service';
import { findCustomerName } from '@api/order-core/write/customer-link';
import { DAY, HOUR, later } from '@api/platform/clock';
import type { MovableClock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { DEALER } from './dealer';
import { BANK_ACCOUNT } from './demo-money';
import { DemoPapers } from './demo-papers';
import { project } from './projects';
import type { Staff } from './staff';

const PROJECT_TERMS: Instalment[] = [
  { name: '定金', percent: 30, after: 'placement', days: 0 },
  { name: '进度款', percent: 30, after: 'first_shipment', days: 0 },
  { name: '尾款', percent: 35, after: 'last_shipment', days: 15 },
  { name: '质保金', percent: 5, after: 'last_shipment', days: 365 },
];

/** Yesterday's work of finance: terms, a monthly transfer, a prepayment and an old debt. */
export async function addCustomerMoney(
  app: INestApplicationContext,
  { finance }: Staff,
  clock: MovableClock,
  morning: Date,
): Promise<void> {
  clock.moveTo(later(morning, 8 * HOUR - DAY));
  const [money, reads] = [app.get(CustomerMoneyService), app.get(MoneyReadsService)];
  const idOf = async (name: string) =>
    (await findCustomerName(app.get(Database).read, name))?.customer_id ?? 0;

  const monthly = await idOf(project(0).customer);
  const owed = await reads.ofCustomer(monthly);
  const amount = yuanOf(sumBy(owed.orders, ({ due }) => fenOf(due)));
  const papers = new DemoPapers(app, project(0).customer, []);
  await money.receive(
    finance,
    monthly,
    { amount, account: BANK_ACCOUNT, notes: '月结', ...proposeSpread(amount, owed) },
    await papers.form('付款回单'),
  );
  await papers.cleanUp();

  const prepayment = { amount: '20000.00', account: '建行一般户', notes: '预付下一批' };
  await money.receive(finance, await idOf(project(1).customer), prepayment);

  for (const { order_id } of (await reads.ofCustomer(await idOf(project(2).customer))).orders) {
    await app.get(OrderMoneyService).setTerms(finance, order_id, { instalments: PROJECT_TERMS });
  }
  await money.setOpeningBalance(finance, await idOf(DEALER.name), { amount: '8600.00' });
}
