import { Body, Controller, Get, Post } from '@nestjs/common';
import { confirmTimeInput, messageResponse, upkeepResponse } from '@contract';
import type { ConfirmTimeInput } from '@contract';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { Allow } from '@api/platform/http/access';
import { HoldsNoConnection } from '@api/platform/http/consistent-answers';
import { Accepts, Answers } from '@api/platform/http/route-schemas';
import { RecordClock } from '@api/platform/record-clock';
import { robotWarnings } from '@api/robots/robot-warnings';
import { UpkeepService } from './upkeep.service';

@Controller('api/upkeep')
@Allow('system.manage')
export class UpkeepController {
  constructor(
    private readonly upkeep: UpkeepService,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recordClock: RecordClock,
  ) {}

  @Get()
  @HoldsNoConnection()
  @Answers(
    upkeepResponse,
    'Read the time of the last backup, and warnings about backups, disks and robots',
  )
  async status() {
    const status = await this.upkeep.status();
    const robots = await robotWarnings(this.database.read, this.clock.now());
    return { ...status, warnings: [...status.warnings, ...robots] };
  }

  @Post('confirm-time')
  @Accepts(confirmTimeInput)
  @Answers(messageResponse, "Confirm that the server's clock is right, after it ran ahead")
  async confirmTime(@Body() input: ConfirmTimeInput) {
    await this.recordClock.confirm(new Date(input.server_time));
    return { message: '已确认服务器的时间' };
  }
}
