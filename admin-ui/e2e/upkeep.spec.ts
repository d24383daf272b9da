import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PHONE, expect, test } from './support/fixtures';
import { row, section } from './support/screen';

test('the console tells an admin, and nobody else, how backups stand', async ({ signIn, site }) => {
  const page = await signIn('admin', '/console');
  const notices = section(page, '备份与磁盘');
  await expect(notices).toContainText('还没有备份');

  await site.command('backup', site.backupDir);
  await page.reload();
  await expect(notices).toContainText('同一块磁盘');
  await expect(notices).toContainText('最近一次备份');
  await expect(notices).not.toContainText('还没有备份');

  await page.clock.setFixedTime(Date.now() + 40 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(notices).toContainText('和这台设备的时间对不上');

  const finance = await signIn('finance', '/console');
  await expect(section(finance, '快捷入口')).toBeVisible();
  await expect(section(finance, '备份与磁盘')).toHaveCount(0);
});

test('after the clock ran ahead, an admin confirms the time and work goes on', async ({
  api,
  signIn,
  site,
}) => {
  const data = new Sqlite(join(site.dataDir, 'doorflow.sqlite'));
  data.exec("INSERT INTO clock_marks (at) VALUES ('2099-01-01 00:00:00.000')").close();
  await expect(api.createOrder('时钟')).rejects.toThrow('2099-01-01');

  const page = await signIn('admin', '/console', PHONE);
  await expect(section(page, '备份与磁盘')).toContainText('暂时都不能保存');
  await page.getByRole('button', { name: '确认时间' }).click();
  await page.getByRole('button', { name: '时间正确' }).click();
  await expect(section(page, '备份与磁盘')).not.toContainText('暂时都不能保存');
  await api.createOrder('时钟');
});

test('a download that was cut short on the server says so', async ({
  api,
  signIn,
  site,
  request,
}) => {
  const order = await api.createOrder('损坏文件的项目');
  const content = await (await request.get(order.order_file)).body();
  const checksum = createHash('sha256').update(content).digest('hex');
  const stored = readdirSync(site.dataDir, { recursive: true }).find((path) =>
    path.endsWith(checksum),
  );
  const path = join(site.dataDir, stored);
  const whole = readFileSync(path);
  const page = await signIn('salesman', `/orders/${order.id}?tab=files`);
  writeFileSync(path, whole.subarray(0, 10));
  try {
    await page.locator(`a[download="${order.order_file_name}"]`).first().click();
    await expect(page.getByText('服务器上的该文件已损坏')).toBeVisible();
  } finally {
    writeFileSync(path, whole);
  }
});

test('an admin finds a failed sign-in in the account record', async ({ signIn, request }) => {
  await request.post('/api/users/login/', { data: { username: 'salesman', password: 'a guess' } });
  const page = await signIn('admin', '/admin/account-events', PHONE);
  await page.getByRole('searchbox').fill('孙浩');
  // As lists, since other people's rows match too until the search has been sent.
  await expect(row(page, '登录失败')).toHaveText([/孙浩.*密码错误/]);
  await expect(row(page, '创建用户')).toHaveText([/孙浩.*服务器命令/]);
});
