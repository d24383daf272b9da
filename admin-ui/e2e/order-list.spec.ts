import { expect, PHONE, test } from './support/fixtures';
import { button, dialog, expectMessage } from './support/screen';
import { expectSound } from './support/soundness';
import { visit } from './support/visit';

test.use({ siteOptions: { orders: 1250 } });

// A table of 50 rows makes every search by role slow, so these look no further than they must.
const numbers = (page) => page.locator('main').locator('a', { hasText: /^FD\d/ });
const bar = (page) => page.locator('[role=search]');
const searchBox = (page) => page.getByLabel('搜索订单');
const choose = (page, label, option) =>
  bar(page).getByLabel(label, { exact: true }).selectOption({ label: option });

/** The page shows just what the API gives for this filter, sort and page, and that is not nothing. */
async function expectRows(page, api, filter, { sort = ['created_at', 'DESC'], first = 0 } = {}) {
  const query = Object.entries({ filter, sort, range: [first, first + 49] }).map(
    ([name, value]) => [name, JSON.stringify(value)],
  );
  const rows = await api.call(
    'order_clerk',
    'GET',
    `resources/orders?${new URLSearchParams(query)}`,
  );
  expect(rows.length).toBeGreaterThan(0);
  await expect(numbers(page)).toHaveText(rows.map((order) => order.order_number));
}

test('pages by 50, warns of many results, and keeps a selection across pages', async ({
  signIn,
  api,
}) => {
  const { count } = await api.call('admin', 'GET', 'orders/all/?limit=1');
  const last = Math.ceil(count / 50);
  const page = await signIn('salesman', '/orders');
  const pager = page.locator('nav[aria-label=分页]');
  const pageNumbers = pager.getByRole('button', { name: /第 \d+ 页/ });
  await expectRows(page, api, {});
  await expect(page.getByText('结果超过 1000 条')).toBeVisible();
  await expect(pageNumbers).toHaveText(['1', '2', '3', '4', '5']);

  await page
    .getByLabel(/^选择 FD/)
    .first()
    .check();
  await button(pager, '第 5 页').click();
  await expectRows(page, api, {}, { first: 200 });
  await expect(pageNumbers).toHaveText(['3', '4', '5', '6', '7']);
  await page.getByLabel('选择本页全部订单').check();
  await expect(page.getByText('已选 51 个订单，其中 1 个不在本页')).toBeVisible();
  await page.getByLabel('选择本页全部订单').uncheck();
  await expect(page.getByText('已选 1 个订单')).toBeVisible();

  await button(pager, '最后一页').click();
  await expectRows(page, api, {}, { first: (last - 1) * 50 });
  await expect(pageNumbers).toHaveText([4, 3, 2, 1, 0].map((back) => String(last - back)));

  await button(bar(page), '高级搜索').click();
  await choose(page, '订单类型', '客户订单');
  await expectRows(page, api, { order_type: 'customer' });
  await expect(page.getByText(/结果较多（\d{3} 条）/)).toBeVisible();
});

test('a filter with very many orders shows 1000+, and counts them all when asked', async ({
  signIn,
  api,
}) => {
  const { count } = await api.call('admin', 'GET', 'orders/all/?limit=1&status=out_warehouse');
  const filter = encodeURIComponent(JSON.stringify({ status: 'out_warehouse' }));
  const page = await signIn('salesman', `/orders?filter=${filter}`);
  await expect(page.getByText('共 1000+ 条')).toBeVisible();
  await expect(page.getByLabel('最后一页')).toHaveCount(0);
  await page.getByText('统计总数').click();
  await expect(page.getByText(`共 ${count} 条`)).toBeVisible();
  await page.getByLabel('最后一页').click();
  await expectRows(page, api, { status: 'out_warehouse' }, { first: count - (count % 50 || 50) });
});

