// Chains of writes that together use the write routes. `write(route, id, fields)` times one, and
// gives its answer. A story may be told any number of times, each with its own `tag`.
import { FILE, PDF } from './client.mjs';

const reason = '客户要求';
const PASSWORD = 'lantern-orchard-41';
const frames = (quantity) => [{ product_type_name: 'door_frame', quantity }];
const batchOf = (batch_number, quantity) => ({
  batch_number,
  quantity,
  batch_items: frames(quantity),
});

const NEW_ORDER = {
  project_name: '滨江花园二期',
  ordered_by: '王丽',
  order_type: 'customer',
  order_items: frames(40),
  order_file: FILE,
  sales_file: FILE,
};

async function create(write, fields) {
  return (await write('POST orders/new', null, { ...NEW_ORDER, ...fields })).order.id;
}

async function bringToProduction(write, id) {
  const approval = { status: 'technically_approved', technical_cutting_sheet: FILE };
  await write('PUT orders/{id}/review', id, approval);
  await write('PUT orders/{id}/order-placement-review', id, { status: 'order_placement_approved' });
  await write('PUT orders/{id}/upload-production-sheet', id, { production_sheet: FILE });
  await write('POST orders/{id}/start-production', id, {});
}

async function receive(write, id, number, quantity) {
  return (await write('POST orders/{id}/inbound-batches', id, batchOf(number, quantity))).batch.id;
}

async function askToShip(write, id, number, quantity) {
  const fields = { ...batchOf(number, quantity), outbound_file: FILE };
  return (await write('POST orders/{id}/outbound-batches', id, fields)).batch.id;
}

const decide = (write, batch, approval_status) =>
  write('PUT orders/outbound-batches/{id}/approve', batch, {
    approval_status,
    approval_notes: reason,
  });

async function wholeOrder({ write, tag, dealer }) {
  const id = await create(write, { customer: dealer.name });
  const rejection = { status: 'technically_rejected', technical_review_notes: reason };
  await write('PUT orders/{id}/review', id, rejection);
  await write('PUT orders/{id}/resubmit', id, { remarks: reason });
  await bringToProduction(write, id);
  await write('POST orders/inbound-batches/{id}/reverse', await receive(write, id, '入库1', 5), {
    reason,
  });
  await receive(write, id, '入库2', 5);
  await write('POST orders/{id}/scrap', id, { reason, batch_items: frames(5) });
  await receive(write, id, '入库3', 40);
  await write('POST orders/{id}/complete-inbound', id, {});
  const withdrawn = await askToShip(write, id, '出库1', 5);
  await write('POST orders/outbound-batches/{id}/withdraw', withdrawn, { reason });
  const batch = await askToShip(write, id, '出库2', 40);
  await decide(write, batch, 'rejected');
  await write('PUT orders/outbound-batches/{id}/resubmit', batch, {
    notes: reason,
    outbound_file: FILE,
  });
  await decide(write, batch, 'approved');
  const ranges = [{ first: `${tag}01`, last: `${tag}40` }];
  await write('PUT orders/outbound-batches/{id}/labels', batch, { ranges });
  await write('PUT orders/outbound-batches/{id}/signed-note', batch, { signed_note: PDF });
  await write('POST orders/{id}/complete-outbound', id, {});
  await write('POST orders/{id}/close', id, { reason });
  await write('POST orders/outbound-batches/{id}/return', batch, {
    reason,
    batch_items: frames(1),
    scrap: true,
  });
}

async function changedOrder({ write, clerk, secondClerk }) {
  const id = await create(write, { due_date: '2098-01-01' });
  await write('PUT orders/{id}/amend', id, { reason, remarks: '加急' });
  for (const field of ['order_file', 'sales_file'])
    await write(`PUT orders/{id}/files/${field}`, id, { reason, file: FILE });
  await bringToProduction(write, id);
  for (const field of ['technical_cutting_sheet', 'production_sheet'])
    await write(`PUT orders/{id}/files/${field}`, id, { reason, file: FILE });
  const askForChange = async () => {
    const fields = { reason, order_items: frames(50) };
    return (await write('POST orders/{id}/change-requests', id, fields)).order.open_change_request;
  };
  await write('POST orders/change-requests/{id}/withdraw', (await askForChange()).id, {});
  await write('PUT orders/change-requests/{id}/decide', (await askForChange()).id, {
    approval_status: 'approved',
  });
  await write('POST orders/{id}/confirm-sheets', id, {});
  await write('POST orders/{id}/acknowledge-change', id, {});
  await write('POST orders/{id}/hold', id, { reason, scope: 'shipping' });
  await write('POST orders/{id}/release', id, { reason });
  await write('POST orders/{id}/assign', id, { to_user_id: secondClerk.id });
  await write('POST orders/{id}/progress', id, { expected_date: '2099-01-01' });
  await write('POST orders/{id}/acknowledge-risk', id, {});
  await write('POST orders/{id}/comments', id, { text: reason, mention_ids: [clerk.id] });
  await write.as(clerk.send)('POST orders/{id}/dismiss-mention', id, {});
  await write('POST users/{id}/hand-over', secondClerk.id, { to_user_id: clerk.id });
  await write('POST orders/{id}/cancel', id, { reason });
  await write('DELETE orders/{id}/delete', id);
}

