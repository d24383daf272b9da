import { writeFileSync } from 'node:fs';
import { FileStore } from '@api/files/file-store';
import { HOUR } from '@api/platform/clock';
import { digestOf } from '@api/platform/digest';
import { expectRefusal, file, ok } from './support/client';
import { line } from './support/doors';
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
  ['导出.pdf', '\xef\xbb\xbf\r\n%PDF-1.7', 'inline', 'application/pdf'],
  ['说明.pdf', '<p>%PDF-1.7', 'attachment', 'application/octet-stream'],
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

test('the order file and the sales file may be pictures, on every route that takes them', async () => {
  const pictures = (name) => ({ order_file: file(`下料${name}`), sales_file: file(`销售${name}`) });
  const expectNames = async (name) =>
    expect(await factory.order(id)).toMatchObject({
      order_file_name: `下料${name}`,
      sales_file_name: `销售${name}`,
    });
  const { id } = ok(await factory.create(pictures('1.jpg'))).order;
  await expectNames('1.jpg');
  ok(await factory.rejectTechnical(id));
  ok(await factory.order_clerk.put(`orders/${id}/resubmit/`, pictures('2.JPEG')));
  await expectNames('2.JPEG');
  ok(await factory.amend(id, pictures('3.png')));
  await expectNames('3.png');
  ok(await factory.reviewTechnical(id));
  ok(await factory.reviewPlacement(id));
  ok(
    await factory.decideChange(
      ok(await factory.requestChange(id, pictures('4.png'))).change_request.id,
    ),
  );
  await expectNames('4.png');
  for (const [field, picture] of Object.entries(pictures('5.jpg'))) {
    ok(await factory.admin.put(`orders/${id}/files/${field}/`, { file: picture, reason: '重拍' }));
  }
  await expectNames('5.jpg');
});

test.each([
  ['网页.jpg', '<html><script>alert(1)</script>'],
  ['矢量.png', '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'],
  ['文档.jpeg', '%PDF-1.4'],
  ['苹果.jpg', '\0\0\0\x18ftypheic'],
])('%s only claims to be a picture, and is never served inline', async (name, content) => {
  const claim = file(name, content);
  const { order } = ok(await factory.create({ order_file: claim, sales_file: claim }));
  for (const link of [order.order_file, order.sales_file]) {
    expect((await download(link)).headers).toMatchObject({
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-type': 'application/octet-stream',
      'x-content-type-options': 'nosniff',
    });
  }
});

test.each([
  ['IMG_0001.HEIC', '这是 HEIC 格式的图片'],
  ['微信图片.webp', '这是 WEBP 格式的图片'],
])('%s is refused with its cause', async (name, cause) => {
  const request = () => factory.create({ order_file: file(name) });
  expectRefusal(await factory.storingNothing(request), 400, cause);
});

test('a form that may hold long doors ends at any other long field', async () => {
  const long = 'x'.repeat(300 * 1024);
  const tooMany = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`extra${n}`, '1']));
  const refused = async (request, field) =>
    expectRefusal(await factory.storingNothing(request), 400, `字段 ${field} 的内容过长`);
  // Had the form been read on, the number of its fields would be the complaint.
  await refused(() => factory.create({ remarks: long, ...tooMany }), 'remarks');
  await refused(() => factory.create({ 'extra[0]': long }), 'extra[0]');
  await refused(() => factory.create({ doors: long }).field('doors', long), 'doors');
  const fileAfter = { order_file: undefined, remarks: long };
  await refused(
    () => factory.create(fileAfter).attach('order_file', Buffer.from(long), '下料单.xlsx'),
    'remarks',
  );
  const doors = JSON.stringify([line('FM1', 1)]) + ' '.repeat(long.length);
  expect(ok(await factory.create({ order_items: undefined, doors })).order.door_count).toBe(1);
});

test('a refused request does not take away a file that another order shares', async () => {
  const shared = file('同一份.pdf');
  const { order } = ok(await factory.create({ order_file: shared }));
  expectRefusal(await factory.create({ order_file: shared, sales_file: undefined }), 400);
  expect((await download(order.order_file)).body.equals(shared.content)).toBe(true);
});

test('an upload mends a stored copy that was damaged, and is not lost to it', async () => {
  const upload = file('下料单.xlsx', 'sound');
  const { order: first } = ok(await factory.create({ order_file: upload }));
  writeFileSync(new FileStore(factory.platform.settings).pathOf(digestOf('sound')), 'spoil');
  const { order: second } = ok(await factory.create({ order_file: upload }));
  for (const { order_file } of [first, second]) {
    expect(String((await download(order_file)).body)).toBe('sound');
  }
});

test('a batch that is resubmitted while being read never shows its new version with the old file', async () => {
  const id = await factory.stocked({ door_leaf: 1 });
  const { batch } = ok(await factory.askToShip(id, { door_leaf: 1 }));
  ok(await factory.decide(batch.id, 'rejected'));
  const { read } = factory.platform.database;
  const query = read.query.bind(read);
  const reading = jest.spyOn(read, 'query').mockImplementation(async (text, values) => {
    if (String(text).includes('FROM outbound_batches')) {
      reading.mockRestore();
      ok(await factory.resubmitBatch(batch.id));
    }
    return query(text, values);
  });
  expect((await factory.order(id)).outbound_batches).toMatchObject([
    { version: 2, outbound_file_name: '出库单.pdf' },
  ]);
  expect((await factory.order(id)).outbound_batches).toMatchObject([
    { version: 3, outbound_file_name: '出库单（改）.jpg' },
  ]);
});

test('an amendment shows the before and after of a sales file that it replaces or retires', async () => {
  const id = await factory.orderAt('pending');
  const salesFileChange = async (fields) => {
    ok(await factory.amend(id, fields));
    return (await factory.events(id)).at(-1).changes.find(({ field }) => field === 'sales_file');
  };
  expect(await salesFileChange({ customer: '华庭' })).toBeUndefined();
  expect(await salesFileChange({ sales_file: file('新合同.pdf') })).toMatchObject({
    before: '销售单.pdf',
    after: '新合同.pdf',
  });
  expect(await salesFileChange({ order_type: 'engineering' })).toMatchObject({
    before: '新合同.pdf',
    after: '',
  });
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
