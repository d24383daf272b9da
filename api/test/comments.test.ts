import { expectRefusal, file, ok } from './support/client';
import { useRobotFactory } from './support/robots';

const factory = useRobotFactory();
const ONE = { door_frame: 1 };
const asks = async (person, id) => (await factory.ordersAwaiting(person, 'reply')).includes(id);
const dismiss = (id, person) => person.post(`orders/${id}/dismiss-mention/`);
const filesNamed = (...names) => names.map((name, index) => file(name, `file ${index}`));

test('a comment is a timeline entry that keeps its text, mentions and files in the order sent', async () => {
  const { salesman, technician, finance } = factory;
  const id = await factory.orderAt('pending');
  const files = filesNamed('门洞.JPG', '门洞.JPG', '节点图.dwg', '合同.pdf', '图纸.zip');
  const text = '<b>第一行</b>\n第二行 😀';
  const response = await factory.comment(id, salesman, [technician, finance, technician], {
    text,
    files,
  });
  expect(response.status).toBe(201);
  ok(await factory.comment(id, finance, [], { text: '', files: filesNamed('回单.png') }));

  const [comment, photo] = (await factory.events(id)).slice(-2);
  expect(comment).toMatchObject({
    type: 'commented',
    actor: { username: 'salesman' },
    notes: text,
    mentions: [{ username: 'technician' }, { username: 'finance' }],
    files: files.map(({ name }) => ({ name, superseded: false })),
  });
  expect(photo).toMatchObject({ notes: '', files: [{ name: '回单.png' }] });
  for (const [index, { url }] of comment.files.entries()) {
    expect((await salesman.download(url)).body).toEqual(files[index].content);
  }
});

test('a form may name one person plainly, or repeat the field', async () => {
  const id = await factory.orderAt('pending');
  const ids = [factory.finance.user.id, factory.reviewer.user.id];
  for (const mentioned of [ids.slice(0, 1), ids]) {
    const form = factory.salesman.post(`orders/${id}/comments/`);
    ok(await form.field('text', '在吗').field('mention_ids', mentioned));
    expect((await factory.events(id)).at(-1).mentions.map((one) => one.id)).toEqual(mentioned);
  }
});

test('a bad comment names its fault and stores nothing', async () => {
  const { salesman, admin } = factory;
  const id = await factory.orderAt('pending');
  const gone = await factory.hire(['technician']);
  ok(await admin.put(`users/admin/users/${gone.user.id}/`, { is_active: false }));
  const faults = [
    [{ text: ' \n' }, '请填写留言'],
    [{ text: '门'.repeat(2001) }, '2000'],
    [{ mention_ids: [gone.user.id], files: filesNamed('a.pdf') }, '已停用'],
    [{ mention_ids: [999_999] }, '不存在'],
    [{ mention_ids: ['王丽'] }, '无效'],
    [{ files: filesNamed(...'abcdef'.split('').map((name) => `${name}.pdf`)) }, '最多带5个'],
    [{ files: filesNamed('a.pdf', '病毒.exe') }, '类型不支持'],
    [{ files: [file('a.pdf'), file('空.pdf', '')] }, '空文件'],
  ] as const;
  for (const [fields, sentence] of faults) {
    const send = () => factory.comment(id, salesman, [], fields);
    expectRefusal(await factory.storingNothing(send), 400, sentence);
  }
  ok(await factory.comment(id, salesman, [], { text: '门'.repeat(2000) }));
  const colleagues = (await salesman.read('users/colleagues/')).results;
  expect(colleagues.map(({ id }) => id)).not.toContain(gone.user.id);
  expect(colleagues[0]).not.toHaveProperty('phone');
});

