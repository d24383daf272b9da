import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { APP_FILTER, DiscoveryModule } from '@nestjs/core';
import type { Logger } from 'pino';
import { Background } from './background/background';
import { JobRunner } from './background/job-runner';
import { Calendar } from './calendar';
import { Clock } from './clock';
import { Database } from './database/database';
import { repositoriesOn } from './database/repositories';
import { ErrorFilter } from './http/error.filter';
import { RouteList } from './http/route-list';
import { SystemController } from './http/system.controller';
import { Log } from './log';
import { RecordClock } from './record-clock';
import { Settings } from './settings';
import { SigningKeys } from './signing-keys';

/** What a command opens before it builds the application, and closes afterwards. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Logger;
  database: Database;
}

@Module({
  imports: [DiscoveryModule],
  controllers: [SystemController],
  providers: [RouteList, { provide: APP_FILTER, useClass: ErrorFilter }],
})
export class PlatformModule {
  static on({ settings, clock, log, database }: Platform): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Clock, useValue: clock },
      { provide: Log, useValue: log },
      { provide: Database, useValue: database },
      { provide: SigningKeys, useFactory: () => SigningKeys.load(settings.dataDir) },
      Calendar,
      RecordClock,
      Background,
      JobRunner,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [repositoriesOn(database)],
      providers,
      exports: providers,
    };
  }
}
