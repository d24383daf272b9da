import { checkEverything } from '@api/integrity/check';
import { file, ok } from './client';

export const line = (mark, quantity, more = {}) => ({
  mark,
  quantity,
  product_type_names: ['door_frame', 'door_leaf'],
  ...more,
});

const part = (product_type_name) => (door, quantity) => ({
  door_id: door.id,
  product_type_name,
  quantity,
});
export const frames = part('door_frame');
export const leaves = part('door_leaf');
export const hardware = part('hardware');

/** A row of a recount. */
export const counted = (door, inbound_quantity, outbound_quantity = 0, type = 'door_frame') => ({
  door_id: door.id,
  product_type_name: type,
  inbound_quantity,
  outbound_quantity,
});

let serial = 0;

/** The steps that name door lines, as the staff take them. */
export const doorSteps = (staff) => ({
  async all(path) {
    const rows = [];
    for (let next = `${path}?page_size=1000`; next;) {
      const page = await staff.admin.read(next);
      rows.push(...page.results);
      next = page.next;
    }
    return rows;
  },
  of(id) {
    return this.all(`orders/${id}/doors/`);
  },
  ofBatch(direction, id) {
    return this.all(`orders/${direction}-batches/${id}/doors/`);
  },

  /** A new order with these lines: its id, and then the lines as stored. */
  async order(doors, status = 'in_production') {
    const id = await staff.orderAt(status, {}, { order_items: undefined, doors });
    return [id, ...(await this.of(id))];
  },

  /** Each line's received, reserved and shipped quantities of one part. */
  async stock(id, type = 'door_frame') {
    return (await this.of(id)).map(({ parts }) => {
      const found = parts.find(({ product_type_name }) => product_type_name === type);
      return [found.inbound_quantity, found.reserved_quantity, found.outbound_quantity];
    });
  },

  receive: (id, doors) =>
    staff.warehouse_clerk.post(`orders/${id}/inbound-batches/`, {
      batch_number: `明细${++serial}`,
      doors,
    }),
  askToShip: (id, doors) =>
    staff.order_clerk.post(`orders/${id}/outbound-batches/`, {
      batch_number: `明细${++serial}`,
      doors,
      outbound_file: file('出库单.pdf'),
    }),
  async ship(id, doors) {
    return ok(await staff.decide(ok(await this.askToShip(id, doors)).batch.id));
  },
  reverse: (batchId, fields) =>
    staff.warehouse_clerk.post(`orders/inbound-batches/${batchId}/reverse/`, {
      reason: '数量录错',
      ...fields,
    }),
  scrap: (id, fields) =>
    staff.warehouse_clerk.post(`orders/${id}/scrap/`, { reason: '叉车撞坏', ...fields }),
  takeBack: (batchId, fields) =>
    staff.finance.post(`orders/outbound-batches/${batchId}/return/`, {
      reason: '运输磕碰',
      ...fields,
    }),
  recount: (id, doors) =>
    staff.warehouse_clerk.post(`orders/${id}/doors/recount/`, { reason: '按实物盘点', doors }),
});

/** What `doorflow check` would report. */
export async function problemsIn({ platform }) {
  const problems = [];
  await checkEverything(platform, (problem) => problems.push(problem));
  return problems;
}
