import { Body, Controller, Post, Put } from '@nestjs/common';
import {
  labelsInput,
  orderActionResponse,
  outboundActionResponse,
  outboundBatchInput,
  resubmitOutboundInput,
} from '@contract';
import type { LabelsInput, OutboundBatchInput, ResubmitOutboundInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { LabelsService } from '@api/labels/labels.service';
import { OutboundService } from './outbound.service';

@Controller('api/orders')
export class OutboundController {
  constructor(
    private readonly labels: LabelsService,
    private readonly outbound: OutboundService,
    private readonly present: OrderPresenter,
  ) {}

  @Post(':id/outbound-batches')
  @AllowTo('requestOutbound')
  @Accepts(outboundBatchInput, 'outbound_file')
  @Creates(outboundActionResponse, 'Ask to ship, reserving the stock')
  async request(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: OutboundBatchInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.outbound.request(actor, id, input, uploads);
    return this.present.outbound(actor, '出库批次已提交，等待审批', outcome);
  }

  @Put('outbound-batches/:id/resubmit')
  @AllowTo('resubmitOutbound')
  @Accepts(resubmitOutboundInput, 'outbound_file')
  @Answers(outboundActionResponse, 'Send a rejected batch to approval again')
  async resubmit(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ResubmitOutboundInput,
    @UploadedForm() uploads: Uploads,
  ) {
    return this.present.outbound(
      actor,
      '重新提交成功',
      await this.outbound.resubmit(actor, id, input, uploads),
    );
  }

  @Put('outbound-batches/:id/labels')
  @Allow('outbound.request', 'warehouse.operate')
  @Accepts(labelsInput)
  @Answers(outboundActionResponse, "Set a batch's identity labels, its vehicle, or both")
  async setLabels(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: LabelsInput,
  ) {
    return this.present.outbound(
      actor,
      '车辆和标志已保存',
      await this.labels.set(actor, id, input),
    );
  }

  @Post(':id/complete-outbound')
  @AllowTo('completeOutbound')
  @Answers(orderActionResponse, 'Confirm that everything was shipped')
  async complete(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.present.order(
      actor,
      '订单出库已确认完成！',
      await this.outbound.complete(actor, id),
    );
  }
}
