import { Body, Controller, Post, Put } from '@nestjs/common';
import { orderActionResponse, productionSheetInput, versionInput } from '@contract';
import type { ProductionSheetInput, VersionInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Accepts, Answers, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { ProductionService } from './production.service';

@Controller('api/orders/:id')
export class ProductionController {
  constructor(
    private readonly production: ProductionService,
    private readonly present: OrderPresenter,
  ) {}

  @Put('upload-production-sheet')
  @AllowTo('uploadProductionSheet')
  @Accepts(productionSheetInput, 'production_sheet')
  @Answers(orderActionResponse, 'Upload the production sheet')
  async uploadSheet(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: ProductionSheetInput,
    @UploadedForm() uploads: Uploads,
  ) {
    const outcome = await this.production.uploadSheet(actor, id, input, uploads);
    return this.present.order(actor, '生产面单上传成功，订单已转为待生产', outcome);
  }

  @Post('start-production')
  @AllowTo('startProduction')
  @Accepts(versionInput)
  @Answers(orderActionResponse, 'Start production')
  async start(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: VersionInput,
  ) {
    const outcome = await this.production.start(actor, id, input);
    return this.present.order(actor, '标记生产中成功', outcome);
  }
}
