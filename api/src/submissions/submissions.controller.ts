import { Controller, HttpCode, Param, Post } from '@nestjs/common';
import { submissionResponse } from '@contract';
import { SignedIn } from '@api/platform/http/access';
import { Answers } from '@api/platform/http/route-schemas';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { SubmissionsService } from './submissions.service';

@Controller('api/submissions')
@SignedIn()
export class SubmissionsController {
  constructor(private readonly submissions: SubmissionsService) {}

  @Post(':key/settle')
  @HttpCode(200)
  @Answers(submissionResponse, 'Tell what was saved under an idempotency key, or else void the key')
  settle(@CurrentActor() actor: Actor, @Param('key') key: string) {
    return this.submissions.settle(actor, key);
  }
}
