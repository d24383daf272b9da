import type { INestApplicationContext } from '@nestjs/common';
import { addDays, itemsFromDoors } from '@contract';
import { ApprovalsService } from '@api/approvals/approvals.service';
import { InboundService } from '@api/batches/inbound.service';
import { OutboundService } from '@api/batches/outbound.service';
import { ChangeRequestsService } from '@api/changes/change-requests.service';
import { CommentsService } from '@api/comments/comments.service';
import { BatchCorrectionsService } from '@api/corrections/batch-corrections.service';
import { CorrectionsService } from '@api/corrections/corrections.service';
import { HoldsService } from '@api/holds/holds.service';
import type { Outcome } from '@api/order-core/write/order-writer';
import { OrdersService } from '@api/orders/orders.service';
import { Calendar } from '@api/platform/calendar';
import { ProductTypesService } from '@api/product-types/product-types.service';
import { ProductionService } from '@api/production/production.service';
import { ReviewsService } from '@api/reviews/reviews.service';
import type { Actor } from '@api/users/actor';
import { DEALER, DEALER_DOORS } from './dealer';
import { batchOf, truckFor } from './demo-batches';
import type { Share } from './demo-batches';
import { DemoMoney, priceOf } from './demo-money';
import { DemoPapers } from './demo-papers';
import { DOOR_PROJECT } from './door-project';
import { project } from './projects';
import type { Staff } from './staff';

/** One order as the staff take it along, through the same services as the API. */
export class DemoOrder {
  private latest!: Outcome;
  private details;
  private papers!: DemoPapers;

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
    const lines = this.details.order_items.map(({ product_type_name, quantity }) => ({
      label: types.find(({ name }) => name === product_type_name)?.display_name ?? '',
      quantity,
    }));
    this.papers = new DemoPapers(this.app, this.details.project_name, lines);
    const today = this.app.get(Calendar).today();
    const isSale = this.details.order_type === 'customer';
    const sales_file = isSale ? await this.papers.form('销售单') : undefined;
    const order_file = await this.papers.sheet('普通下料单');
    this.latest = await this.app.get(OrdersService).create(
      this.clerk,
      {
        ...this.details,
        due_date: daysToDue === null ? undefined : addDays(today, daysToDue),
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

  /** A dealer's few doors, whose photo from the chat is both the cutting sheet and the sales file. */
  async createFromPhoto() {
    const { name: customer, ...delivery } = DEALER;
    const [, month, day] = this.app.get(Calendar).today().split('-').map(Number);
    const project_name = `${customer} ${month}月${day}日`;
    const order_items = itemsFromDoors(DEALER_DOORS);
    this.details = {
      ...this.details,
      ...delivery,
      customer,
      project_name,
      order_items,
      order_type: 'customer' as const,
    };
    this.papers = new DemoPapers(this.app, project_name, []);
    const files = {
      order_file: await this.papers.chatPhoto(),
      sales_file: await this.papers.chatPhoto(),
    };
    this.latest = await this.app
      .get(OrdersService)
      .create(this.clerk, { ...this.details, doors: DEALER_DOORS }, files);
  }

  async resubmit() {
    const order_file = await this.papers.sheet('普通下料单（改）');
    this.latest = await this.app
      .get(OrdersService)
      .resubmit(this.clerk, this.id, {}, { order_file });
  }

  async reviewTechnical(objection?: string) {
    this.latest = await this.app.get(ReviewsService).reviewTechnical(
      this.staff.technician,
      this.id,
      {
        status: objection ? 'technically_rejected' : 'technically_approved',
        technical_review_notes: objection ?? '洞口尺寸已核对，可以下单',
      },
      { technical_cutting_sheet: await this.papers.sheet('技术下料单') },
    );
  }

  async reviewPlacement(objection?: string) {
    if (!objection) await this.money.payUpTo(0.3, '定金，银行转账');
    this.latest = await this.app.get(ReviewsService).reviewPlacement(this.staff.admin, this.id, {
      status: objection ? 'order_placement_rejected' : 'order_placement_approved',
      order_placement_review_notes: objection ?? '定金已到，同意下单',
    });
  }

  async uploadProductionSheet() {
    const production_sheet = await this.papers.sheet('生产面单');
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
    const { input } = await batchOf(this.app, this.latest.record, 'receipt', share);
    this.latest = await this.app
      .get(InboundService)
      .record(this.staff.warehouse_clerk, this.id, input);
  }

  async requestShipment(share: Share, vehicle?: string) {
    const { record } = this.latest;
    const { input, lines } = await batchOf(this.app, record, 'shipment', share);
    const outbound_file =
      this.index % 2
        ? await this.papers.truckPhoto(input.quantity)
        : await this.papers.form('出库单', lines);
    this.latest = await this.app.get(OutboundService).request(
      this.clerk,
      this.id,
      {
        ...input,
        vehicle,
        ...(typeof share === 'object' && truckFor(record, input.quantity)),
        notes: '送至工地北门，到场前电话联系',
      },
      { outbound_file },
    );
  }

  async decideShipment(objection?: string) {
    if (!objection) await this.money.payUpTo(0.6, '进度款');
    this.latest = await this.app
      .get(ApprovalsService)
      .decideOutbound(this.staff.finance, this.latest.batchId ?? 0, {
        approval_status: objection ? 'rejected' : 'approved',
        approval_notes: objection ?? '审批通过，可以出库',
      });
  }

  async completeOutbound() {
    this.latest = await this.app.get(OutboundService).complete(this.clerk, this.id);
    await this.money.payUpTo(0.95, '尾款，留 5% 质保金');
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
      .get(OrdersService)
      .amend(this.staff.admin, this.id, { reason, order_items }, {});
    await this.money.reprice(order_items, reason);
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
      await this.money.reprice(this.details.order_items.slice(0, 1), '按实际发货结算');
    await this.money.payUpTo(1, '结清，多收的退回');
  }

  /** The technician asks the clerk. */
  async ask(text: string) {
    const question = { text, mention_ids: [this.clerk.id] };
    await this.app.get(CommentsService).add(this.staff.technician, this.id, question, []);
  }

  async answer(text: string) {
    const files = [await this.papers.form('客户确认单')];
    await this.app.get(CommentsService).add(this.clerk, this.id, { text }, files);
    await this.app.get(CommentsService).dismiss(this.staff.technician, this.id, {});
  }

  async cleanUp() {
    await this.papers.cleanUp();
  }

  private get id(): number {
    return this.latest.record.order.id;
  }

  private get money(): DemoMoney {
    return new DemoMoney(this.app, this.staff.finance, this.id);
  }

  private get clerk(): Actor {
    return this.index % 4 === 2 ? this.staff.order_clerk2 : this.staff.order_clerk;
  }
}
