import type { INestApplicationContext } from '@nestjs/common';
import {
  addDays,
  availableToShip,
  itemsFromDoors,
  leftToReceive,
  suggestBatchNumber,
  sumBy,
  totalsByType,
} from '../../../contract';
import type { OrderItem } from '../../../contract';
import { ApprovalsService } from '../../approvals/approvals.service';
import { BatchCorrectionsService } from '../../batches/batch-corrections.service';
import { DoorsService } from '../../batches/doors.service';
import { InboundService } from '../../batches/inbound.service';
import { OutboundService } from '../../batches/outbound.service';
import { CommentsService } from '../../comments/comments.service';
import { FileStore } from '../../files/file-store';
import { discard, receiveFile } from '../../files/upload';
import type { Upload } from '../../files/upload';
import type { Outcome } from '../../order-core/write/order-writer';
import { ChangeRequestsService } from '../../orders/changes/change-requests.service';
import { CorrectionsService } from '../../orders/corrections.service';
import { HoldsService } from '../../orders/holds.service';
import { OrdersService } from '../../orders/orders.service';
import { ProductTypesService } from '../../product-types/product-types.service';
import { ProductionService } from '../../orders/production.service';
import { Calendar } from '../../platform/calendar';
import type { Actor } from '../../users/actor';
import { DemoAccount, priceOf } from './demo-account';
import { DOOR_PROJECT, picksOf } from './door-project';
import type { Portion } from './door-project';
import { signedForm } from './pdf';
import { loadedTruck } from './photo';
import { project } from './projects';
import type { Staff } from './staff';
import { cuttingSheet } from './workbooks';
import type { Job } from './workbooks';

/** What a batch holds: the first or all of the order's types, or some of its door schedule. */
type Share = 'first' | 'all' | Portion;

/** One order as the staff take it along, through the same services as the API. */
export class DemoOrder {
  private latest!: Outcome;
  private details;
  private readonly uploads: Upload[] = [];
  private lines: Job['lines'] = [];

  constructor(
    private readonly app: INestApplicationContext,
    private readonly staff: Staff,
    private readonly index: number,
    differences: Partial<ReturnType<typeof project>> = {},
  ) {
    this.details = { ...project(index), ...differences };
  }

  async create(daysToDue: number | null = 30) {
    const types = await this.app.get(ProductTypesService).list();
    this.lines = this.details.order_items.map(({ product_type_name, quantity }) => ({
      label: types.find(({ name }) => name === product_type_name)?.display_name ?? '',
      quantity,
    }));
    const isSale = this.details.order_type === 'customer';
    const sales_file = isSale ? await this.form('销售单') : undefined;
    const order_file = await this.sheet('普通下料单');
    this.latest = await this.app.get(OrdersService).create(
      this.clerk,
      {
        ...this.details,
        due_date: daysToDue === null ? undefined : addDays(this.job().day, daysToDue),
        amount: priceOf(this.details.order_items),
      },
      { order_file, sales_file },
    );
  }

  async createWithSchedule() {
    const order_items = itemsFromDoors(DOOR_PROJECT.doors);
    this.details = { ...this.details, ...DOOR_PROJECT, order_items };
    await this.create();
  }

  async resubmit() {
    const order_file = await this.sheet('普通下料单（改）');
    this.latest = await this.app
      .get(OrdersService)
      .resubmit(this.clerk, this.id, {}, { order_file });
  }

  async reviewTechnical(objection?: string) {
    this.latest = await this.app.get(ApprovalsService).reviewTechnical(
      this.staff.technician,
      this.id,
      {
        status: objection ? 'technically_rejected' : 'technically_approved',
        technical_review_notes: objection ?? '洞口尺寸已核对，可以下单',
      },
      { technical_cutting_sheet: await this.sheet('技术下料单') },
    );
  }

  async reviewPlacement(objection?: string) {
    if (!objection) await this.account.payUpTo(0.3, '定金，银行转账');
    this.latest = await this.app.get(ApprovalsService).reviewPlacement(this.staff.admin, this.id, {
      status: objection ? 'order_placement_rejected' : 'order_placement_approved',
      order_placement_review_notes: objection ?? '定金已到，同意下单',
    });
  }

  async uploadProductionSheet() {
    const production_sheet = await this.sheet('生产面单');
    this.latest = await this.app
      .get(ProductionService)
      .uploadSheet(
        this.staff.technician,
        this.id,
        { production_notes: '门框先行，表面喷塑深灰色' },
        { production_sheet },
      );
  }

  async start() {
    this.latest = await this.app.get(ProductionService).start(this.staff.warehouse_clerk, this.id);
  }

  async receive(share: Share) {
    const { input } = await this.batch('入库', share, leftToReceive);
    this.latest = await this.app
      .get(InboundService)
      .record(this.staff.warehouse_clerk, this.id, input);
  }

  /** A vehicle, and labels that no other demo shipment has. */
  private truck(count: number) {
    const load = this.latest.record.parts.outbound.length + 1;
    const code = (serial: number) =>
      `XF${String(this.id).padStart(6, '0')}${load}${String(serial).padStart(5, '0')}`;
    return {
      vehicle: '浙A·D5821 周师傅',
      ranges: [{ first: code(1), last: code(count), model: 'GFM-1021-A1.50（甲级）' }],
    };
  }

  async requestShipment(share: Share) {
    const { input, lines } = await this.batch('出库', share, availableToShip);
    const outbound_file =
      this.index % 2
        ? await this.upload('装车照片.png', loadedTruck(input.quantity))
        : await this.form('出库单', lines);
    this.latest = await this.app.get(OutboundService).request(
      this.clerk,
      this.id,
      {
        ...input,
        ...(typeof share === 'object' && this.truck(input.quantity)),
        notes: '送至工地北门，到场前电话联系',
      },
      { outbound_file },
    );
  }

