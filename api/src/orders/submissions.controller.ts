import { Controller, HttpCode, Param, Post } from '@nestjs/common';
import { submissionResponse } from '../../contract';
import { SignedIn } from '../platform/http/access';
import { Answers } from '../platform/http/route-schemas';
import { CurrentActor } from '../users/actor';
import type { Actor } from '../users/actor';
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
