import { join } from 'node:path';
import fc from 'fast-check';
import { checkEverything } from '@api/integrity/check';
import { buildIndex, reindexInTurns } from '@api/order-core/search/search-index';
import { Client, ok } from './support/client';
import { useFactory } from './support/factory';
import { doorflow, newSite, serve } from './support/processes';
import { ADMIN_PASSWORD } from './support/site';
import { soak } from './support/soak';
import { execute } from './support/stored';

const factory = useFactory();
const SEED = Number(process.env.TEST_SEED ?? 1);

async function found(q, filter = {}, client = factory.admin) {
  const orders = await client.list('orders', { filter: { q, ...filter } }).then(ok);
  return orders.map(({ id }) => id).sort((a, b) => a - b);
}

const create = async (fields) => ok(await factory.create(fields)).order;

async function problems() {
  const all = [];
  await checkEverything(factory.platform, (problem) => all.push(problem));
  return all;
}

const countOf = async (table) =>
  (await factory.platform.database.read.query(`SELECT id FROM ${table}`)).length;

test('words, initials, dates, marks and batch numbers find an order', async () => {
  const id = await factory.orderAt('in_production', undefined, {
    project_name: '滨江 花园\u200b３号楼',
    customer: '重庆长沙置业',
    due_date: '2031-07-09',
    order_items: undefined,
    doors: [{ mark: 'FM特1021', quantity: 5, product_type_names: ['door_frame'] }],
  });
  const other = (await create({ project_name: '滨江大厦', remarks: '100%_' })).id;
  ok(await factory.receive(id, { door_frame: 2 }, { batch_number: 'RK 7788' }));
  ok(await factory.receive(id, { door_frame: 1 }, { batch_number: 'RK-0000' }));
  const { order_number } = await factory.order(id);

  const searches = ['3号楼 滨江', '江花', '园3', '楼', 'BJHY', 'cqcs', '2031/07/09', '2031-07-09'];
  for (const q of [...searches, 'ｆｍ特10', 'rk7788', order_number, '滨江\u3000花园 order_clerk']) {
    expect([q, await found(q)]).toEqual([q, [id]]);
  }
  expect(await found('滨江')).toEqual([id, other]);
  expect(await found('%_')).toEqual([other]);
  for (const q of ['滨江 没有', '"x*', '+-@(']) expect(await found(q)).toEqual([]);
  expect(await found('重庆', { search_type: 'project_name' })).toEqual([]);
  expect(await found('ORDER clerk', { search_type: 'user' })).toEqual([id, other]);
  expect(await found('3号楼 滨江', { match: 'words' })).toEqual([id]);
  expect(await rowsOf('orders/all/', { q: '3号楼 滨江', match: 'words' })).toMatchObject([{ id }]);

  const words = { q: 'bjhy 7788' };
  for (const report of ['stock-ledger', 'stock-on-hand']) {
    const { results } = ok(await factory.admin.get(`reports/${report}/`).query(words));
    expect(results).toMatchObject([{ order_id: id }]);
  }
  const { results } = ok(
    await factory.admin.get('orders/suggestions/').query({ ...words, q: 'bjds' }),
  );
  expect(results).toMatchObject([{ value: '滨江大厦' }]);
});

const idsIn = async (resource, filter) =>
  ok(await factory.admin.list(resource, { filter })).map(({ id }) => id);
const rowsOf = async (route, query) => ok(await factory.admin.get(route).query(query)).results;

/** Which of the lists that show an order's shipment find it by this text. */
async function listsFinding({ id, order_id }, q) {
  const words = { q };
  const reports = ['labels', 'decision-log', 'stock-ledger', 'stock-movements', 'stock-on-hand'];
  const lists = [
    ...((await found(q)).includes(order_id) ? ['orders'] : []),
    ...((await idsIn('outbound-batches', words)).includes(id) ? ['batches'] : []),
  ];
  for (const report of reports) {
    const rows = await rowsOf(`reports/${report}/`, words);
    if (rows.some((row) => row.order_id === order_id)) lists.push(report);
  }
  return [q, lists];
}
const EVERY_LIST = [
  'orders',
  'batches',
  'labels',
  'decision-log',
  'stock-ledger',
  'stock-movements',
  'stock-on-hand',
];

