import { addDays, usualExpectedDates } from '../../api/contract';
import { expect, PHONE, test } from './support/fixtures';
import { button, dialog, expectMessage, field, openFromMenu, row, section } from './support/screen';
import { DEMO_PASSWORD } from './support/site';
import { expectNoOverflow, expectSound } from './support/soundness';
import { Taps } from './support/taps';
import { heading, logIn, menuLinks, visit } from './support/visit';

const today = () => new Date().toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' });
const shown = (day) => day.replaceAll('-', '/');
const started = (api, name, details = {}) =>
  api.createOrder(name, { status: 'in_production', ...details });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tracker scans and taps, and the clerk hears of a late date and tells the customer', async ({
    page,
    signIn,
    api,
  }) => {
    const order = await started(api, '晚交公馆', { due_date: addDays(today(), 1) });
    const address = `/orders/${order.id}`;
    await page.goto(address);
    await logIn(page, 'workshop_tracker', DEMO_PASSWORD);
    await expect(page).toHaveURL(address);

    const card = section(page, '车间进度');
    const taps = new Taps();
    await taps.other('open the scanned address', () => page.goto(address));
    const late = usualExpectedDates(today()).at(-1);
    const lateButton = card.getByRole('button', { name: late.label });
    await expect(button(card, '包装')).toBeInViewport({ ratio: 1 });
    await expect(lateButton).toBeInViewport({ ratio: 1 });
    await taps.click(button(card, '焊接'));
    await expect(button(card, '焊接')).toHaveAttribute('aria-pressed', 'true');
    expect((await api.order(order.id)).progress.stage.name).toBe('焊接');
    expect(taps.count, String(taps)).toBe(2);

    await lateButton.click();
    await expect(card).toContainText(`预计完工 ${shown(late.day)}`);
    await button(card, '其他日期、备注').click();
    await field(dialog(page, '登记进度'), '备注').fill('焊工请假');
    await button(dialog(page, '登记进度'), '登记').click();
    await expect(card).toContainText('焊工请假');
    await expectNoOverflow(page);

    const clerk = await signIn('order_clerk', '/dashboard', PHONE);
    await section(clerk, '我的待办').getByRole('link', { name: '可能延期的订单' }).click();
    const listed = row(clerk, '晚交公馆');
    for (const text of ['焊接', shown(late.day), '可能延期'])
      await expect(listed).toContainText(text);
    await listed.getByRole('link', { name: order.order_number }).click();
    const notice = section(clerk, '可能延期');
    await button(notice, '复制进度').click();
    const copied = await field(clerk, '发给客户的进度').inputValue();
    expect(copied).toContain(`当前工序：焊接\n预计完工：${shown(late.day)}`);
    expect(copied).not.toContain('焊工');
    await button(dialog(clerk, '复制进度'), '复制').click();
    await button(notice, '知道了').click();
    await expect(notice).toBeHidden();
    expect((await api.order(order.id)).unseen_risk).toBe(false);
  });
});

test('a tracker finds the unreported, records several at once, and sees them in the plan', async ({
  signIn,
  api,
}) => {
  const orders = [await started(api, '合批甲'), await started(api, '合批乙')];
  const queue = await api.call('admin', 'GET', 'orders/all/?queue=workshop&sort=reported_at');
  const page = await signIn('workshop_tracker', '/dashboard');
  await expect(section(page, '最久没登记进度').getByRole('row').nth(1)).toContainText(
    queue.results[0].order_number,
  );
  await openFromMenu(page, '车间进度');
  for (const { order_number } of orders)
    await page.getByRole('checkbox', { name: `选择 ${order_number}` }).check();
  await expectSound(page);
  await button(page, '批量登记进度').click();
  const form = dialog(page, '批量登记进度');
  await button(form, '下料').click();
  await button(form, '确认登记 2 个订单').click();
  await expectMessage(page, '已登记 2 个订单');
  await page.getByRole('tab', { name: '下料' }).click();
  await expect(page.getByText('共 2 条')).toBeVisible();

  await openFromMenu(page, '排产');
  await page.emulateMedia({ media: 'print' });
  const printed = page.getByRole('table', { name: '车间各工序' });
  await expect(row(printed, '下料').getByRole('cell')).toHaveText(['下料', '2', '刚到', '-']);
  await page.emulateMedia({ media: 'screen' });
  await button(page, '下料 订单数 2').click();
  await expect(row(dialog(page, '下料 订单数'), '合批')).toHaveCount(2);
});

test('an admin adds and retires stages, which the tracker is then offered', async ({
  signIn,
  api,
}) => {
  const page = await signIn('admin', '/admin/stages');
  await button(page, '添加工序').click();
  await page.getByRole('textbox', { name: '工序名称' }).fill('打磨');
  await field(page, '顺序').fill('35');
  await button(page, '添加').click();
  await button(row(page, '折弯'), '停用').click();
  await button(page, '确认停用').click();
  await expect(row(page, '折弯')).toContainText('已停用');
  const tracker = await signIn(
    'workshop_tracker',
    `/orders/${(await started(api, '打磨公馆')).id}`,
  );
  await expect(tracker.getByRole('group', { name: '工序' }).getByRole('button')).toHaveText([
    '下料',
    '焊接',
    '打磨',
    '喷涂',
    '包装',
  ]);
});

test('where no order has progress, nothing on the warehouse’s screens speaks of it', async ({
  signIn,
  api,
}) => {
  const { results } = await api.call('admin', 'GET', 'orders/all/?queue=workshop');
  for (const { id, total_outbound_quantity } of results.filter((order) => order.progress)) {
    const ending = total_outbound_quantity > 0 ? 'close' : 'cancel';
    await api.call('admin', 'POST', `orders/${id}/${ending}/`, { reason: '客户不要了' });
  }
  const order = await started(api, '不跟进度');
  const page = await signIn('warehouse_clerk', '/dashboard');
  await expect(heading(page, '首页')).toBeVisible();
  for (const [path, loaded] of [
    ['/dashboard', '待入库'],
    ['/orders', '不跟进度'],
    ['/warehouse?tab=in-production', '不跟进度'],
    [`/orders/${order.id}`, '下一步'],
    ['/reports/production-plan', '其中未开工'],
  ]) {
    await visit(page, path);
    await expect(page.getByText(loaded).first()).toBeVisible();
    await expect(page.locator('main')).not.toContainText(
      /工序|预计完工|可能延期|车间进度|登记进度/,
    );
  }
  await expect(menuLinks(page).filter({ hasText: '车间' })).toHaveCount(0);
});
