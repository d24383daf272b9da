import { Body, Controller, Get, Put } from '@nestjs/common';
import { setupInput, setupResponse } from '@contract';
import type { SetupInput } from '@contract';
import { Allow } from '@api/platform/http/access';
import { HoldsNoConnection } from '@api/platform/http/consistent-answers';
import { Accepts, Answers } from '@api/platform/http/route-schemas';
import { SetupService } from './setup.service';

@Controller('api/setup')
@Allow('system.manage')
export class SetupController {
  constructor(private readonly setup: SetupService) {}

  @Get()
  @HoldsNoConnection()
  @Answers(setupResponse, 'Read the checklist of a factory that is not running yet')
  get() {
    return this.setup.get();
  }

  @Put()
  @Accepts(setupInput)
  @Answers(setupResponse, 'Dismiss the checklist, or show it again')
  async update(@Body() { dismissed }: SetupInput) {
    await this.setup.moveTo(dismissed ? 'dismissed' : 'open');
    return this.setup.get();
  }
}
