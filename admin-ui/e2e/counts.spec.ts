import { BUILT_IN_ROLES, TODOS, WORKFLOW } from '../../api/contract';
import { scheduleOf } from './support/doors';
import { expect, test } from './support/fixtures';
import { section } from './support/screen';
import { heading } from './support/visit';

const numberIn = async (element) => Number(/(\d+)\D*$/.exec(await element.innerText())[1]);

/** The rows of every list on the page, by its pager. */
async function rowsListed(page) {
  const pagers = await page.getByText(/^第 \d+-\d+ 条，共 \d+ 条$/).allInnerTexts();
  return pagers.reduce((sum, text) => sum + Number(/共 (\d+)/.exec(text)[1]), 0);
}

async function expectToOpen(page, control, count) {
  const name = await control.innerText();
  await control.click();
  if (count === 0) await expect(page.getByText(/(没有符合条件|暂无.+)的订单/)).toBeVisible();
  await expect.poll(() => rowsListed(page), { message: name }).toBe(count);
}

/** Opens each card of a section. Those that several roles share are opened once. */
async function walkCards(page, cards, opened) {
  await expect(cards.first()).toHaveText(/\d$/);
  for (const card of await cards.all()) {
    await expect(card).toHaveText(/\d$/);
    const key = `${await card.getAttribute('href')} ${await card.innerText()}`;
    if (opened.has(key)) continue;
    opened.add(key);
    await expectToOpen(page, card, await numberIn(card));
    if (page.url().includes('/orders')) await page.goBack();
  }
}

test('every to-do, badge and card of every role opens exactly the rows that it counts', async ({
  api,
  signIn,
  tabs,
}) => {
  test.slow();
  const changed = await api.createOrder('变更公馆', { status: 'in_production' });
  await api.call('admin', 'PUT', `orders/${changed.id}/amend/`, {
    order_items: [{ product_type_name: 'door_frame', quantity: 12 }],
    reason: '客户加量',
  });
  await api.receive(changed, { door_frame: 12 });
  const late = await api.createOrder('后补明细', { status: 'in_production' });
  await api.receive(late, { door_frame: 1 });
  const schedule = { doors: scheduleOf(2, 1, 5), reason: '补录明细' };
  await api.call('admin', 'PUT', `orders/${late.id}/amend/`, schedule);
  // The technician must recheck this order's sheets, so it is now two of their to-dos.
  const mention_ids = [(await api.call('technician', 'GET', 'users/me/')).id];
  await api.call('admin', 'POST', `orders/${changed.id}/comments/`, { text: '请看', mention_ids });
  const kindsSeen = new Set();
  const opened = new Set();

  for (const role of Object.keys(BUILT_IN_ROLES)) {
    const { groups } = await api.call(role, 'GET', 'todos/');
    const page = await signIn(role);
    const menu = page.getByRole('navigation', { name: '主导航' });
    const goHome = async () => {
      await menu.getByRole('link', { name: '首页', exact: true }).click();
      await expect(heading(page, '首页')).toBeVisible();
    };

    const todos = section(page, '我的待办');
    await expect(todos.getByRole('heading', { level: 3 })).toHaveText(groups.map((g) => g.label));
    for (const { kind, label, count } of groups) {
      kindsSeen.add(kind);
      const head = todos.getByRole('link', { name: label });
      expect(await numberIn(head)).toBe(count);
      await expectToOpen(page, head, count);
      const filter = page.getByRole('button', { name: `移除 待办：${label}` });
      await filter.click();
      await expect(filter).toBeHidden();
      await goHome();
    }

    let badged = 0;
    for (const badge of await menu.getByTitle('项待办').all()) {
      const count = await numberIn(badge);
      badged += count;
      await expectToOpen(page, badge, count);
      await goHome();
    }
    const pressing = groups.filter(({ kind }) => kind !== 'completeInbound');
    const listedOnce = role === 'technician' ? 1 : 0;
    expect(badged).toBe(pressing.reduce((sum, { count }) => sum + count, 0) - listedOnce);

    const createsOrders = (await api.call(role, 'GET', 'orders/stats/')).total_orders > 0;
    const cards = section(page, createsOrders ? '我创建的订单' : '全厂订单').getByRole('link');
    await walkCards(page, cards, opened);
    if (!createsOrders) await expect(section(page, '我创建的订单')).toBeHidden();

    for (const name of ['技术下单', '生产管理', '出库管理', '管理面板']) {
      const entry = menu.getByRole('link', { name });
      if ((await entry.count()) === 0) continue;
      await entry.click();
      await expect(heading(page, name)).toBeVisible();
      const counts = section(page, '全厂统计').locator('a[href^="/orders"]');
      await walkCards(page, counts.or(page.locator('main a[href*="?tab="]')), opened);
    }
    await tabs.takeBack(page);
  }
  const stepKinds = Object.keys(TODOS).filter((kind) => kind in WORKFLOW);
  expect([...kindsSeen]).toEqual(expect.arrayContaining(stepKinds));
});
