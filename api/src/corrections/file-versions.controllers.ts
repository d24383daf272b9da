import { Body, Controller, Put } from '@nestjs/common';
import { FILE_FIELD, REPLACED_BY, correctionInput, keysOf, orderActionResponse } from '@contract';
import type { CorrectionInput } from '@contract';
import { UploadedForm } from '@api/files/body.interceptor';
import type { Uploads } from '@api/files/upload';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { Answers, BodySchema, IdParam } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CorrectionsService } from './corrections.service';

/**
 * Each file field has its own route, since each has its own roles, and roles are checked before the
 * upload.
 */
export const FILE_VERSION_CONTROLLERS = keysOf(REPLACED_BY).map((field) => {
  @Controller(`api/orders/:id/files/${field}`)
  class FileVersionController {
    constructor(
      readonly corrections: CorrectionsService,
      readonly present: OrderPresenter,
    ) {}

    @Put()
    @AllowTo(REPLACED_BY[field])
    @BodySchema({ schema: correctionInput, files: { file: field } })
    @Answers(orderActionResponse, `Upload a new version of ${field}`)
    async replace(
      @CurrentRequester() actor: Requester,
      @IdParam() id: number,
      @Body() input: CorrectionInput,
      @UploadedForm() uploads: Uploads,
    ) {
      const outcome = await this.corrections.replaceFile(actor, id, field, input, uploads);
      return this.present.order(actor, `${FILE_FIELD[field].label}已更换`, outcome);
    }
  }
  return FileVersionController;
});
