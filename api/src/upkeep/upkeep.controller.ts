import { Controller, Get } from '@nestjs/common';
import { upkeepResponse } from '../../contract';
import { robotWarnings } from '../order-core/read/robot-warnings';
import { Clock } from '../platform/clock';
import { Database } from '../platform/database/database';
import { Allow } from '../platform/http/access';
import { HoldsNoConnection } from '../platform/http/consistent-answers';
import { Answers } from '../platform/http/route-schemas';
import { UpkeepService } from './upkeep.service';

@Controller('api/upkeep')
@Allow('system.manage')
export class UpkeepController {
  constructor(
    private readonly upkeep: UpkeepService,
    private readonly database: Database,
    private readonly clock: Clock,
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
}