test('a comment under an open dialog makes neither the order nor a batch stale', async () => {
  const id = await factory.orderAt('pending');
  const seen = await factory.order(id);
  ok(await factory.comment(id, factory.order_clerk, [factory.technician]));
  expect(await factory.order(id)).toMatchObject({
    version: seen.version,
    updated_at: seen.updated_at,
  });
  ok(await factory.reviewTechnical(id, { version: seen.version }));

  const { batch } = ok(await factory.askToShip(await factory.stocked(ONE), ONE));
  ok(await factory.comment(batch.order_id, factory.salesman));
  ok(await factory.decide(batch.id, 'approved', { version: batch.version }));
});

test('sent again after a lost answer, a comment is stored once', async () => {
  const id = await factory.orderAt('pending');
  const send = (files) =>
    factory.comment(id, factory.salesman, [], { files }).set('Idempotency-Key', 'one-comment');
  const files = filesNamed('a.jpg', 'b.jpg');
  (await Promise.all([send(files), send(files)])).forEach(ok);
  expectRefusal(await send([file('a.jpg', 'another'), files[1]]), 409);
  expect((await factory.events(id)).filter(({ type }) => type === 'commented')).toHaveLength(1);
});

test('a mention is that person’s to-do alone, until they comment or dismiss it', async () => {
  const { technician, salesman, finance, admin } = factory;
  const otherAdmin = await factory.hire(['admin']);
  const id = await factory.orderAt('pending');
  const everyone = [technician, salesman, finance, admin, otherAdmin];
  const asked = async () => Promise.all(everyone.map((person) => asks(person, id)));
  expect(await asked()).toEqual([false, false, false, false, false]);

  ok(await factory.comment(id, technician, [technician, salesman, finance, admin]));
  const { order } = ok(await factory.comment(id, technician, [salesman]));
  expect(order.open_mentions.map(({ user }) => user.username)).toEqual([
    'salesman',
    'finance',
    'admin',
  ]);
  expect(await asked()).toEqual([false, true, true, true, false]);
  const { groups } = await salesman.read('todos/');
  expect(groups).toMatchObject([{ kind: 'reply' }]);
  expect(groups[0].items.filter(({ order_id }) => order_id === id)).toHaveLength(1);

  ok(await factory.comment(id, salesman, [technician]));
  ok(await dismiss(id, finance));
  ok(await dismiss(id, finance));
  expect(await asked()).toEqual([true, false, false, true, false]);
  expect((await factory.order(id)).version).toBe(order.version);
});

test('an order that is over stays in to-dos while a mention is open, unless it is deleted', async () => {
  const { workshop_tracker: tracker, salesman, admin } = factory;
  const cancelled = await factory.orderAt('pending');
  ok(await factory.comment(cancelled, salesman, [tracker]));
  ok(await factory.cancel(cancelled));
  const closed = await factory.stocked(ONE);
  await factory.ship(closed, ONE);
  ok(await factory.closeOrder(closed));
  ok(await factory.comment(closed, salesman, [tracker]));
  expect(await factory.ordersAwaiting(tracker, 'reply')).toEqual([closed, cancelled]);
  expect((await tracker.read('todos/')).total).toBe(2);

  ok(await factory.comment(closed, tracker));
  ok(await dismiss(closed, salesman));
  ok(await admin.delete(`orders/${cancelled}/delete/`));
  expect((await tracker.read('todos/')).total).toBe(0);
  expectRefusal(await factory.comment(cancelled, salesman), 404);
  const { read } = factory.platform.database;
  expect(await read.query('SELECT id FROM orders WHERE lingering = 1')).toEqual([]);
});

test('a robot announces only the comments that mention somebody', async () => {
  const id = await factory.orderAt('pending');
  const group = await factory.addRobot('wecom', { events: ['commented'] });
  ok(await factory.comment(id, factory.technician));
  ok(
    await factory.comment(id, factory.technician, [factory.order_clerk], {
      text: '@所有人 对开吗',
    }),
  );
  await factory.sendAll(group);
  expect(group.messages.map((text) => text.split('\n').slice(3))).toEqual([
    ['请回复：order_clerk', '说明：＠所有人 对开吗', `${factory.url}/orders/${id}?tab=history`],
  ]);
});