async function shipment(orderFields, batchFields) {
  const id = await factory.orderAt('in_production', { door_frame: 9 }, orderFields);
  ok(await factory.receive(id, { door_frame: 9 }));
  const { batch } = ok(await factory.askToShip(id, { door_frame: 2 }, batchFields));
  ok(await factory.decide(batch.id));
  return batch;
}

test.each([
  ['曾记五金', 'zjwj', 'cjwj'],
  ['单县人民医院', 'sxrmyy', 'dxrm'],
  ['闵行体育馆', 'mhtyg', 'mxtyg'],
  ['曾家闵行单县', 'zjmhsx', 'cjmhdx'],
])('every reading of %s is found, as a project and as a customer', async (name, ...searches) => {
  const project = await create({ project_name: name });
  const { id, customer_id } = await create({ customer: name });
  for (const q of searches) {
    expect([q, await found(q)]).toEqual([q, [project.id, id]]);
    expect(await idsIn('customers', { q })).toEqual([customer_id]);
    expect(await rowsOf('orders/suggestions/', { q })).toMatchObject([{ value: name }]);
  }
});

test('the longest name, all of characters with two readings, is stored and found', async () => {
  const name = '曾记单县'.repeat(50);
  const { id } = await create({ project_name: name, customer: name });
  for (const q of ['曾记单县曾', 'zjdx']) expect(await found(q)).toEqual([id]);
});

test('the customers, the order form and the balances find a customer as the order list does', async () => {
  const order = await create({ customer: '滨江建设（ＢＣ区）', contact: '鲁工 １３７００１１' });
  const id = order.customer_id;
  ok(await factory.finance.put(`orders/${order.id}/amount/`, { amount: '100' }));
  const suggested = async (name) =>
    ok(await factory.order_clerk.get('customers/lookup/').query({ name })).suggestions.map(
      (one) => one.id,
    );
  for (const q of ['bjjs', 'ＢＪＪＳ', '建设 滨江', '(bc区)', '鲁工1370011']) {
    const balances = await rowsOf('reports/balances/', { q });
    expect([q, await found(q), await idsIn('customers', { q }), balances]).toMatchObject([
      q,
      [order.id],
      [id],
      [{ customer_id: id }],
    ]);
    // The form offers names, so a contact does not count there.
    expect(await suggested(q)).toEqual(q.startsWith('鲁工') ? [] : [id]);
  }
  expect(await idsIn('customers', { q: 'bjjs 没有' })).toEqual([]);
});

test('every list finds a shipment by the same words, however they were stored', async () => {
  const batch = await shipment(
    { project_name: '云栖小镇', contact: '王师傅（１３９００２２）', due_date: '2032-01-02' },
    {
      batch_number: 'ＣＫ\u200b－９９',
      vehicle: '苏Ａ１２３４５　赵师傅（１３８）',
      ranges: [{ first: 'YQ0001', last: 'YQ0002' }],
    },
  );
  ok(await factory.amend(batch.order_id, { contact: '新联系人' }));
  const dates = [
    '2032/01/02',
    '2032-01-02',
    '2032/1/2',
    '2032.1.2',
    '２０３２年１月２日',
    '2032-1',
  ];
  for (const q of [
    '苏A12345',
    '苏ａ12345 yqxz',
    '赵师傅(138)',
    '王师傅（139',
    'ck-99',
    'yq0002',
    ...dates,
  ])
    expect(await listsFinding(batch, q)).toEqual([q, EVERY_LIST]);
  for (const q of ['苏A12346', '2032/1/20', '2032-11', 'yq0003'])
    expect(await listsFinding(batch, q)).toEqual([q, []]);

  const other = ok(await factory.askToShip(batch.order_id, { door_frame: 1 })).batch;
  for (const q of ['苏A12345', 'yq0002'])
    expect(await idsIn('outbound-batches', { q })).toEqual([batch.id]);
  expect(await idsIn('outbound-batches', { q: 'yqxz', match: 'words' })).toEqual([
    other.id,
    batch.id,
  ]);
});

