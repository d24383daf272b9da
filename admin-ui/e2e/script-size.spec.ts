import { expect, test } from './support/fixtures';
import { heading, logIn } from './support/visit';
import { DEMO_PASSWORD } from './support/site';

/** The script that a page has loaded, as gzip gives it, whether or not it was in the cache. */
async function scriptOf(page) {
  await expect(page.getByRole('progressbar', { name: '加载中' })).toHaveCount(0);
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .map((script) => script.encodedBodySize),
  );
  const kB = sizes.reduce((sum, bytes) => sum + bytes) / 1000;
  // React alone is more, so a smaller sum has missed files.
  expect(kB).toBeGreaterThan(100);
  return { files: sizes.length, kB };
}

test('signing in and seeing the home page takes at most 330 kB of script', async ({ page }) => {
  await page.goto('/login');
  await logIn(page, 'order_clerk', DEMO_PASSWORD);
  await expect(page.getByRole('link', { name: /^FD\d/ }).first()).toBeVisible();
  expect((await scriptOf(page)).kB).toBeLessThanOrEqual(330);
});

test("an order's page and the stock queues take at most 20 files and 400 kB each", async ({
  signIn,
  api,
}) => {
  const [order] = (await api.call('admin', 'GET', 'orders/all/?status=partial_outbound')).results;
  const page = await signIn('admin', '/nowhere');
  for (const [path, title] of [
    [`/orders/${order.id}`, order.order_number],
    ['/warehouse', '生产管理'],
    ['/outbound', '出库管理'],
  ]) {
    await page.goto(path);
    await expect(heading(page, title)).toBeVisible();
    const { files, kB } = await scriptOf(page);
    expect(files, path).toBeLessThanOrEqual(20);
    expect(kB, path).toBeLessThanOrEqual(400);
  }
});
