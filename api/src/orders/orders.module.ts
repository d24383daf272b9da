import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AttachmentRow, ChangeRequestRow, OrderRow } from '@api/order-core/entities';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { UserRow } from '@api/users/entities';
import { UsersModule } from '@api/users/users.module';
import { ChangeRequestReads } from '@api/changes/change-request-reads.service';
import { ChangeRequestsController } from '@api/changes/change-requests.controller';
import { ChangeRequestsService } from '@api/changes/change-requests.service';
import { CorrectionsController } from '@api/corrections/corrections.controller';
import { CorrectionsService } from '@api/corrections/corrections.service';
import { DownloadsController } from './downloads.controller';
import { FILE_VERSION_CONTROLLERS } from '@api/corrections/file-versions.controllers';
import { HoldsController } from '@api/holds/holds.controller';
import { HoldsService } from '@api/holds/holds.service';
import { OrderCountsController } from '@api/dashboard/dashboard.controller';
import { OrderCountsService } from '@api/dashboard/dashboard.service';
import { OrderListsController } from './order-lists.controller';
import { OrderListsService } from './order-lists.service';
import { OrderReadsController } from './order-reads.controller';
import { OrderSearch } from './order-search';
import { OrdersController } from './orders.controller';
import { OrdersService } from './orders.service';
import { ProductionController } from '@api/production/production.controller';
import { ProductionService } from '@api/production/production.service';
import { SubmissionsController } from '@api/submissions/submissions.controller';
import { SubmissionsService } from '@api/submissions/submissions.service';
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