async function scheduledOrder({ write, read }) {
  const doors = [{ mark: 'FM甲1021', quantity: 40, product_type_names: ['door_frame'] }];
  const id = await create(write, { doors });
  await bringToProduction(write, id);
  const [line] = (await read(`orders/${id}/doors/`)).results;
  const part = { door_id: line.id, product_type_name: 'door_frame' };
  await write('POST orders/{id}/inbound-batches', id, {
    batch_number: '入库1',
    doors: [{ ...part, quantity: 10 }],
  });
  await write('POST orders/{id}/doors/recount', id, {
    reason,
    doors: [{ ...part, inbound_quantity: 10, outbound_quantity: 0 }],
  });
}

async function money({ write, read, tag, dealer }) {
  const id = await create(write, { customer: dealer.name });
  await write('PUT orders/{id}/amount', id, { amount: '50000' });
  const instalments = [{ name: '全款', percent: 100, after: 'last_shipment' }];
  await write('PUT orders/{id}/terms', id, { instalments });
  await write('POST orders/{id}/payments', id, { amount: '100' });
  const payment = (await read(`orders/${id}/money/`)).payments.at(-1);
  await write('POST orders/payments/{id}/reverse', payment.id, { reason });
  await write('POST customers/{id}/receipts', dealer.id, { amount: '2000' });
  const allocations = [{ order_id: id, amount: '200' }];
  await write('POST customers/{id}/allocations', dealer.id, { allocations });
  const { receipt } =
    (await write('POST customers/{id}/receipts', dealer.id, { amount: '300' })) ?? {};
  await write('POST customers/receipts/{id}/reverse', receipt?.id, { reason });
  await write('PUT customers/{id}/opening-balance', dealer.id, { amount: tag.slice(-3), reason });
}

/** Creates a record, edits it and deletes it. */
async function lifeOf(write, resource, fields, edits) {
  const made = await write(`POST ${resource}`, null, fields);
  const id = made?.user?.id ?? made?.id;
  await write(`PUT ${resource}/{id}`, id, edits);
  await write(`DELETE ${resource}/{id}`, id);
}

async function customers({ write, tag, dealer }) {
  await lifeOf(write, 'resources/customers', { name: `客户${tag}` }, { name: `客户${tag}改` });
  await write('PUT resources/customers/{id}', dealer.id, { contact: `赵工${tag}` });
  await write('POST customers/{id}/hold', dealer.id, { reason });
  await write('POST customers/{id}/release', dealer.id, { reason });
  const twin = await write('POST resources/customers', null, { name: `重复${tag}` });
  await create(write, { customer: twin.name });
  await write('POST customers/{id}/merge', twin.id, { into_id: dealer.id });
}

async function accounts({ write, tag, clientWith }) {
  const role = await write('POST resources/roles', null, { display_name: `角色${tag}` });
  const user = (username) => ({
    username,
    password: PASSWORD,
    confirm_password: PASSWORD,
    role_ids: [role.id],
  });
  await lifeOf(write, 'resources/users', user(`a${tag}`), { phone: tag });
  const username = `b${tag}`;
  const { id } = await write('POST users/admin/users', null, user(username));
  await write('PUT users/admin/users/{id}', id, { phone: tag });
  await write('POST users/admin/slips', null, { user_ids: [id] });
  await write('POST users/admin/users/{id}/reset-password', id, { new_password: PASSWORD });
  const { access, refresh } = await write('POST users/login', null, {
    username,
    password: PASSWORD,
  });
  await write('POST auth/token/refresh', null, { refresh });
  const asUser = write.as(clientWith(access));
  const passwords = { old_password: PASSWORD, new_password: `${PASSWORD}x` };
  await asUser('POST users/me/password', null, passwords);
  await asUser('PUT users/me', null, { department: tag });
  await asUser('POST users/logout', null, {});
  await write('DELETE users/admin/users/{id}', id);
  await write('PUT resources/roles/{id}', role.id, { display_name: `角色${tag}改` });
  await write('DELETE resources/roles/{id}', role.id);
}

async function administration({ write, read, tag }) {
  const [name, renamed] = [`名称${tag}`, `名称${tag}改`];
  await lifeOf(write, 'resources/product-types', { display_name: name }, { display_name: renamed });
  await lifeOf(write, 'resources/stages', { name }, { name: renamed });
  await write('PUT company', null, { phone: tag });
  await write('PUT setup', null, { dismissed: true });
  await write('POST upkeep/confirm-time', null, { server_time: new Date().toISOString() });
  await write('POST submissions/{key}/settle', tag, {});
  const row = {
    legacy_number: tag,
    project_name: '滨江花园',
    ordered_by: (await read('users/me/')).full_name,
    product_type_name: 'door_frame',
    quantity: 40,
  };
  await write('POST orders/import', null, { rows: [row] });
}

export const STORIES = [
  wholeOrder,
  changedOrder,
  scheduledOrder,
  money,
  customers,
  accounts,
  administration,
];
