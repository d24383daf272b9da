import { BUILT_IN_ROLES, randomPassword } from '@contract';
import { refuseToStartOverBackups } from '@api/backup/lost-data';
import { OrderRow } from '@api/order-core/entities';
import { Calendar } from '@api/platform/calendar';
import { DAY, HOUR, MINUTE, MovableClock, later } from '@api/platform/clock';
import { isLoopback } from '@api/platform/http/lan-addresses';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { SetupService } from '@api/setup/setup.service';
import { UserRow } from '@api/users/entities';
import { DEMO_PASSWORD } from '@api/users/passwords';
import { createApplication } from './application';
import { addCustomerMoney } from './demo/customer-money';
import { addCustomers } from './demo/customers';
import { DemoOrder } from './demo/demo-order';
import { addHistory } from './demo/history';
import type { HistoryOptions } from './demo/history';
import { STAFF, hireStaff } from './demo/staff';
import { STORIES } from './demo/stories';
import { addWorkshopRounds } from './demo/workshop-rounds';
import { YEAR_DAYS, YEAR_ORDERS, addYear } from './demo/year';
import { FIRST_ADMIN, firstAdminPassword } from './first-admin';
import { ensureSchema } from './migrate';
import { withPlatform } from './open-platform';

/** Gives each new user's password, as it reads in the sign-in instructions. */
export async function fillWithDemo(
  real: Platform,
  historyOrders: number,
  withYear = false,
  history: HistoryOptions = {},
): Promise<Record<string, string>> {
  await ensureSchema(real);
  await refuseToStartOverBackups(real);
  const users = await real.database.read.find(UserRow);
  if (
    users.some((user) => user.username !== FIRST_ADMIN) ||
    (await real.database.read.exists(OrderRow))
  ) {
    throw new OperatorError(
      'This database already has orders or users. Demo data goes only into an empty one.',
    );
  }

  const clock = new MovableClock();
  // This application is never started. Closing it would close the caller's database.
  const app = await createApplication({ ...real, clock });
  const calendar = app.get(Calendar);
  const morning = later(calendar.startOf(calendar.dayOf(real.clock.now())), 8.5 * HOUR);
  clock.moveTo(later(morning, -(withYear ? YEAR_DAYS + 1 : 3 * STORIES.length) * DAY));
  const passwords: Record<string, string> = {};
  const staff = await hireStaff(app, (username) => {
    const chosen = username === FIRST_ADMIN && firstAdminPassword(real.settings);
    const madeUp = isLoopback(real.settings.host) ? DEMO_PASSWORD : randomPassword();
    passwords[username] = chosen ? '(DOORFLOW_ADMIN_PASSWORD)' : madeUp;
    return chosen || madeUp;
  });
  await app.get(SetupService).moveTo('running');
  await addCustomers(app, staff);
  if (withYear) await addYear(app, staff, clock, morning);

  for (const [index, story] of STORIES.entries()) {
    const order = new DemoOrder(app, staff, index);
    // A story takes one step a day, and its last step is no later than yesterday.
    const daysAgo = Math.max(2 * (STORIES.length - index), story.length);
    for (const [day, step] of story.entries()) {
      clock.moveTo(
        later(morning, (day - daysAgo) * DAY + ((index * 37 + day * 83) % 480) * MINUTE),
      );
      await step(order);
    }
    await order.cleanUp();
  }
  await addCustomerMoney(app, staff, clock, morning);
  await addWorkshopRounds(app, staff, clock, morning);
  await addHistory(app, historyOrders, history);
  return passwords;
}

export const demoCommand = ({
  orders,
  year,
  ...history
}: HistoryOptions & { orders: number; year?: boolean }) =>
  withPlatform(async (platform) => {
    const passwords = await fillWithDemo(platform, orders, year, history);
    console.log(
      `Added ${STORIES.length + orders + (year ? YEAR_ORDERS : 0)} demo orders. Sign in as:`,
    );
    for (const [username, { role }] of Object.entries(STAFF)) {
      const password = passwords[username] ?? '(unchanged)';
      console.log(`  ${username.padEnd(18)}${password.padEnd(28)}${BUILT_IN_ROLES[role].label}`);
    }
  });
