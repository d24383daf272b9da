import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { IsNull } from 'typeorm';
import { ADMIN_COUNTS, QUEUES, USER_COUNTS, keysOf, sumBy } from '@contract';
import type { AdminStats, CountFilter, FactoryStats, OrderStatus, UserStats } from '@contract';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import type { Actor } from '@api/users/actor';
import { UserRow } from '@api/users/entities';
import { countByStatus } from './dashboard.queries';
import type { StatusCount } from './dashboard.queries';

function tally<Key extends string>(wanted: Record<Key, CountFilter>, groups: StatusCount[]) {
  const amountIn = (statuses: readonly (OrderStatus | null)[]) =>
    sumBy(groups, ({ status, amount }) => (statuses.includes(status) ? amount : 0));
  const all = amountIn([null]);
  const notFinished = sumBy(groups, ({ amount }) => amount) - all;
  const amountOf = ({ status, queue }: CountFilter) => {
    if (queue === 'finished') return all - notFinished;
    if (queue) return amountIn(QUEUES[queue].statuses);
    return status ? amountIn([status]) : all;
  };
  return Object.fromEntries(keysOf(wanted).map((key) => [key, amountOf(wanted[key])])) as Record<
    Key,
    number
  >;
}

@Injectable()
export class DashboardService {
  constructor(
    @InjectRepository(UserRow) private readonly users: ReadRepository<UserRow>,

    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async forUser({ id }: Actor): Promise<UserStats> {
    return tally(USER_COUNTS, await countByStatus(this.database.read, id));
  }

  async forFactory(): Promise<FactoryStats> {
    return tally(ADMIN_COUNTS, await countByStatus(this.database.read));
  }

  async forConsole(): Promise<AdminStats> {
    return {
      ...(await this.forFactory()),
      total_users: await this.users.countBy({ archived_at: IsNull() }),
      last_updated: this.clock.now().toISOString(),
    };
  }
}
