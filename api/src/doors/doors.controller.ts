import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  batchDoorResponse,
  doorListQuery,
  doorResponse,
  orderActionResponse,
  pageQuery,
  pageResponse,
  recountInput,
} from '@contract';
import type { DoorListQuery, PageQuery, RecountInput } from '@contract';
import { AllowTo } from '@api/order-core/access';
import { OrderPresenter } from '@api/order-core/present/order-presenter';
import { SignedIn } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Accepts, Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf } from '@api/platform/paged-lists';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { DoorsService, presentDoor } from './doors.service';

@Controller('api/orders')
export class DoorsController {
  constructor(
    private readonly doors: DoorsService,
    private readonly present: OrderPresenter,
  ) {}

  @Get(':id/doors')
  @SignedIn()
  @Answers(pageResponse(doorResponse), "An order's door schedule, in the order entered")
  ofOrder(
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(doorListQuery) query: DoorListQuery,
  ) {
    return asPage(request, query, async (window) =>
      pageOf((await this.doors.ofOrder(id, query)).map(presentDoor), window),
    );
  }

  @Get('inbound-batches/:id/doors')
  @SignedIn()
  @Answers(pageResponse(batchDoorResponse), 'The door lines that a receipt holds')
  ofInbound(
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    return asPage(request, query, async (window) =>
      pageOf(await this.doors.ofBatch('inbound', id), window),
    );
  }

  @Get('outbound-batches/:id/doors')
  @SignedIn()
  @Answers(pageResponse(batchDoorResponse), 'The door lines that an outbound batch holds')
  ofOutbound(
    @IdParam() id: number,
    @Req() request: Request,
    @ParsedQuery(pageQuery) query: PageQuery,
  ) {
    return asPage(request, query, async (window) =>
      pageOf(await this.doors.ofBatch('outbound', id), window),
    );
  }

  @Post(':id/doors/recount')
  @AllowTo('recountDoors')
  @Accepts(recountInput)
  @Answers(orderActionResponse, "Move stock between door lines, keeping each type's totals")
  async recount(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: RecountInput,
  ) {
    return this.present.order(actor, '盘点结果已保存', await this.doors.recount(actor, id, input));
  }
}
