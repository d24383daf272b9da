import { BUILT_IN_ROLES, GRANTABLE_CAPABILITIES, ROBOT_EVENTS } from '@contract';
import { RouteList } from '@api/platform/http/route-list';
import { expectRefusal, file, ok } from './support/client';
import { useRobotFactory } from './support/robots';
import { shares } from './support/staff';

const factory = useRobotFactory();

/** Each amount and each sum of them, in yuan or fen, grouped or not; and every reason and note. */
const SECRET =
  /(7,?351,?862|7,?351,?000|2,?468,?135|4,?882,?865|9,?182,?736|6,?543,?219|1,?357,?913|8,?642,?086)|机密/;
const EVER = { from: '2000-01-01', to: '2999-12-31' };
const HOLD_REASON = /赖账/;
const priceList = (name) => file(name, `${name}，合计 7,351,862 元`);

/** An order, its customer, batches and payments all have the id 1 or 2. */
async function recordSecrets() {
  const customer = '华远置业';
  const details = { customer, amount: '7351862.00', sales_file: priceList('初版.pdf') };
  const id = await factory.orderAt('in_production', undefined, details);
  ok(await factory.amend(id, { sales_file: priceList('二版.pdf') }));
  const ask = async (name) =>
    ok(await factory.requestChange(id, { sales_file: priceList(name) })).change_request.id;
  ok(await factory.decideChange(await ask('三版.pdf')));
  ok(await factory.decideChange(await ask('四版.pdf'), 'rejected'));
  ok(await factory.setAmount(id, '7351000.00', '机密折扣'));
  ok(await factory.pay(id, '2468135.00', { notes: '机密承兑' }));
  ok(await factory.voidPayment(ok(await factory.pay(id, 9182736)).payment.id, '机密错账'));
  const transfer = { account: '机密账户', notes: '机密月结', slip: priceList('回单.pdf') };
  ok(
    await factory.payOnAccount(1, 6543219, { ...transfer, allocations: shares({ [id]: 1357913 }) }),
  );
  ok(await factory.allocate(1, { [id]: -1357913 }));
  ok(await factory.voidReceipt(ok(await factory.payOnAccount(1, 9182736)).receipt.id, '机密退票'));
  ok(await factory.setOpening(1, 8642086, '机密旧账'));
  ok(await factory.setTerms(id, [{ name: '机密质保金', percent: 100, date: '2020-01-01' }]));
  ok(await factory.receive(id, { door_frame: 10 }));
  ok(
    await factory.takeBack((await factory.ship(id, { door_frame: 4 })).batch.id, { door_frame: 1 }),
  );
  ok(await factory.askToShip(id, { door_frame: 2 }));
  await ask('五版.pdf');
  ok(await factory.finance.post('customers/1/hold/', { reason: '客户赖账' }));
  ok(await factory.finance.post(`orders/${id}/hold/`, { scope: 'all', reason: '此单赖账' }));
  ok(await factory.cancel(ok(await factory.create({ customer, amount: 9182736 })).order.id));
  await factory.orderAt('pending', undefined, { amount: 9182736 });
}

/** Every registered GET route, so a new one is covered too. Papers and exports are made of these answers. */
async function* answersTo(person) {
  for (const { method, path } of factory.server.app.get(RouteList).all()) {
    if (method !== 'GET') continue;
    for (const address of new Set([1, 2].map((id) => path.replace(/:\w+/g, id)))) {
      const query = path === '/api/money/orders' ? { id: 1 } : EVER;
      const { status, text, headers, body } = await person.get(address).query(query);
      if (status >= 500) throw new Error(`${address} failed, so it was not searched.`);
      yield { path, body, text: text + JSON.stringify(headers) };
    }
  }
}

