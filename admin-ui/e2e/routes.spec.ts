import { expect, PHONE, test } from './support/fixtures';
import { button, expectMessage, field } from './support/screen';
import { DEMO_PASSWORD } from './support/site';
import { expectNoOverflow, expectSound } from './support/soundness';
import { heading, logIn, menuLinks, visit } from './support/visit';

/** Each guarded route's heading, and the roles that the refusal names. */
const GUARDED = {
  '/orders/new': ['创建订单', '管理员、下单员'],
  '/outbound': ['出库管理', '管理员、下单员'],
  '/admin/orders/review': ['技术审核', '管理员、技术员'],
  '/production': ['技术下单', '管理员、技术员'],
  '/technician': ['技术下单', '管理员、技术员'],
  '/warehouse': ['生产管理', '管理员、生产管理员'],
  '/inbound': ['生产管理', '管理员、生产管理员'],
  '/admin/outbound-approval': ['出库审批', '管理员、财务部'],
  '/admin': ['管理面板', '管理员、审核员'],
  '/console': ['管理面板', '管理员、审核员、技术员、财务部'],
  '/admin/orders/admin-review': ['下单审核', '管理员'],
  '/admin/users': ['用户管理', '管理员'],
  '/admin/roles': ['角色管理', '管理员'],
  '/admin/company': ['公司信息', '管理员'],
  '/admin/product-types': ['产品类型', '管理员'],
  '/admin/stages': ['车间工序', '管理员'],
  '/workshop': ['车间进度', '管理员、生产管理员、车间跟单员'],
  '/admin/robots': ['群机器人', '管理员'],
  '/admin/import': ['导入订单', '管理员'],
  '/reports': ['收发存', '管理员、生产管理员、财务部'],
};

/** A role with no powers tries every door; each of the others tries the one next to its own. */
const ROLES = {
  order_clerk: { label: '下单员', own: ['/orders/new', '/outbound'], refused: ['/warehouse'] },
  technician: {
    label: '技术员',
    own: ['/admin/orders/review', '/production', '/console', '/technician'],
    refused: ['/admin/orders/admin-review'],
  },
  warehouse_clerk: {
    label: '生产管理员',
    own: ['/warehouse', '/inbound', '/reports', '/workshop'],
    refused: ['/outbound'],
  },
  finance: {
    label: '财务部',
    own: ['/admin/outbound-approval', '/console', '/reports'],
    refused: ['/admin'],
  },
  reviewer: { label: '审核员', own: ['/admin', '/console'], refused: ['/admin/orders/review'] },
  workshop_tracker: { label: '车间跟单员', own: ['/workshop'], refused: ['/reports'] },
  salesman: { label: '销售员', own: [], refused: Object.keys(GUARDED) },
};

for (const [role, { label, own, refused }] of Object.entries(ROLES)) {
  test(`${role} enters its own routes, is refused others, and sees no link to them`, async ({
    signIn,
  }) => {
    const page = await signIn(role, '/dashboard');
    const others = Object.keys(GUARDED).filter((path) => !own.includes(path));
    const linksToRefusals = page.locator(others.map((path) => `a[href="${path}"]`).join());
    await expect(heading(page, '首页')).toBeVisible();
    await expect(linksToRefusals).toHaveCount(0);

    // Two routes in a row may look alike, so the 404 page goes between them.
    const open = async (path) => {
      await visit(page, '/nowhere');
      await expect(heading(page, '页面未找到')).toBeVisible();
      await visit(page, path);
    };
    for (const path of own) {
      await open(path);
      await expect(heading(page, GUARDED[path][0])).toBeVisible();
      await expect(linksToRefusals).toHaveCount(0);
    }
    for (const path of refused) {
      await open(path);
      await expect(
        page.getByText(`需要的角色：${GUARDED[path][1]}`, { exact: true }),
      ).toBeVisible();
      await expect(page.getByText(`您的角色：${label}`, { exact: true })).toBeVisible();
    }
  });
}

test('every page is sound for an admin, and fits a phone', async ({ signIn, api }) => {
  test.slow();
  const first = async (status) =>
    (await api.call('admin', 'GET', `orders/all/?status=${status}`)).results[0];
  const shipping = await first('partial_outbound');
  const rejected = await first('technically_rejected');
  const aliases = ['/technician', '/inbound', '/admin'];
  const pages = [
    ['/dashboard', '首页'],
    ['/orders?filter={"status":"technically_rejected"}', '订单列表'],
    [`/orders/${shipping.id}`, shipping.order_number],
    [`/orders/${rejected.id}/edit`, '重新提交订单'],
    ['/outbound-batches/print?ids=1,2', '装车单和送货单'],
    ['/customers', '客户'],
    [`/customers/${shipping.customer_id}/show`, shipping.customer],
    ['/reports/receipts', '收款流水'],
    ['/profile', '个人资料'],
    ['/settings', '设置'],
    ...Object.entries(GUARDED)
      .filter(([path]) => !aliases.includes(path))
      .map(([path, [title]]) => [path, title]),
  ];

  const desktop = await signIn('admin', '/nowhere');
  await expect(menuLinks(desktop).first()).toBeVisible();
  const phone = await signIn('admin', '/nowhere', PHONE);
  for (const [path, title] of pages) {
    for (const page of [desktop, phone]) {
      await visit(page, path);
      await expect(heading(page, title)).toBeVisible();
    }
    await expectSound(desktop);
    await expect(phone.getByRole('progressbar', { name: '加载中' })).toHaveCount(0);
    await expectNoOverflow(phone);
  }
});

test('a role with no powers reads orders, and is told why it can do no more', async ({
  signIn,
  api,
}) => {
  const { results } = await api.call('admin', 'GET', 'orders/all/?status=technically_rejected');
  const page = await signIn('salesman', `/orders/${results[0].id}`);
  await expect(heading(page, results[0].order_number)).toBeVisible();
  await expect(menuLinks(page)).toHaveText([/首页/, /我的订单/, /客户/]);
  await visit(page, `/orders/${results[0].id}/edit`);
  await expectMessage(page, '只有创建人');
  await visit(page, '/admin/users');
  await expect(page.getByText('您没有管理员权限')).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: '返回首页' }).click();
  await expect(page.getByRole('heading', { name: '全厂订单' })).toBeVisible();
  await expect(page.getByRole('link', { name: '创建订单' })).toHaveCount(0);
});

test('a visitor sees the public pages, and signs in to the page that they wanted', async ({
  page,
}) => {
  await page.goto('/nowhere');
  await expect(heading(page, '页面未找到')).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: '返回首页' }).click();
  await expect(page.getByText('仅供公司内部员工使用')).toBeVisible();
  await expectSound(page);

  await visit(page, '/warehouse?tab=in-production');
  await expect(page).toHaveURL('/login');
  await logIn(page, '　', ' ');
  await expectMessage(page, '请输入用户名和密码');
  await logIn(page, 'warehouse_clerk', 'not the password');
  await expectMessage(page, '用户名或密码');
  await expectSound(page);
  await field(page, '密码').fill(DEMO_PASSWORD);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, '登录').click();
  await expect(page).toHaveURL('/warehouse?tab=in-production');

  await visit(page, '/login');
  await expect(page).toHaveURL('/dashboard');
  await page.getByRole('button', { name: '用户菜单' }).click();
  await expectSound(page);
  await page.getByRole('menuitem', { name: '退出登录' }).click();
  await expect(page).toHaveURL('/login');
});
