import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { accountEventQuery, accountEventResponse } from '@contract';
import type { AccountEventQuery } from '@contract';
import { Allow } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { AccountEventsService } from './account-events.service';

@Controller('api/resources/account-events')
@Allow('users.manage')
export class AccountEventsController {
  constructor(private readonly log: AccountEventsService) {}

  @Get()
  @Answers(accountEventResponse.array(), 'List sign-ins and changes to users and roles')
  list(@Req() request: Request, @ParsedQuery(accountEventQuery) query: AccountEventQuery) {
    return asRange(request, query, (window) => this.log.list(query, window));
  }
}
