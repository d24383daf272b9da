import { Body, Controller, Post, Put } from '@nestjs/common';
import {
  amendOrderInput,
  closeInput,
  correctionInput,
  orderActionResponse,
  sheetConfirmationInput,
  versionInput,
} from '@contract';
import type {
  AmendOrderInput,
  CloseInput,
  CorrectionInput,
  SheetConfirmationInput,
  VersionInput,
} from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CorrectionsService } from './corrections.service';

@Controller('api/orders/:id')
export class CorrectionsController {
  constructor(
    private readonly corrections: CorrectionsService,
    private readonly present: OrderPresenter,
  ) {}

  @Put('amend')
  @AllowTo('amend')
  @Accepts(amendOrderInput, 'order_file', 'sales_file')
  @Answers(orderActionResponse, "Change an order's details or items")
  async amend(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: AmendOrderInput,
    @UploadedForm() uploads: Uploads,
  ) {
    return this.present.order(
      actor,
      '订单已修改',
      await this.corrections.amend(actor, id, input, uploads),
    );
  }

  @Post('confirm-sheets')
  @AllowTo('confirmSheets')
  @Accepts(sheetConfirmationInput, 'technical_cutting_sheet', 'production_sheet')
  @Answers(orderActionResponse, 'Confirm that the sheets fit the changed order, or bring new ones')
  async confirmSheets(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: SheetConfirmationInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.corrections.confirmSheets(actor, id, input, uploads);
    return this.present.order(actor, '单据已复核', outcome);
  }

  @Post('acknowledge-change')
  @AllowTo('acknowledgeChange')
  @Accepts(versionInput)
  @Answers(orderActionResponse, 'Confirm that the workshop knows of the changes')
  async acknowledgeChange(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: VersionInput,
  ) {
    return this.present.order(
      actor,
      '已确认变更',
      await this.corrections.acknowledgeChange(actor, id, input),
    );
  }

  @Post('cancel')
  @AllowTo('cancel')
  @Accepts(correctionInput)
  @Answers(orderActionResponse, 'Cancel an order that has shipped nothing')
  async cancel(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CorrectionInput,
  ) {
    return this.present.order(actor, '订单已取消', await this.corrections.cancel(actor, id, input));
  }

  @Post('close')
  @AllowTo('close')
  @Accepts(closeInput)
  @Answers(orderActionResponse, 'Close an order, writing off what is left')
  async close(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: CloseInput,
  ) {
    return this.present.order(actor, '订单已结案', await this.corrections.close(actor, id, input));
  }
}