const linksIn = (text) => text.match(/\/api\/(files|slips)\/\d+\/[^"]+/g) ?? [];

/** The routes whose answers have a secret, and the names of the linked files that have one. */
async function leaksTo(person) {
  const leaks = new Set();
  const links = new Set();
  for await (const { path, text } of answersTo(person)) {
    if (SECRET.test(text)) leaks.add(path);
    for (const link of linksIn(text)) links.add(link);
  }
  for (const link of links) {
    const content = String(ok(await person.download(link)));
    if (SECRET.test(content)) leaks.add(content.split('，')[0]);
  }
  return [...leaks];
}

let group;
beforeAll(async () => {
  group = await factory.addRobot('wecom', { events: ROBOT_EVENTS });
  await recordSecrets();
  await factory.sendAll(group);
});

test('money reaches no robot, no search, and nobody without money.view, in an answer or a file', async () => {
  expect(group.messages.length).toBeGreaterThan(5);
  expect(group.messages.join()).not.toMatch(SECRET);

  const capabilities = Object.keys(GRANTABLE_CAPABILITIES).filter((one) => !/^money/.test(one));
  const role = ok(
    await factory.admin.post('resources/roles', { display_name: '除了钱', capabilities }),
  );
  const people = Object.entries(BUILT_IN_ROLES)
    .filter(([, { capabilities }]) => !capabilities.includes('money.view'))
    .map(([name]) => factory[name]);
  for (const person of [...people, await factory.hire([role.name]), factory.anonymous]) {
    expect([person.user?.username, await leaksTo(person)]).toEqual([person.user?.username, []]);
  }

  // The same walk does find it where it belongs, and even an admin finds it in no order's answer.
  const seen = await leaksTo(factory.admin);
  expect(seen).toEqual(
    expect.arrayContaining([
      ...['/api/orders/:id/money', '/api/money/orders', '/api/money/accounts', '回单.pdf'],
      ...['money', 'receipts', 'statement'].map((part) => `/api/customers/:id/${part}`),
      ...['/api/reports/receipts', '/api/reports/balances'],
    ]),
  );
  expect(seen.filter((name) => name.endsWith('.pdf'))).toHaveLength(6);
  expect(
    seen.filter(
      (path) => !/\.pdf$|\/(money|statement|receipts)$|^\/api\/(reports|money)\//.test(path),
    ),
  ).toEqual([]);
  for (const q of ['7351', '2468135', '机密']) {
    expect(ok(await factory.admin.list('orders', { filter: { q } }))).toEqual([]);
  }
}, 120_000);

test("finance's to-do tells no amount, and a slip's link opens nothing else, nor outlasts the right", async () => {
  const todos = await factory.finance.read('todos/');
  expect(todos.groups.map(({ kind }) => kind)).toContain('collectInstalment');
  expect(JSON.stringify(todos)).not.toMatch(SECRET);
  expect(await factory.ordersAwaiting(factory.technician, 'collectInstalment')).toEqual([]);

  const cashier = await factory.hire(['finance']);
  const { results } = await cashier.read('customers/1/receipts/');
  const { slip } = results.find((receipt) => receipt.slip);
  ok(await cashier.download(slip));
  expectRefusal(await cashier.get(slip.replace('/slips/', '/files/')), 403);
  // The first order's first file has the same id as the first slip.
  const { order_file } = await cashier.read('orders/1/');
  expectRefusal(await cashier.get(order_file.replace('/files/', '/slips/')), 403, '已失效');
  const role_ids = factory.technician.user.roles.map(({ id }) => id);
  ok(await factory.admin.put(`users/admin/users/${cashier.user.id}/`, { role_ids }));
  expectRefusal(await cashier.get(slip), 403);
});

test("a hold's reason is only in the hold and its history, and in nothing that is printed from an answer", async () => {
  const places = new Set();
  const search = (value, keys) => {
    if (typeof value === 'object') {
      for (const key in value) search(value[key], Array.isArray(value) ? keys : [...keys, key]);
    } else if (HOLD_REASON.test(value)) places.add(keys.slice(-2).join('.'));
  };
  for await (const { path, body, text } of answersTo(factory.admin)) {
    if (/\/statement$|^\/api\/reports\/(production-plan|monthly)/.test(path)) {
      expect([path, HOLD_REASON.test(text)]).toEqual([path, false]);
    }
    if (!/\/events$/.test(path)) search(body, []);
  }
  expect([...places]).toEqual(['hold.reason']);

  for await (const { text } of answersTo(factory.anonymous)) expect(text).not.toMatch(HOLD_REASON);
  expect(group.messages.join()).toContain('暂停');
  expect(group.messages.join()).not.toMatch(HOLD_REASON);
  expect(ok(await factory.admin.list('orders', { filter: { q: '赖账' } }))).toEqual([]);
});

test('a sales file is open to all until there is an amount, and then older links end too', async () => {
  const id = await factory.orderAt('pending', undefined, { sales_file: priceList('报价.pdf') });
  const { technician, order_clerk } = factory;
  const { sales_file: link } = await technician.read(`orders/${id}/`);
  expect(String(ok(await technician.download(link)))).toMatch(SECRET);

  ok(await factory.setAmount(id, 7351862));
  expectRefusal(await technician.get(link), 403, '合同金额');
  const { order } = ok(await factory.reviewTechnical(id));
  expect(order).toMatchObject({ sales_file: null, sales_file_name: '报价.pdf' });
  ok(await technician.download(order.order_file));

  // The file still has its prices when the amount has gone to 0.
  ok(await factory.cancel(id));
  expectRefusal(await technician.get(link), 403);
  ok(await order_clerk.download((await order_clerk.read(`orders/${id}/`)).sales_file));
});

/** The names of the files with prices that a person can reach from one order's answers. */
async function pricedFilesOf(id, person) {
  const names = new Set();
  for (const path of ['', 'events/', 'change-requests/']) {
    for (const link of linksIn(JSON.stringify(await person.read(`orders/${id}/${path}`)))) {
      const content = String(ok(await person.download(link)));
      if (SECRET.test(content)) names.add(decodeURIComponent(link.split(/[/?]/)[4]));
    }
  }
  return [...names].sort();
}

const asBoth = (name) => ({
  order_file: priceList(name),
  sales_file: { ...priceList(name), name: `销售${name}` },
});

test('every version of a file that serves as both is money, except to the technical reviewer', async () => {
  const { technician, warehouse_clerk, order_clerk } = factory;
  const id = await factory.orderAt('in_production', undefined, asBoth('1.jpg'));
  const { order_file: link, priced_sheets } = await warehouse_clerk.read(`orders/${id}/`);
  expect(priced_sheets).toEqual([]);
  ok(await warehouse_clerk.download(link));

  ok(await factory.setAmount(id, 7351862));
  expectRefusal(await warehouse_clerk.get(link), 403, '同一份文件');
  expect(await warehouse_clerk.read(`orders/${id}/`)).toMatchObject({
    order_file: null,
    order_file_name: '1.jpg',
    priced_sheets: ['order_file'],
  });

  // The sales file moves on alone, comes after its twin, and is only asked for.
  ok(await factory.amend(id, { sales_file: priceList('2.png') }));
  ok(await factory.amend(id, { order_file: priceList('3.png') }));
  ok(await factory.amend(id, { sales_file: asBoth('3.png').sales_file }));
  const { change_request } = ok(await factory.requestChange(id, asBoth('4.pdf')));
  ok(await factory.decideChange(change_request.id, 'rejected'));
  ok(await factory.requestChange(id, asBoth('5.jpeg')));

  const preparer = ok(
    await factory.admin.post('resources/roles', {
      display_name: '只传面单',
      capabilities: ['production.prepare'],
    }),
  );
  for (const person of [warehouse_clerk, factory.salesman, await factory.hire([preparer.name])]) {
    expect(await pricedFilesOf(id, person)).toEqual([]);
  }
  expect(await pricedFilesOf(id, technician)).toEqual(['1.jpg', '3.png', '4.pdf', '5.jpeg']);
  expect(await pricedFilesOf(id, order_clerk)).toHaveLength(9);
  const [listed] = ok(await warehouse_clerk.list('orders', { filter: { id: [id] } }));
  expect(listed).toMatchObject({ id, order_file: null });
});

test('a sheet that was reused before there was an amount becomes money too, until it is replaced', async () => {
  const { technician, warehouse_clerk } = factory;
  const id = await factory.orderAt('pending', undefined, asBoth('6.xlsx'));
  ok(await factory.reviewTechnical(id, { technical_cutting_sheet: undefined, reuse_sheet: true }));
  ok(await factory.reviewPlacement(id));
  const { technical_cutting_sheet: link } = await warehouse_clerk.read(`orders/${id}/`);

  ok(await factory.setAmount(id, 7351862));
  expectRefusal(await warehouse_clerk.get(link), 403, '请技术员换成不带价格的');
  const upload = (fields) => technician.put(`orders/${id}/upload-production-sheet/`, fields);
  expectRefusal(await upload({ reuse_sheet: true }), 400, '销售单');
  // Downloading the file and uploading it again does not get round that.
  ok(await upload({ production_sheet: priceList('6.xlsx') }));
  expect(await pricedFilesOf(id, warehouse_clerk)).toEqual([]);

  const replacement = { file: file('面单.pdf'), reason: '去掉价格' };
  ok(await technician.put(`orders/${id}/files/production_sheet/`, replacement));
  const order = await warehouse_clerk.read(`orders/${id}/`);
  expect(order.priced_sheets).toEqual(['order_file', 'technical_cutting_sheet']);
  ok(await warehouse_clerk.download(order.production_sheet));
});