  async decideShipment(objection?: string) {
    if (!objection) await this.account.payUpTo(0.6, '进度款');
    this.latest = await this.app
      .get(ApprovalsService)
      .decideOutbound(this.staff.finance, this.latest.batchId ?? 0, {
        approval_status: objection ? 'rejected' : 'approved',
        approval_notes: objection ?? '审批通过，可以出库',
      });
  }

  async completeOutbound() {
    this.latest = await this.app.get(OutboundService).complete(this.clerk, this.id);
    await this.account.payUpTo(0.95, '尾款，留 5% 质保金');
  }

  async takeBack(reason: string) {
    const batch_items = this.details.order_items
      .slice(0, 1)
      .map((item) => ({ ...item, quantity: 2 }));
    this.latest = await this.app
      .get(BatchCorrectionsService)
      .takeBack(this.staff.finance, this.latest.batchId ?? 0, { reason, batch_items });
  }

  async reverseReceipt(reason: string) {
    this.latest = await this.app
      .get(BatchCorrectionsService)
      .reverse(this.staff.warehouse_clerk, this.latest.batchId ?? 0, { reason });
  }

  private withMore(doors: number) {
    return this.details.order_items.map((item) => ({ ...item, quantity: item.quantity + doors }));
  }

  async askForDoors(reason: string) {
    this.latest = await this.app
      .get(ChangeRequestsService)
      .request(this.clerk, this.id, { reason, order_items: this.withMore(4) }, {});
  }

  async addDoors(reason: string) {
    const order_items = this.withMore(6);
    this.latest = await this.app
      .get(CorrectionsService)
      .amend(this.staff.admin, this.id, { reason, order_items }, {});
    await this.account.reprice(order_items, reason);
  }

  async hold(reason: string) {
    this.latest = await this.app
      .get(HoldsService)
      .hold(this.staff.finance, this.id, { scope: 'shipping', reason });
  }

  async end(how: 'cancel' | 'close', reason: string) {
    const corrections = this.app.get(CorrectionsService);
    this.latest = await corrections[how](this.staff.admin, this.id, { reason });
    if (how === 'close')
      await this.account.reprice(this.details.order_items.slice(0, 1), '按实际发货结算');
    await this.account.payUpTo(1, '结清，多收的退回');
  }

  /** The technician asks the clerk. */
  async ask(text: string) {
    const question = { text, mention_ids: [this.clerk.id] };
    await this.app.get(CommentsService).add(this.staff.technician, this.id, question, []);
  }

  async answer(text: string) {
    const files = [await this.form('客户确认单')];
    await this.app.get(CommentsService).add(this.clerk, this.id, { text }, files);
  }

  async cleanUp() {
    await Promise.all(this.uploads.map(discard));
  }

  private get id(): number {
    return this.latest.record.order.id;
  }

  private get account(): DemoAccount {
    return new DemoAccount(this.app, this.staff.finance, this.id);
  }

  private get clerk(): Actor {
    return this.index % 4 === 2 ? this.staff.order_clerk2 : this.staff.order_clerk;
  }

  private async portion(direction: '入库' | '出库', portion: Portion) {
    const { record } = this.latest;
    const schedule = await this.app.get(DoorsService).ofOrder(this.id, {});
    const doors = picksOf(schedule, direction === '入库' ? 'receipt' : 'shipment', portion);
    const lines = totalsByType(doors).map(({ product_type_name, quantity }) => ({
      label: record.typeLabel(product_type_name),
      quantity,
    }));
    const label = portion.part ? record.typeLabel(portion.part) : portion.buildings.join('');
    const batch_number = suggestBatchNumber(label, direction, []);
    return {
      input: { batch_number, quantity: sumBy(doors, (pick) => pick.quantity), doors },
      lines,
    };
  }

  private async batch(
    direction: '入库' | '出库',
    share: Share,
    amount: (item: OrderItem) => number,
  ) {
    if (typeof share === 'object') return this.portion(direction, share);
    const { stock, parts } = this.latest.record;
    const possible = stock.filter((item) => amount(item) > 0);
    const items = share === 'first' ? possible.slice(0, 1) : possible;
    const lines = items.map((item) => ({
      label: item.product_type.display_name,
      quantity: amount(item),
    }));
    const label = lines.length === 1 ? lines.map((line) => line.label).join('') : '整单';
    const input = {
      batch_number: suggestBatchNumber(label, direction, [...parts.inbound, ...parts.outbound]),
      quantity: sumBy(items, amount),
      batch_items: items.map((item) => ({
        product_type_name: item.product_type.name,
        quantity: amount(item),
      })),
    };
    return { input, lines };
  }

  private job(lines = this.lines): Job {
    return { project: this.details.project_name, day: this.app.get(Calendar).today(), lines };
  }

  private async sheet(title: string): Promise<Upload> {
    return this.upload(
      `${this.details.project_name}${title}.xlsx`,
      await cuttingSheet(title, this.job()),
    );
  }

  private form(title: string, lines?: Job['lines']): Promise<Upload> {
    return this.upload(
      `${this.details.project_name}${title}.pdf`,
      signedForm(title, this.job(lines)),
    );
  }

  private async upload(name: string, content: Buffer): Promise<Upload> {
    const upload = await receiveFile(this.app.get(FileStore).incomingFolder, name, [content]);
    this.uploads.push(upload);
    return upload;
  }
}
