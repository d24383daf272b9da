import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { Client, file } from './client';
import { afterwards, until } from './processes';
import { Staff, items } from './staff';

/** Staff whose requests each go to the address that `nextUrl` gives at that moment. */
export async function staffAt(nextUrl: () => string) {
  const staff = await new Staff().hireAll(nextUrl());
  for (const client of Object.values(staff).filter((member) => member instanceof Client)) {
    Object.defineProperty(client, 'url', { get: nextUrl });
  }
  return staff;
}

/** Six people who take orders from creation to shipment without a break, and note each success. */
export class Workload {
  acknowledged = [];
  /** The status of each answer that was no success, or the error's code where no answer came. */
  failures = [];
  /** No new request is sent until this settles. */
  waitingFor: Promise<unknown>;
  private isStopped = false;
  private workers;

  constructor(private staff: Staff) {
    this.workers = Array.from({ length: 6 }, async () => {
      while (!this.isStopped) await this.carryOneOrder().catch(() => pause(20));
    });
    afterwards(() => this.stop());
  }

  async more(writes) {
    const target = this.acknowledged.length + writes;
    await until(() => this.acknowledged.length >= target);
  }

  async stop() {
    this.isStopped = true;
    await Promise.all(this.workers);
  }

  /** Every acknowledged write is on its order's timeline, with its batch and its file's bytes. */
  async expectNothingLost(reader = this.staff.admin) {
    for (const id of new Set(this.acknowledged.map((write) => write.order.id))) {
      const stored = await reader.read(`orders/${id}/`);
      const { results: events } = await reader.read(`orders/${id}/events/`);
      for (const { type, order, batch, upload } of this.acknowledged) {
        if (order.id !== id) continue;
        expect(stored.order_number).toBe(order.order_number);
        expect(stored.version).toBeGreaterThanOrEqual(order.version);
        expect(stored.total_inbound_quantity).toBeGreaterThanOrEqual(order.total_inbound_quantity);
        expect(stored.total_outbound_quantity).toBeGreaterThanOrEqual(
          order.total_outbound_quantity,
        );
        const event = events.find((event) => event.type === type && event.batch?.id === batch?.id);
        expect(event).toBeDefined();
        if (!upload) continue;
        const { url } = event.files.find(({ name }) => name === upload.name);
        expect((await reader.download(url)).body.equals(upload.content)).toBe(true);
      }
    }
  }

  private async carryOneOrder() {
    const { staff } = this;
    const write = async (type, send, bytes = 0) => {
      await this.waitingFor;
      if (this.isStopped) throw new Error('Stopped');
      const upload = bytes ? file(`${type}.pdf`, randomBytes(bytes)) : undefined;
      const response = await send(upload).catch((error) => ({ status: error.code }));
      if (!response.ok) {
        this.failures.push(response.status);
        throw new Error('Refused');
      }
      const answer = response.body;
      this.acknowledged.push({ type, upload, ...answer });
      return answer;
    };
    const order_items = items({ door_frame: 4, door_leaf: 4 });
    const create = (order_file) => staff.create({ order_items, order_file });
    const { id } = (await write('created', create, 300_000)).order;
    const review = (technical_cutting_sheet) =>
      staff.reviewTechnical(id, { technical_cutting_sheet });
    await write('technically_approved', review, 20_000);
    await write('order_placement_approved', () => staff.reviewPlacement(id));
    await write('production_sheet_uploaded', () => staff.uploadSheet(id));
    await write('production_started', () => staff.start(id));
    for (const half of Array(2).fill({ door_frame: 2, door_leaf: 2 })) {
      await write('inbound_recorded', () => staff.receive(id, half));
      const ask = (outbound_file) => staff.askToShip(id, half, { outbound_file });
      const { batch } = await write('outbound_requested', ask, 50_000);
      await write('outbound_approved', () => staff.decide(batch.id));
    }
    await write('outbound_completed', () => staff.completeOutbound(id));
  }
}
