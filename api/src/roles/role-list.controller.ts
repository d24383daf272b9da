import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { pageQuery, pageResponse, roleResponse } from '@contract';
import type { PageQuery } from '@contract';
import { Allow } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Answers, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf } from '@api/platform/paged-lists';
import { RolesService } from './roles.service';

/** The list of roles in numbered pages. `RolesController` has the routes under `resources/`. */
@Controller('api/users')
@Allow('users.manage')
export class RoleListController {
  constructor(private readonly roles: RolesService) {}

  @Get('roles')
  @Answers(pageResponse(roleResponse), 'List roles')
  listRoles(@Req() request: Request, @ParsedQuery(pageQuery) query: PageQuery) {
    return asPage(request, query, async (window) => pageOf(await this.roles.list(), window));
  }
}
