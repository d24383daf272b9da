import { Injectable } from '@nestjs/common';
import { FILE_MESSAGES, can } from '@contract';
import type { AmendOrderInput, CreateOrderInput, ResubmitOrderInput } from '@contract';
import { reviseSchedule } from '@api/doors/revise-schedule';
import { requireUpload } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import { MoneyWriter } from '@api/money/money-writer';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { windDown } from '@api/order-core/write/wind-down';
import { forbidden } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { amendAsAllowed } from './amendment';
import { revise, setFiles, setItems } from './order-details';

const NOT_REVIEWED = {
  technically_reviewed_by: null,
  technical_review_date: null,
  technical_review_notes: '',
  order_placement_reviewed_by: null,
  order_placement_review_date: null,
  order_placement_review_notes: '',
};

@Injectable()
export class OrdersService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly money: MoneyWriter,
  ) {}

  create(
    actor: Requester,
    { order_items, doors, amount, ...details }: CreateOrderInput,
    uploads: Uploads,
  ) {
    if (amount && !can(actor, 'money.view')) throw forbidden('您没有权限填写合同金额');
    return this.writer.create(actor, {
      fields: details,
      apply: async (change) => {
        const { items = [] } = await reviseSchedule(change, { order_items, doors });
        await setItems(change, items);
        await setFiles(change, uploads, FILE_MESSAGES.salesFileMissing);
        requireUpload(uploads, 'order_file', FILE_MESSAGES.orderFileMissing);
        if (amount) await this.money.setAmount(change, amount);
        change.log('created');
      },
    });
  }

  resubmit(actor: Requester, id: number, input: ResubmitOrderInput, uploads: Uploads) {
    return this.writer.change(actor, id, {
      action: 'resubmit',
      version: input.version,
      apply: async (change) => {
        const changes = await revise(change, input);
        await setFiles(change, uploads, FILE_MESSAGES.salesFileMissingOnResubmit);
        await change.supersede('technical_cutting_sheet');
        change.set({ status: 'pending', ...NOT_REVIEWED });
        change.log('resubmitted', { changes });
      },
    });
  }

  delete(actor: Requester, id: number) {
    return this.writer.change(actor, id, {
      action: 'delete',
      apply: async (change) => {
        await windDown(change, '删除订单');
        change.set({ deleted: true, import_key: null });
        await this.money.cancelAmount(change, '删除订单');
        change.log('deleted');
      },
    });
  }

  amend(actor: Requester, id: number, input: AmendOrderInput, uploads: Uploads) {
    return this.writer.change(actor, id, {
      action: 'amend',
      version: input.version,
      judgesAdminLimit: true,
      apply: (change) => amendAsAllowed(change, input, uploads),
    });
  }
}
