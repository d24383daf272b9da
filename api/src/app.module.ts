import { Module } from '@nestjs/common';
import type { OnApplicationShutdown } from '@nestjs/common';
import { ApprovalsModule } from './approvals/approvals.module';
import { AuthModule } from './account/account.module';
import { BatchesModule } from './batches/batches.module';
import { CustomersModule } from './customers/customers.module';
import { CommentsModule } from './comments/comments.module';
import { ImportModule } from './import/import.module';
import { MoneyModule } from './money/money.module';
import { NotificationsModule } from './robots/robots.module';
import { OrdersModule } from './orders/orders.module';
import { OwnersModule } from './owners/owners.module';
import { Background } from './platform/background/background';
import { ProductTypesModule } from './product-types/product-types.module';
import { ReportsModule } from './reports/reports.module';
import { TodosModule } from './todos/todos.module';
import { UpkeepModule } from './upkeep/upkeep.module';

@Module({
  imports: [
    AuthModule,
    BatchesModule,
    ApprovalsModule,
    ProductTypesModule,
    ImportModule,
    MoneyModule,
    CustomersModule,
    OrdersModule,
    OwnersModule,
    CommentsModule,
    ReportsModule,
    TodosModule,
    NotificationsModule,
    UpkeepModule,
  ],
})
export class AppModule implements OnApplicationShutdown {
  constructor(private readonly background: Background) {}

  /** Nest shuts the root module down first, so jobs end before TypeOrmModule closes the database. */
  async onApplicationShutdown(): Promise<void> {
    await this.background.stop();
  }
}
