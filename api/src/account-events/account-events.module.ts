import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountEventRow, UserRow } from '@api/users/entities';
import { AccountEventsController } from './account-events.controller';
import { AccountEventsService } from './account-events.service';

@Module({
  imports: [TypeOrmModule.forFeature([AccountEventRow, UserRow])],
  controllers: [AccountEventsController],
  providers: [AccountEventsService],
})
export class AccountEventsModule {}
