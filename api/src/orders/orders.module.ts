import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AttachmentRow, ChangeRequestRow, OrderRow } from '../order-core/entities';
import { OrderCoreModule } from '../order-core/order-core.module';
import { UserRow } from '../users/entities';
import { UsersModule } from '../users/users.module';
import { ChangeRequestReads } from './changes/change-request-reads.service';
import { ChangeRequestsController } from './changes/change-requests.controller';
import { ChangeRequestsService } from './changes/change-requests.service';
import { CorrectionsController } from './corrections.controller';
import { CorrectionsService } from './corrections.service';
import { DownloadsController } from './downloads.controller';
import { FILE_VERSION_CONTROLLERS } from './file-versions.controllers';
import { HoldsController } from './holds.controller';
import { HoldsService } from './holds.service';
import { OrderCountsController } from './order-counts.controller';
import { OrderCountsService } from './order-counts.service';
import { OrderListsController } from './order-lists.controller';
import { OrderListsService } from './order-lists.service';
import { OrderReadsController } from './order-reads.controller';
import { OrderSearch } from './order-search';
import { OrdersController } from './orders.controller';
import { OrdersService } from './orders.service';
import { ProductionController } from './production.controller';
import { ProductionService } from './production.service';
import { SubmissionsController } from './submissions.controller';
import { SubmissionsService } from './submissions.service';
import { TimelineService } from './timeline.service';

@Module({
  imports: [
    TypeOrmModule.forFeature([OrderRow, AttachmentRow, ChangeRequestRow, UserRow]),
    OrderCoreModule,
    UsersModule,
  ],
  controllers: [
    OrderReadsController,
    OrderListsController,
    OrderCountsController,
    OrdersController,
    ProductionController,
    CorrectionsController,
    ChangeRequestsController,
    HoldsController,
    ...FILE_VERSION_CONTROLLERS,
    DownloadsController,
    SubmissionsController,
  ],
  providers: [
    OrdersService,
    CorrectionsService,
    ChangeRequestsService,
    ChangeRequestReads,
    HoldsService,
    ProductionService,
    OrderListsService,
    OrderSearch,
    OrderCountsService,
    TimelineService,
    SubmissionsService,
  ],
})
export class OrdersModule {}
