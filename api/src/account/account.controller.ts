import { Body, Controller, Get, Ip, Post, Put, Req } from '@nestjs/common';
import type { Request } from 'express';
import {
  accessResponse,
  changePasswordInput,
  updateProfileInput,
  currentUserResponse,
  loginInput,
  loginResponse,
  messageResponse,
  refreshInput,
} from '@contract';
import type { ChangePasswordInput, UpdateProfileInput, LoginInput } from '@contract';
import { Public, SignedIn } from '@api/platform/http/access';
import { Accepts, Answers } from '@api/platform/http/route-schemas';
import { siteOriginOf } from '@api/platform/http/site-origin';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { UsersService } from '@api/users/users.service';
import { AccountService } from './account.service';

@Controller('api')
export class AccountController {
  constructor(
    private readonly account: AccountService,
    private readonly users: UsersService,
  ) {}

  @Post('users/login')
  @Public()
  @Accepts(loginInput)
  @Answers(loginResponse, 'Sign in')
  logIn(@Body() input: LoginInput, @Ip() address: string, @Req() request: Request) {
    return this.account.logIn(input, address, siteOriginOf(request));
  }

  @Post('auth/token/refresh')
  @Public()
  @Accepts(refreshInput)
  @Answers(accessResponse, 'Get a new access token')
  async refresh(@Body() input: { refresh: string }) {
    return { access: await this.account.refresh(input.refresh) };
  }

  @Post('users/logout')
  @SignedIn({ beforePasswordChange: true })
  @Answers(messageResponse, 'End this sign-in')
  async logOut(@CurrentActor() actor: Actor) {
    await this.account.logOut(actor);
    return { message: '已退出登录' };
  }

  @Get('users/me')
  @SignedIn({ beforePasswordChange: true })
  @Answers(currentUserResponse, 'Read your own account')
  me(@CurrentActor() actor: Actor) {
    return this.account.describe(actor);
  }

  @Put('users/me')
  @SignedIn()
  @Accepts(updateProfileInput)
  @Answers(currentUserResponse, 'Change your contact details')
  async updateMe(@CurrentRequester() actor: Requester, @Body() input: UpdateProfileInput) {
    await this.users.update(actor, actor.id, input, 'updateProfile');
    return this.account.describe(actor);
  }

  @Post('users/me/password')
  @SignedIn({ beforePasswordChange: true })
  @Accepts(changePasswordInput)
  @Answers(currentUserResponse.extend(messageResponse.shape), 'Change your password')
  async changePassword(@CurrentActor() actor: Actor, @Body() input: ChangePasswordInput) {
    await this.account.changePassword(actor, input);
    return { ...(await this.account.describe(actor)), message: '密码修改成功' };
  }
}
