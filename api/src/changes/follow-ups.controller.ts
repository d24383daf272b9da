import { Body, Controller, Post } from '@nestjs/common';
import { orderActionResponse, sheetConfirmationInput, versionInput } from '@contract';
import type { SheetConfirmationInput, VersionInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { FollowUpsService } from './follow-ups.service';

@Controller('api/orders/:id')
export class FollowUpsController {
  constructor(
    private readonly followUps: FollowUpsService,
    private readonly present: OrderPresenter,
  ) {}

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
    const outcome = await this.followUps.confirmSheets(actor, id, input, uploads);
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
      await this.followUps.acknowledgeChange(actor, id, input),
    );
  }
}