test('the day that an order was made is found in any spelling, and so is a date inside a text', async () => {
  const { id, order_number } = await create({ remarks: '2033-4-5 前送样' });
  const [, year, month, day] = /(\d{4})(\d\d)(\d\d)/.exec(order_number);
  const madeToday = await found(`${year}/${month}/${day}`);
  expect(madeToday).toContain(id);
  for (const q of [`${year}-${month}-${day}`, `${year}/${Number(month)}/${Number(day)}`])
    expect(await found(q)).toEqual(madeToday);
  expect(await found('2033-4-5')).toEqual([id]);
});

test('a rejection is found by the number that its batch had then', async () => {
  const id = await factory.stocked({ door_frame: 2 });
  const { batch } = ok(
    await factory.askToShip(id, { door_frame: 2 }, { batch_number: 'ＯＬＤ ７' }),
  );
  ok(await factory.decide(batch.id, 'rejected'));
  ok(await factory.resubmitBatch(batch.id, { batch_number: 'NEW 7' }));
  ok(await factory.decide(batch.id));
  const decisions = async (q) =>
    (await rowsOf('reports/decision-log/', { q })).map((row) => row.approval_status);
  expect(await decisions('old7')).toEqual(['rejected']);
  expect(await decisions('new7')).toEqual(['approved', 'rejected']);
});

test('any name that a customer has had finds all its orders, in every list', async () => {
  const labelled = (code) => ({ ranges: [{ first: code, last: code }] });
  const first = await shipment({ customer: '旭日门窗' }, labelled('XR01'));
  const second = await shipment({ customer: '朗月装饰' }, labelled('XR02'));
  const [kept, merged] = [first, second].map((batch) => batch.order.customer_id);
  ok(await factory.admin.put(`resources/customers/${kept}`, { name: '东升实业' }));
  ok(await factory.admin.post(`customers/${merged}/merge/`, { into_id: kept }));
  const third = await shipment({ customer: '东升实业' }, labelled('XR03'));
  for (const q of ['旭日', 'lyzs', '东升 朗月']) {
    for (const batch of [first, second, third])
      expect(await listsFinding(batch, q)).toEqual([q, EVERY_LIST]);
    expect(await idsIn('customers', { q })).toEqual([kept]);
  }
  expect(await found('旭日', { search_type: 'project_name' })).toEqual([]);

  ok(await factory.amend(third.order_id, { customer: '别的客户' }));
  expect(await found('旭日')).toEqual([first.order_id, second.order_id]);
  expect(await problems()).toEqual([]);
});

test("the admin's lists take words and initials too", async () => {
  const { admin } = factory;
  const add = async (resource, fields) => ok(await admin.post(`resources/${resource}`, fields)).id;
  const user = await add('users', {
    username: 'keeper9',
    password: 'a long enough one',
    full_name: '曾 小贤',
    department: '二号库',
    role_ids: factory.salesman.user.role_ids,
  });
  const role = await add('roles', { display_name: '夜班 Ａ组', capabilities: [] });
  const type = await add('product-types', { display_name: '防火窗（Ｂ类）' });
  for (const [resource, id, searches] of [
    ['users', user, ['曾小贤', 'zxx', '二号库 ＫＥＥＰＥＲ9']],
    ['roles', role, ['夜班a组', 'ybaz']],
    ['product-types', type, ['(b类) 防火', 'fhc']],
  ]) {
    for (const q of searches) expect([q, await idsIn(resource, { q })]).toEqual([q, [id]]);
  }
  const events = ok(await admin.list('account-events', { filter: { q: 'zxx 小贤' } }));
  expect(events).toMatchObject([{ user: { id: user } }]);
});

