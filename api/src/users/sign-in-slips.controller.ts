import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { LIMITS, newcomersResponse, slipsInput, slipsResponse } from '@contract';
import type { SlipsInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { Accepts, Answers } from '@api/platform/http/route-schemas';
import { CurrentActor } from './actor';
import type { Actor } from './actor';
import { SignInSlipsService } from './sign-in-slips.service';

@Controller('api/users/admin/slips')
@Allow('users.manage')
export class SignInSlipsController {
  constructor(private readonly slips: SignInSlipsService) {}

  @Get()
  @Answers(newcomersResponse, 'List the users who can be given a new sign-in slip')
  async newcomers() {
    return { users: await this.slips.newcomers() };
  }

  @Post()
  @Accepts(slipsInput)
  @Answers(slipsResponse, 'Give new first passwords to users who have never signed in')
  issue(@CurrentActor() actor: Actor, @Body() input: SlipsInput, @Req() request: Request) {
    // Hashing an import's worth of passwords can outlast the limit on silence.
    request.setTimeout(LIMITS.importMs);
    return this.slips.issue(actor, input.user_ids);
  }
}
