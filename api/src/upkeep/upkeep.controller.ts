import { Controller, Get } from '@nestjs/common';
import { upkeepResponse } from '../../contract';
import { Allow } from '../platform/http/access';
import { Answers } from '../platform/http/route-schemas';
import { UpkeepService } from './upkeep.service';

@Controller('api/upkeep')
@Allow('system.manage')
export class UpkeepController {
  constructor(private readonly upkeep: UpkeepService) {}

  @Get()
  @Answers(upkeepResponse, 'Read the time of the last backup, and warnings about backups and disks')
  status() {
    return this.upkeep.status();
  }
}
