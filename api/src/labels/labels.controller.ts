import { Body, Controller, Put } from '@nestjs/common';
import { labelsInput, outboundActionResponse } from '@contract';
import type { LabelsInput } from '@contract';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { LabelsService } from './labels.service';

@Controller('api/orders')
export class LabelsController {
  constructor(
    private readonly labels: LabelsService,
    private readonly present: OrderPresenter,
  ) {}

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
}
