import { Body, Controller, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import {
  orderActionResponse,
  outboundActionResponse,
  outboundBatchInput,
  resubmitOutboundInput,
  versionInput,
} from '@contract';
import type { OutboundBatchInput, ResubmitOutboundInput, VersionInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { OutboundService } from './outbound.service';

@Controller('api/orders')
export class OutboundController {
  constructor(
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

  @Post(':id/complete-outbound')
  @AllowTo('completeOutbound')
  @Accepts(versionInput)
  @Answers(orderActionResponse, 'Confirm that everything was shipped')
  async complete(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: VersionInput,
  ) {
    return this.present.order(
      actor,
      '订单出库已确认完成！',
      await this.outbound.complete(actor, id, input),
    );
  }

  @Put('outbound-batches/:id/signed-note')
  @AllowTo('attachSignedNote')
  @Accepts(z.object({}), 'signed_note')
  @Answers(outboundActionResponse, 'Attach a photo of the signed delivery note')
  async attachSignedNote(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @UploadedForm() uploads: Uploads,
  ) {
    return this.present.outbound(
      actor,
      '签收单已上传',
      await this.outbound.attachSignedNote(actor, id, uploads),
    );
  }
}