test('names sort by pinyin', async () => {
  const names = ['安居苑', '长江路', '重庆路', '西安路', '厦门路', '先锋村', '中山路'];
  const id = [];
  for (const name of names.toSorted())
    id.push((await create({ project_name: name, ordered_by: name })).id);
  for (const field of ['project_name', 'ordered_by']) {
    const rows = ok(await factory.admin.list('orders', { filter: { id }, sort: [field, 'DESC'] }));
    expect(rows.map((order) => order[field])).toEqual(names.toReversed());
  }
  for (const display_name of ['中', '安'])
    ok(await factory.admin.post('resources/product-types', { display_name }));
  const types = ok(await factory.admin.list('product-types', { sort: ['display_name', 'ASC'] }));
  expect([types[0].display_name, types.at(-1).display_name]).toEqual(['安', '中']);
});

test('check finds a wrong index, and building it again mends it, from where it stopped or afresh', async () => {
  const { database } = factory.platform;
  const { id, customer_id } = await create({
    project_name: '最后一个项目',
    customer: '最后的客户',
  });
  await database.write((transaction) =>
    transaction.query('DELETE FROM search_texts WHERE order_id >= ?', [id - 1]),
  );
  await database.write((transaction) =>
    transaction.query('DELETE FROM search_customers WHERE customer_id = ?', [customer_id]),
  );
  expect(await problems()).toEqual([
    expect.stringContaining('wrong for 1 of the customers'),
    expect.stringContaining('wrong for 2 of the orders'),
  ]);
  const progress = [];
  await buildIndex(database, (line) => progress.push(line));
  const customers = await countOf('customers');
  expect(progress).toEqual([
    `Indexing customers for search: ${customers - 1} of ${customers}`,
    `Indexing orders for search: ${id - 2} of ${id}`,
  ]);
  expect(await problems()).toEqual([]);

  await database.write((transaction) =>
    transaction.query("UPDATE search_texts SET details = '' WHERE order_id = ?", [id]),
  );
  expect(await problems()).toHaveLength(1);
  await doorflow(factory.site, 'reindex');
  expect(await found('最后一个')).toEqual([id]);
  expect(await problems()).toEqual([]);
});

test('reindexing hides no order meanwhile, mends lost tokens, and stores none twice', async () => {
  const { database } = factory.platform;
  const ids = [];
  for (let count = 0; count < 25; count++) ids.push((await create({ project_name: '重建' })).id);
  const key = database.engine === 'mysql' ? 'order_id' : 'rowid';

  // Between any two turns, which is also where it can be cut off, orders on both sides are edited.
  const edited = [ids[0], ids.at(-1)];
  const turns = reindexInTurns(database);
  for (let turn = 0; !(await turns.next()).done; turn++) {
    for (const id of edited) ok(await factory.amend(id, { remarks: `第${turn}轮修改` }));
    expect(await found(`第${turn}轮修改`)).toEqual(edited);
    expect(await found('重建')).toEqual(ids);
  }
  expect(await problems()).toEqual([]);

  await database.write((transaction) =>
    transaction.query(`DELETE FROM search_tokens WHERE ${key} = ${ids[1]}`),
  );
  expect(await found('重建')).not.toContain(ids[1]);
  const countTokenRows = async () =>
    (await database.read.query(`SELECT ${key} FROM search_tokens`)).length;
  const before = await countTokenRows();
  await doorflow(factory.site, 'reindex');
  expect(await found('重建')).toEqual(ids);
  expect(await countTokenRows()).toBe(before + 1);
});

// Few letters, so that words recur; no Latin ones, which pinyin initials and usernames would match.
const LETTERS = [...'甲乙丙丁𠮷ΩωЖ〇＃#', ' ', '\u200b'];
const text = fc
  .string({ unit: fc.constantFrom(...LETTERS), maxLength: 12 })
  .map((some) => `戊${some}`);
