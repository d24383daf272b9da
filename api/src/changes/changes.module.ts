import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ChangeRequestRow } from '@api/order-core/entities';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { ChangeRequestReads } from './change-request-reads.service';
import { ChangeRequestsController } from './change-requests.controller';
import { ChangeRequestsService } from './change-requests.service';
import { FollowUpsController } from './follow-ups.controller';
import { FollowUpsService } from './follow-ups.service';

@Module({
  imports: [TypeOrmModule.forFeature([ChangeRequestRow]), OrderCoreModule],
  controllers: [ChangeRequestsController, FollowUpsController],
  providers: [ChangeRequestReads, ChangeRequestsService, FollowUpsService],
})
export class ChangesModule {}
