import { JwtService } from '@nestjs/jwt';
import { SigningKeys } from '../../api/src/platform/signing-keys';
import { expect, test } from './support/fixtures';
import { button, expectMessage, openFromMenu, section } from './support/screen';
import { DEMO_PASSWORD } from './support/site';
import { heading, logIn } from './support/visit';

const storedToken = (page, name) => page.evaluate((key) => localStorage.getItem(key), name);

/** Swaps a token for its twin that ran out a minute ago, signed with the site's own key. */
async function expire(page, site, name) {
  const jwt = new JwtService({ secret: (await SigningKeys.load(site.dataDir)).tokens });
  const claims = jwt.verify(await storedToken(page, name));
  const expired = jwt.sign({ ...claims, exp: Math.floor(Date.now() / 1000) - 60 });
  await page.evaluate(([key, token]) => localStorage.setItem(key, token), [name, expired]);
  return expired;
}

test('three tabs whose access token has expired all stay signed in', async ({ signIn, site }) => {
  const first = await signIn('order_clerk', '/profile');
  const tabs = [first, await first.context().newPage(), await first.context().newPage()];
  for (const tab of tabs.slice(1)) await tab.goto('/profile');
  for (const tab of tabs) await expect(heading(tab, '个人资料')).toBeVisible();

  // No refresh is answered until every tab has been refused, so that all three truly overlap.
  const refreshing = [];
  let release;
  const everyTabAsked = new Promise((resolve) => (release = resolve));
  await first.context().route('**/token/refresh/', async (route) => {
    refreshing.push(tabs.indexOf(route.request().frame().page()));
    if (new Set(refreshing).size === tabs.length) release();
    await everyTabAsked;
    await route.continue();
  });
  const expired = await expire(first, site, 'access_token');
  for (const tab of tabs) await expect.poll(() => storedToken(tab, 'access_token')).toBe(expired);
  await Promise.all(tabs.map((tab) => openFromMenu(tab, '首页')));

  for (const tab of tabs) {
    await expect(section(tab, '我最近的订单').getByRole('link', { name: 'FD' })).toHaveCount(5);
    await expect(section(tab, '我创建的订单').getByRole('link').first()).toHaveText(/\d$/);
  }
  // The dashboard makes several calls at once, and they share one refresh.
  expect(refreshing.sort()).toEqual([0, 1, 2]);
  expect(await storedToken(first, 'access_token')).not.toBe(expired);
});

test('an ended sign-in leads from the console to the login, and back', async ({ signIn, site }) => {
  const page = await signIn('finance', '/console');
  await expect(section(page, '订单状态分布')).toBeVisible();
  const access = await storedToken(page, 'access_token');
  await page.request.post(`${site.url}/api/users/logout/`, {
    headers: { Authorization: `Bearer ${access}` },
  });
  const notice = heading(page, '请重新登录').waitFor();
  await button(page, '刷新').click();
  await notice;
  await expect(page).toHaveURL('/login');
  expect(await storedToken(page, 'refresh_token')).toBeNull();
  await logIn(page, 'finance', DEMO_PASSWORD);
  await expect(heading(page, '管理面板')).toBeVisible();
});

test('a server that is down signs nobody out, and pages recover when it is back', async ({
  signIn,
  site,
}) => {
  const page = await signIn('order_clerk', '/dashboard');
  await expect(section(page, '我最近的订单').getByRole('link', { name: 'FD' })).toHaveCount(5);
  await openFromMenu(page, '我的订单');
  await expect(page.getByText(/共 \d+ 条/)).toBeVisible();

  await site.stop();
  try {
    await expire(page, site, 'access_token');
    await openFromMenu(page, '首页');
    await expectMessage(page, '获取数据失败，请刷新重试');
    await openFromMenu(page, '我的订单');
    await expectMessage(page, '获取订单失败（网络连接失败，请检查网络）');
    await expect(page.getByRole('table')).toHaveCount(0);
  } finally {
    await site.start();
  }
  await button(page, '重试').click();
  await expect(page.getByText(/共 \d+ 条/)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the order form says why it has no product types, and gets them on a retry', async ({
  signIn,
}) => {
  const page = await signIn('order_clerk', '/profile');
  const answerOnce = (answer) =>
    page.route('**/product-types/*', (route) => route.fulfill(answer), { times: 1 });

  await answerOnce({ status: 500 });
  await page.goto('/orders/new');
  await expectMessage(page, /服务器内部错误.*请刷新页面，或请管理员执行数据初始化/);
  await answerOnce({ body: '<html>' });
  await button(page, '重试').click();
  await expectMessage(page, /获取产品类型失败（服务器返回的数据格式错误）重试$/);
  await button(page, '重试').click();
  await expect(page.getByRole('checkbox', { name: '门框' })).toBeVisible();

  await answerOnce({ json: { count: 0, next: null, previous: null, results: [] } });
  await page.reload();
  await expectMessage(page, '未找到产品类型数据，请联系管理员');
});
