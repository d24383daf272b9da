import fc from 'fast-check';
import { join } from 'node:path';
import { checkEverything } from '../src/integrity/check';
import { buildIndex } from '../src/order-core/search/search-index';
import { Client, ok } from './support/client';
import { useFactory } from './support/factory';
import { doorflow, newSite, serve } from './support/processes';
import { ADMIN_PASSWORD } from './support/site';
import { soak } from './support/soak';

const factory = useFactory();
const SEED = Number(process.env.TEST_SEED ?? 1);

async function found(q, filter = {}, client = factory.admin) {
  const orders = await client.list('orders', { filter: { q, match: 'words', ...filter } }).then(ok);
  return orders.map(({ id }) => id).sort((a, b) => a - b);
}

const create = async (fields) => ok(await factory.create(fields)).order;

async function problems() {
  const all = [];
  await checkEverything(factory.platform, (problem) => all.push(problem));
  return all;
}

test('words, initials, dates, marks and batch numbers find an order', async () => {
  const id = await factory.orderAt('in_production', undefined, {
    project_name: '滨江 花园\u200b３号楼',
    customer: '重庆长沙置业',
    due_date: '2031-07-09',
    order_items: undefined,
    doors: [{ mark: 'FM特1021', quantity: 5, product_type_names: ['door_frame'] }],
  });
  const other = (await create({ project_name: '滨江大厦', remarks: '100%_' })).id;
  const { batch } = ok(await factory.receive(id, { door_frame: 2 }, { batch_number: 'RK 7788' }));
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
  expect(await found('3号楼 滨江', { match: undefined })).toEqual([]);

  const words = { q: 'bjhy 7788', match: 'words' };
  expect(ok(await factory.admin.list('inbound-batches', { filter: words }))).toMatchObject([
    { id: batch.id },
  ]);
  for (const report of ['stock-ledger', 'stock-on-hand']) {
    const { results } = ok(await factory.admin.get(`reports/${report}/`).query(words));
    expect(results).toMatchObject([{ order_id: id }]);
  }
  const { results } = ok(
    await factory.admin.get('orders/suggestions/').query({ ...words, q: 'bjds' }),
  );
  expect(results).toMatchObject([{ value: '滨江大厦' }]);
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
  const { id } = await create({ project_name: '最后一个项目' });
  await database.write((transaction) =>
    transaction.query('DELETE FROM search_texts WHERE order_id >= ?', [id - 1]),
  );
  expect(await problems()).toEqual([expect.stringContaining('wrong for 2 of the orders')]);
  const progress = [];
  await buildIndex(database, (line) => progress.push(line));
  expect(progress).toEqual([`Indexing orders for search: ${id - 2} of ${id}`]);
  expect(await problems()).toEqual([]);

  await database.write((transaction) =>
    transaction.query("UPDATE search_texts SET details = '' WHERE order_id = ?", [id]),
  );
  expect(await problems()).toHaveLength(1);
  await doorflow(factory.site, 'reindex');
  expect(await found('最后一个')).toEqual([id]);
  expect(await problems()).toEqual([]);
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

  const names = new Map(ok(await admin.list('customers')).map(({ id, name }) => [id, name]));
  const orders = ok(await admin.list('orders', { sort: ['id', 'ASC'] }));
  const fieldsOf = (order) =>
    [order.project_name, order.remarks, order.customer, names.get(order.customer_id) ?? ''].map(
      plain,
    );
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
