import { Body, Controller, Post } from '@nestjs/common';
import {
  inboundActionResponse,
  inboundBatchInput,
  orderActionResponse,
  versionInput,
} from '@contract';
import type { InboundBatchInput, VersionInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, Creates, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { InboundService } from './inbound.service';

@Controller('api/orders')
export class InboundController {
  constructor(
    private readonly inbound: InboundService,
    private readonly present: OrderPresenter,
  ) {}

  @Post(':id/inbound-batches')
  @AllowTo('recordInbound')
  @Accepts(inboundBatchInput)
  @Creates(inboundActionResponse, 'Record a receipt')
  async record(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: InboundBatchInput,
  ) {
    return this.present.inbound(
      actor,
      '产品类型入库批次添加成功',
      await this.inbound.record(actor, id, input),
    );
  }

  @Post(':id/complete-inbound')
  @AllowTo('completeInbound')
  @Accepts(versionInput)
  @Answers(orderActionResponse, 'Acknowledge that everything was received')
  async complete(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: VersionInput,
  ) {
    const outcome = await this.inbound.complete(actor, id, input);
    return this.present.order(actor, '已确认入库完成', outcome);
  }
}
