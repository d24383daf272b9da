import { Controller, Get } from '@nestjs/common';
import { adminStatsResponse, factoryStatsResponse, userStatsResponse } from '@contract';
import { Allow, SignedIn } from '@api/platform/http/access';
import { Answers } from '@api/platform/http/route-schemas';
import { CurrentActor } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { DashboardService } from './dashboard.service';

@Controller('api/orders')
export class DashboardController {
  constructor(private readonly counts: DashboardService) {}

  @Get('stats')
  @SignedIn()
  @Answers(userStatsResponse, 'Count the orders that you created')
  own(@CurrentActor() actor: Actor) {
    return this.counts.forUser(actor);
  }

  @Get('factory-stats')
  @SignedIn()
  @Answers(factoryStatsResponse, 'Count all orders by stage')
  factory() {
    return this.counts.forFactory();
  }

  @Get('admin/stats')
  @Allow('console.view', 'admin_home.view')
  @Answers(adminStatsResponse, 'Count all orders')
  all() {
    return this.counts.forConsole();
  }
}
