import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import { createRoleInput, roleResourceQuery, roleResponse, updateRoleInput } from '@contract';
import type { CreateRoleInput, UpdateRoleInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { selectFrom, pageOf } from '@api/platform/paged-lists';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { RolesService } from './roles.service';

@Controller('api/resources/roles')
@Allow('users.manage')
export class RolesController {
  constructor(private readonly roles: RolesService) {}

  @Get()
  @Answers(roleResponse.array(), 'List roles with their members and capabilities')
  async list(
    @Req() request: Request,
    @ParsedQuery(roleResourceQuery) query: z.output<typeof roleResourceQuery>,
  ) {
    const roles = await selectFrom(await this.roles.list(), query, (role) => [
      role.name,
      role.display_name,
    ]);
    return asRange(request, query, (window) => pageOf(roles, window));
  }

  @Get(':id')
  @Answers(roleResponse, 'Read a role')
  get(@IdParam() id: number) {
    return this.roles.get(id);
  }

  @Post()
  @Accepts(createRoleInput)
  @Creates(roleResponse, 'Create a role')
  create(@CurrentRequester() actor: Requester, @Body() input: CreateRoleInput) {
    return this.roles.create(actor, input);
  }

  @Put(':id')
  @Accepts(updateRoleInput)
  @Answers(roleResponse, 'Change a role that is not built in')
  update(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: UpdateRoleInput,
  ) {
    return this.roles.update(actor, id, input);
  }

  @Delete(':id')
  @Answers(roleResponse, 'Delete a role that nobody holds')
  delete(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.roles.delete(actor, id);
  }
}