const pick = fc.nat();
const command = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('create'), text, customer: text }) },
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constantFrom('amend', 'rename', 'merge'), text, pick }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('delete'), pick }) },
);

const plain = (some) =>
  some
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ \u200b]/g, '');

test('an indexed search equals a plain scan after changes, and after a restore', async () => {
  const { admin } = factory;
  const ids = [];
  const kinds = new Set();
  for (const step of fc.sample(command, { seed: SEED, numRuns: soak(50, 500) })) {
    const customers = ok(await admin.list('customers'));
    const [customer, next] = [0, 1].map((more) => customers[(step.pick + more) % customers.length]);
    const id = ids[step.pick % ids.length];
    const { status, body } = await {
      create: () => factory.create({ project_name: step.text, customer: step.customer }),
      amend: () => factory.amend(id, { remarks: step.text }),
      rename: () => admin.put(`resources/customers/${customer.id}`, { name: step.text }),
      merge: () => admin.post(`customers/${customer.id}/merge/`, { into_id: next.id }),
      delete: () => admin.delete(`orders/${id}/delete/`),
    }[step.kind]();
    expect(status).toBeLessThan(500);
    if (status < 300) kinds.add(step.kind);
    if (step.kind === 'create') ids.push(body.order.id);
  }
  expect(kinds.size).toBe(5);

  const names = new Map(
    ok(await admin.list('customers')).map(({ id, name, former_names }) => [
      id,
      [name, ...former_names],
    ]),
  );
  const orders = ok(await admin.list('orders', { sort: ['id', 'ASC'] }));
  const fieldsOf = (order) =>
    [order.project_name, order.remarks, ...(names.get(order.customer_id) ?? [])].map(plain);
  const part = fc
    .tuple(
      fc.constantFrom(...orders.filter(({ id }) => ids.includes(id)).flatMap(fieldsOf)),
      fc.nat(4),
      fc.integer({ min: 1, max: 11 }),
    )
    .map(([field, start, length]) => [...field].slice(start, start + length).join('') || '戊');
  const searches = fc.sample(fc.array(part, { minLength: 1, maxLength: 2 }), {
    seed: SEED,
    numRuns: soak(40, 400),
  });
  async function expectSameAsScan(client) {
    for (const words of searches) {
      const scanned = orders.filter((order) =>
        words.every((word) => fieldsOf(order).some((field) => field.includes(word))),
      );
      expect([words, await found(words.join(' '), {}, client)]).toEqual([
        words,
        scanned.map(({ id }) => id),
      ]);
    }
  }
  await expectSameAsScan(admin);
  expect(await problems()).toEqual([]);

  const backups = join(factory.site.dataDir, 'copy');
  await doorflow(factory.site, 'backup', backups);
  const restored = await newSite();
  await doorflow(restored, 'restore', backups);
  await doorflow(restored, 'restore', backups, '--force');
  await doorflow(restored, 'check');
  await expectSameAsScan(
    await new Client((await serve(restored)).url).signIn('admin', ADMIN_PASSWORD),
  );
});

test('an upgrade replaces the index of the last release by itself, and says how far it is', async () => {
  const { id, customer_id } = await create({ project_name: '曾村旧索引', customer: '单家旧索引' });
  for (const statement of [
    'DROP TABLE search_customers',
    'DROP TABLE search_batches',
    `UPDATE search_texts SET project = '曾村旧索引', details = '曾村旧索引' WHERE order_id = ${id}`,
    "DELETE FROM migrations WHERE name LIKE 'SearchEveryList%'",
  ])
    await execute(factory.site, statement);

  const output = await doorflow(factory.site, 'migrate', '--no-snapshot');
  expect(output).toContain(`Indexing customers for search: 0 of ${await countOf('customers')}`);
  expect(output).toContain(`Indexing orders for search: 0 of ${id}`);
  expect(await found('zcjsy')).toEqual([id]);
  expect(await idsIn('customers', { q: 'sjjsy' })).toEqual([customer_id]);
  expect(await problems()).toEqual([]);
});
