import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';
import {
  createUserResourceInput,
  updateUserInput,
  userResourceQuery,
  userResponse,
} from '@contract';
import type { CreateUserInput, UpdateUserInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { asRange } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { selectFrom, pageOf } from '@api/platform/paged-lists';
import { CurrentRequester } from './requester';
import type { Requester } from './requester';
import { UsersService } from './users.service';

@Controller('api/resources/users')
@Allow('users.manage')
export class UserResourceController {
  constructor(private readonly users: UsersService) {}

  @Get()
  @Answers(userResponse.array(), 'List users')
  async list(
    @Req() request: Request,
    @ParsedQuery(userResourceQuery) query: z.output<typeof userResourceQuery>,
  ) {
    const roleId = query.filter?.role_id;
    const users = await selectFrom(
      (await this.users.list()).filter((user) => !roleId || user.role_ids.includes(roleId)),
      query,
      (user) => [user.username, user.full_name, user.email, user.phone, user.department],
    );
    return asRange(request, query, (window) => pageOf(users, window));
  }

  @Get(':id')
  @Answers(userResponse, 'Read a user')
  get(@IdParam() id: number) {
    return this.users.get(id);
  }

  @Post()
  @Accepts(createUserResourceInput)
  @Creates(userResponse, 'Create a user')
  create(@CurrentRequester() actor: Requester, @Body() input: CreateUserInput) {
    return this.users.create(actor, input);
  }

  @Put(':id')
  @Accepts(updateUserInput)
  @Answers(userResponse, 'Change a user')
  update(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: UpdateUserInput,
  ) {
    return this.users.update(actor, id, input);
  }

  @Delete(':id')
  @Answers(userResponse, 'Archive a user')
  archive(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.users.archive(actor, id);
  }
}