test('searches, filters and sorts in the URL, then saves the search and reapplies it', async ({
  signIn,
  api,
}) => {
  const page = await signIn('order_clerk', '/orders');
  await expect(numbers(page)).toHaveCount(50);

  await page.keyboard.press('Control+f');
  await page.keyboard.type('滨江');
  const suggestions = page.getByRole('listbox').getByRole('option');
  await expect(suggestions).toHaveText(Array(5).fill(/^滨江花园.+项目名称$/));
  const q = (await suggestions.first().innerText()).split('\n')[0];
  await suggestions.first().click();
  await expectRows(page, api, { q });

  await button(bar(page), '我的').click();
  await expect(bar(page).getByText('我跟单的，或我的客户的')).toBeVisible();
  await button(bar(page), '高级搜索').click();
  const filter = {
    q,
    mine: true,
    search_type: 'project_name',
    status: 'out_warehouse',
    created_from: '2001-01-01',
    created_to: '2999-01-01',
  };
  for (const [label, option, shown] of [
    ['搜索字段', '项目名称', /project_name/],
    ['订单状态', '已出库', /out_warehouse/],
    ['排序字段', '总数量', /total_quantity/],
    ['排序方向', '升序', /ASC/],
  ]) {
    await choose(page, label, option);
    await expect(page).toHaveURL(shown);
    await expect(bar(page).getByLabel(label, { exact: true }).locator(':checked')).toHaveText(
      option,
    );
  }
  await bar(page).getByLabel('开始日期').fill(filter.created_from);
  await expect(bar(page).getByText('2001-01-01 起')).toBeVisible();
  await bar(page).getByLabel('结束日期').fill(filter.created_to);
  await expect(bar(page).getByText('至 2999-01-01')).toBeVisible();
  const sort = ['total_quantity', 'ASC'];
  await expectRows(page, api, filter, { sort });
  await expectSound(page);

  await button(bar(page), '常用搜索').click();
  await button(page, '保存当前搜索').click();
  await expectMessage(page, '搜索条件已保存');
  await button(bar(page), '清除筛选').click();
  await expect(searchBox(page)).toHaveValue('');
  await page.goBack();
  await expect(searchBox(page)).toHaveValue(q);
  await expectRows(page, api, filter, { sort });

  await page.goto('/orders');
  await expectRows(page, api, {});
  await button(bar(page), '常用搜索').click();
  await dialog(page, '常用搜索').getByText(`搜索：${q}`).click();
  await expectRows(page, api, filter, { sort });
  const [saved] = await page.evaluate(() => JSON.parse(localStorage.orderSearchHistory));
  expect(saved).toMatchObject({
    searchTerm: q,
    searchType: 'project_name',
    statusFilter: 'out_warehouse',
    dateRange: { start: '2001-01-01', end: '2999-01-01' },
    mineFilter: 'true',
    sortBy: 'total_quantity',
    sortOrder: 'ASC',
  });

  await page.keyboard.press('Escape');
  await expect(searchBox(page)).toHaveValue('');
  await expectRows(page, api, { ...filter, q: '' }, { sort });
});

test('keeps the five newest searches, and survives mangled storage and links', async ({
  signIn,
}) => {
  const page = await signIn('salesman', '/orders?filter={"status":"lost"}', PHONE);
  await expectMessage(page, '获取订单失败（订单状态无效）');
  await page.evaluate(() => localStorage.setItem('orderSearchHistory', '[{"id":'));
  for (const q of ['甲', '乙', '丙', '丁', '戊', '己', '己']) {
    await visit(page, `/orders?filter={"q":"${q}"}`);
    await expect(searchBox(page)).toHaveValue(q);
    await button(page, '常用搜索').click();
    await button(page, '保存当前搜索').click();
  }
  await expect(page.getByText('没有符合条件的订单')).toBeVisible();
  await button(page, '常用搜索').click();
  await expect(dialog(page, '常用搜索').getByRole('listitem')).toHaveText([
    /己/,
    /戊/,
    /丁/,
    /丙/,
    /乙/,
  ]);
  await expectSound(page);
});

test('neither searches nor clears while pinyin is being composed', async ({ signIn }) => {
  const page = await signIn('salesman', '/orders?filter={"status":"pending"}');
  const searched = [];
  page.on('request', (request) => {
    const { q } = JSON.parse(new URL(request.url()).searchParams.get('filter') ?? '{}');
    if (q) searched.push(q);
  });
  // Before the page loads: this clock could not cancel a timer of the real one.
  await page.clock.install();
  await page.reload();
  await searchBox(page).click();
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', {
    text: 'binjiang',
    selectionStart: 8,
    selectionEnd: 8,
  });
  await page.clock.runFor(2000);
  for (const key of ['Enter', 'Escape']) {
    await searchBox(page).dispatchEvent('keydown', { key, isComposing: true });
  }
  await expect(searchBox(page)).toHaveValue('binjiang');
  await ime.send('Input.insertText', { text: '滨江' });
  await expect.poll(() => searched).toEqual(['滨江']);
});

test('offers to edit a rejected order to its creator, and not to another clerk', async ({
  signIn,
  api,
}) => {
  const { results } = await api.call('order_clerk', 'GET', 'orders/my/?queue=rejected');
  const page = await signIn('order_clerk', '/orders?filter={"queue":"rejected"}');
  await expectRows(page, api, { queue: 'rejected' });
  expect(await numbers(page).count()).toBeGreaterThan(results.length);
  const edit = page.getByRole('link', { name: '编辑并重新提交' });
  await expect(edit).toHaveCount(results.length);
  await expect(edit.first()).toHaveAttribute('href', `/orders/${results[0].id}/edit`);
});

test('Escape closes an open dropdown, and only then clears the search', async ({ api, signIn }) => {
  await api.createOrder('下拉花园', { customer: '滨湖建设' });
  const page = await signIn('order_clerk', '/orders');
  await button(page, '高级搜索').click();
  await searchBox(page).fill('下拉');
  const customer = page.getByRole('combobox', { name: '客户', exact: true });
  for (const [open, shown] of [
    [() => searchBox(page).focus(), page.getByRole('option', { name: '下拉花园' })],
    [() => customer.fill('bhjs'), page.getByRole('option', { name: '滨湖建设' })],
    [() => customer.fill('查无此人'), page.getByText('没有这个客户')],
  ]) {
    await open();
    await expect(shown).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(shown).toBeHidden();
    await expect(searchBox(page)).toHaveValue('下拉');
  }
  await page.getByRole('combobox', { name: '订单类型' }).press('Escape');
  await expect(searchBox(page)).toHaveValue('下拉');
  await button(page, '高级搜索').press('Escape');
  await expect(searchBox(page)).toHaveValue('');
});
