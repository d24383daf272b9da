import { Body, Controller, Delete, Get, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  createUserInput,
  pageQuery,
  pageResponse,
  passwordResetResponse,
  resetPasswordInput,
  updateUserInput,
  userResponse,
} from '@contract';
import type { CreateUserInput, PageQuery, PasswordResetResult, UpdateUserInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { asPage } from '@api/platform/http/paging';
import { Accepts, Answers, Creates, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { pageOf } from '@api/platform/paged-lists';
import { CurrentActor } from './actor';
import type { Actor } from './actor';
import { CurrentRequester } from './requester';
import type { Requester } from './requester';
import { UsersService } from './users.service';

@Controller('api/users')
@Allow('users.manage')
export class UserAdminController {
  constructor(private readonly users: UsersService) {}

  @Get('admin/users')
  @Answers(pageResponse(userResponse), 'List users')
  list(@Req() request: Request, @ParsedQuery(pageQuery) query: PageQuery) {
    return asPage(request, query, async (window) => pageOf(await this.users.list(), window));
  }

  @Post('admin/users')
  @Accepts(createUserInput)
  @Creates(userResponse, 'Create a user')
  create(@CurrentRequester() actor: Requester, @Body() input: CreateUserInput) {
    return this.users.create(actor, input);
  }

  @Put('admin/users/:id')
  @Accepts(updateUserInput)
  @Answers(userResponse, 'Change a user')
  update(
    @CurrentRequester() actor: Requester,
    @IdParam() id: number,
    @Body() input: UpdateUserInput,
  ) {
    return this.users.update(actor, id, input);
  }

  @Delete('admin/users/:id')
  @Answers(userResponse, 'Archive a user')
  archive(@CurrentRequester() actor: Requester, @IdParam() id: number) {
    return this.users.archive(actor, id);
  }

  @Post('admin/users/:id/reset-password')
  @Accepts(resetPasswordInput)
  @Answers(passwordResetResponse, 'Set a password that the user must change')
  async resetPassword(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: { new_password?: string },
  ): Promise<PasswordResetResult> {
    const { user, password } = await this.users.resetPassword(actor, id, input.new_password);
    return { ...user, message: '密码重置成功', new_password: password };
  }
}
