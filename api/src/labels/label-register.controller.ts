import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { labelQuery, pageResponse, shippedRangeResponse } from '@contract';
import type { LabelQuery } from '@contract';
import { CurrentCustomerPipe } from '@api/customers/current-customer.pipe';
import { Allow } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { LabelRegisterService } from './label-register.service';

@Controller('api')
@Allow('reports.view')
export class LabelRegisterController {
  constructor(private readonly labels: LabelRegisterService) {}

  @Get('reports/labels')
  @Answers(pageResponse(shippedRangeResponse), 'Where identity labels went, latest first')
  labelRegister(
    @Req() request: Request,
    @ParsedQuery(labelQuery, CurrentCustomerPipe) query: LabelQuery,
  ) {
    return asPage(request, query, (window) => this.labels.list(query, window));
  }
}
