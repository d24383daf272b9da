import { sumBy } from '@contract';

// As much of the server's answers as the forms read.

export const PERSON = { id: 1, username: 'wangli', full_name: '王丽' };

export const FRAME = { id: 1, name: 'door_frame', display_name: '门框', is_active: true };
export const LEAF = { id: 2, name: 'door_leaf', display_name: '门扇', is_active: true };

const AT = '2026-03-01T02:00:00.000Z';

export const item = (product_type, quantity, { received = 0, shipped = 0, reserved = 0 } = {}) => ({
  id: product_type.id,
  product_type,
  quantity,
  inbound_quantity: received,
  outbound_quantity: shipped,
  reserved_quantity: reserved,
});

/** Each line is a product type and its quantity. */
export const shipment = (batch_number, approval_status, ...lines) => ({
  id: 7,
  version: 1,
  batch_number,
  approval_status,
  quantity: sumBy(lines, ([, quantity]) => quantity),
  batch_items: lines.map(([product_type, quantity]) => ({
    product_type,
    product_type_name: product_type.name,
    quantity,
  })),
  user: PERSON,
  owner: PERSON,
  outbound_at: AT,
  ranges: [],
  returns: [],
});

export function orderIn(status, order_items, outbound_batches = []) {
  const total = (figure) => sumBy(order_items, (line) => line[figure]);
  const order = {
    id: 5,
    version: 3,
    order_number: 'FD20260301-001',
    project_name: '滨江花园',
    order_type: 'engineering',
    status,
    created_at: AT,
    user: PERSON,
    owner: PERSON,
    hold: null,
    open_change_request: null,
    open_mentions: [],
    change_warnings: [],
    door_count: null,
    priced_sheets: [],
    total_quantity: total('quantity'),
    total_inbound_quantity: total('inbound_quantity'),
    total_outbound_quantity: total('outbound_quantity'),
    order_items,
    inbound_batches: [],
  };
  return { ...order, outbound_batches: outbound_batches.map((batch) => ({ ...batch, order })) };
}
