import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { colleagueResponse, pageQuery, pageResponse } from '@contract';
import type { PageQuery } from '@contract';
import { SignedIn } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf } from '@api/platform/paged-lists';
import { UsersService } from './users.service';

@Controller('api/users')
export class ColleaguesController {
  constructor(private readonly users: UsersService) {}

  @Get('colleagues')
  @SignedIn()
  @Answers(pageResponse(colleagueResponse), 'The active users, to mention or to hand orders to')
  list(@Req() request: Request, @ParsedQuery(pageQuery) query: PageQuery) {
    return asPage(request, query, async (window) => pageOf(await this.users.colleagues(), window));
  }
}
