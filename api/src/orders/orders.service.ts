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
      apply: async (write) => {
        const { items = [] } = await reviseSchedule(write, { order_items, doors });
        await setItems(write, items);
        await setFiles(write, uploads, FILE_MESSAGES.salesFileMissing);
        requireUpload(uploads, 'order_file', FILE_MESSAGES.orderFileMissing);
        if (amount) await this.money.setAmount(write, amount);
        write.log('created');
      },
    });
  }

  resubmit(actor: Requester, id: number, input: ResubmitOrderInput, uploads: Uploads) {
    return this.writer.takeStep(actor, id, {
      action: 'resubmit',
      version: input.version,
      apply: async (write) => {
        const changes = await revise(write, input);
        await setFiles(write, uploads, FILE_MESSAGES.salesFileMissingOnResubmit);
        await write.supersede('technical_cutting_sheet');
        write.set({ status: 'pending', ...NOT_REVIEWED });
        write.log('resubmitted', { changes });
      },
    });
  }

  delete(actor: Requester, id: number) {
    return this.writer.takeStep(actor, id, {
      action: 'delete',
      apply: async (write) => {
        await windDown(write, '删除订单');
        write.set({ deleted: true, import_key: null });
        await this.money.cancelAmount(write, '删除订单');
        write.log('deleted');
      },
    });
  }

  amend(actor: Requester, id: number, input: AmendOrderInput, uploads: Uploads) {
    return this.writer.takeStep(actor, id, {
      action: 'amend',
      version: input.version,
      judgesAdminLimit: true,
      apply: (write) => amendAsAllowed(write, input, uploads),
    });
  }
}
