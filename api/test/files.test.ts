import { HOUR } from '../src/platform/clock';
import { expectRefusal, file, ok } from './support/client';
import { useFactory } from './support/factory';
import { orderFields } from './support/staff';

const factory = useFactory();
const download = (url) => factory.anonymous.download(url);

test('a file downloads with the name and bytes that it was uploaded with', async () => {
  const upload = file('3号楼下料单（改）.XLSX', Buffer.from([0x50, 0x4b, 0, 0xff, 0x0d, 0x0a]));
  const { order } = ok(await factory.create({ order_file: upload }));
  expect(order.order_file_name).toBe(upload.name);
  const { body, headers } = await download(order.order_file);
  expect(body.equals(upload.content)).toBe(true);
  expect(decodeURIComponent(headers['content-disposition'])).toMatch(
    /^attachment;.*UTF-8''3号楼下料单（改）\.XLSX$/,
  );
  expect(headers['x-content-type-options']).toBe('nosniff');
});

test.each([
  ['单.pdf', '%PDF-1.4', 'inline', 'application/pdf'],
  ['照片.JPG', '\xff\xd8\xff\xe0', 'inline', 'image/jpeg'],
  ['照片.jpg', '\x89PNG\r\n\x1a\n', 'inline', 'image/png'],
  ['网页.pdf', '<script>alert(1)</script>', 'attachment', 'application/octet-stream'],
  ['网页.xls', '<html><table>', 'attachment', 'application/octet-stream'],
  ['100% #1?.doc', '%PDF-1.4', 'attachment', 'application/octet-stream'],
])('%s that starts %j is served %s', async (name, start, disposition, type) => {
  const id = await factory.stocked({ door_leaf: 1 });
  const { batch } = ok(
    await factory.askToShip(
      id,
      { door_leaf: 1 },
      { outbound_file: file(name, Buffer.from(start, 'latin1')) },
    ),
  );
  const { headers } = await download(batch.outbound_file);
  expect([headers['content-disposition'].split(';')[0], headers['content-type']]).toEqual([
    disposition,
    type,
  ]);
  expect(
    (await download(`${batch.outbound_file}&download=1`)).headers['content-disposition'],
  ).toMatch(/^attachment/);
});

test('a refused request does not take away a file that another order shares', async () => {
  const shared = file('同一份.pdf');
  const { order } = ok(await factory.create({ order_file: shared }));
  expectRefusal(await factory.create({ order_file: shared, sales_file: undefined }), 400);
  expect((await download(order.order_file)).body.equals(shared.content)).toBe(true);
});

test('an altered link is refused', async () => {
  const { order } = ok(await factory.create());
  for (const url of [
    order.order_file.split('?')[0],
    order.order_file.replace(/exp=\d/, 'exp=9'),
    order.order_file.replace(/sig=.*/, 'sig=签名'),
    `${order.sales_file.split('?')[0]}?${order.order_file.split('?')[1]}`,
  ]) {
    expectRefusal(await factory.anonymous.get(encodeURI(decodeURI(url))), 403, '链接已失效');
  }
});

test('a link ends with the sign-in that it was made for', async () => {
  const clerk = await factory.hire(['order_clerk']);
  const { order } = ok(await clerk.post('orders/new/', orderFields()));
  expect((await download(order.order_file)).status).toBe(200);
  ok(await clerk.post('users/logout/'));
  expect((await download(order.order_file)).status).toBe(403);
});

test('a link works for one to two hours', async () => {
  const { order } = ok(await factory.create());
  factory.clock.advance(HOUR - 60_000);
  expect((await download(order.order_file)).status).toBe(200);
  factory.clock.advance(HOUR + 60_000);
  expect((await download(order.order_file)).status).toBe(403);
});
