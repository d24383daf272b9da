import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MoneyModule } from '@api/money/money.module';
import { AttachmentRow, OrderRow } from '@api/order-core/entities';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { TodosModule } from '@api/todos/todos.module';
import { UsersModule } from '@api/users/users.module';
import { DownloadsController } from './downloads.controller';
import { OrderListsController } from './order-lists.controller';
import { OrderListsService } from './order-lists.service';
import { OrderReadsController } from './order-reads.controller';
import { OrderSearch } from './order-search';
import { OrdersController } from './orders.controller';
import { OrdersService } from './orders.service';
import { TimelineService } from './timeline.service';

@Module({
  imports: [
    TypeOrmModule.forFeature([OrderRow, AttachmentRow]),
    OrderCoreModule,
    MoneyModule,
    TodosModule,
    UsersModule,
  ],
  controllers: [DownloadsController, OrderListsController, OrderReadsController, OrdersController],
  providers: [OrderListsService, OrderSearch, OrdersService, TimelineService],
})
export class OrdersModule {}
