import { mkdirSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { hasPoppler, printOut } from './support/paper';
import { button, field } from './support/screen';
import { expectSound } from './support/soundness';
import { heading } from './support/visit';

const ADDRESS = 'http://192.168.1.8:3000';

test.describe.configure({ mode: 'serial' });

test('the demo has no checklist, and an empty site opens with one', async ({ signIn, site }) => {
  const demo = await signIn('admin', '/admin');
  await expect(heading(demo, '管理面板')).toBeVisible();
  await expect(demo.getByText('上线准备')).toHaveCount(0);
  await demo.goto('about:blank');
  await site.close();
  mkdirSync(site.dataDir);
  await site.start();

  const page = await signIn('admin', '/admin');
  const checklist = page.getByRole('region', { name: '上线准备' });
  await expect(checklist.getByRole('img', { name: '未完成' })).toHaveCount(5);
  await expect(page.getByText('用户总数')).toHaveCount(0);
  await expectSound(page);

  await checklist.getByRole('link', { name: '填写公司信息' }).click();
  await expect(field(page, '公司名称')).toBeFocused();
  await page.keyboard.type('永安门业');
  await page.keyboard.press('Enter');
  await expect(checklist.getByRole('img', { name: '已完成' })).toHaveCount(1);

  await button(page, '不再显示').click();
  await expect(page.getByText('用户总数')).toBeVisible();
  await button(page, '上线准备').click();
  await expect(checklist).toContainText('永安门业');
});

test('slips print ten to a page, and never with an address that staff cannot open', async ({
  signIn,
  api,
}) => {
  test.skip(!hasPoppler, 'Needs pdftoppm, from poppler-utils');
  const users = Array.from({ length: 11 }, (_, at) => ({
    username: `staff${at}`,
    full_name: `员工${at}`,
    roles: ['salesman'],
  }));
  await api.call('admin', 'POST', 'orders/import/', { users });
  const page = await signIn('admin', '/admin/users');
  await button(page, '补打登录条').click();
  await button(page, '生成新密码').click();
  await expect(page.getByText('员工打不开 http://127.0.0.1')).toBeVisible();
  await expect(button(page, '打印登录条')).toHaveCount(0);
  const blank = await printOut(page, test.info().outputPath('blank.pdf'));
  expect(blank.pages.join()).not.toContain('127.0.0.1');

  await field(page, '员工访问地址').fill(ADDRESS);
  await button(page, '保存地址').click();
  await expect(button(page, '打印登录条')).toBeVisible();
  const slips = page.getByRole('list', { name: '登录条' });
  const password = await slips.getByLabel('初始密码').last().innerText();
  const { size, pages } = await printOut(page, test.info().outputPath('slips.pdf'));
  expect([size, pages.length]).toEqual(['A4', 2]);
  for (const text of ['员工10', '永安门业', 'staff10', password, ADDRESS]) {
    expect(pages[1]).toContain(text);
  }
  expect(pages.join()).not.toContain('用户管理');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(password);
  expect((await api.login('staff10', password)).user.must_change_password).toBe(true);

  // A reader finds one code at a time.
  await button(page, '完成').click();
  await page.reload();
  await button(page, '补打登录条').click();
  const boxes = page.getByRole('dialog').getByRole('checkbox');
  await expect(boxes).toHaveCount(10);
  for (const box of (await boxes.all()).slice(1)) await box.uncheck();
  await button(page, '生成新密码').click();
  await expect(button(page, '打印登录条')).toBeVisible();
  expect((await printOut(page, test.info().outputPath('one.pdf'))).code).toBe(ADDRESS);
});
