import { Module } from '@nestjs/common';
import type { OnApplicationShutdown } from '@nestjs/common';
import { AccountEventsModule } from './account-events/account-events.module';
import { AccountModule } from './account/account.module';
import { ApprovalsModule } from './approvals/approvals.module';
import { BatchesModule } from './batches/batches.module';
import { ChangesModule } from './changes/changes.module';
import { CommentsModule } from './comments/comments.module';
import { CompanyModule } from './company/company.module';
import { CorrectionsModule } from './corrections/corrections.module';
import { CustomersModule } from './customers/customers.module';
import { DashboardModule } from './dashboard/dashboard.module';
import { DoorsModule } from './doors/doors.module';
import { HoldsModule } from './holds/holds.module';
import { ImportModule } from './import/import.module';
import { LabelsModule } from './labels/labels.module';
import { MoneyModule } from './money/money.module';
import { OrdersModule } from './orders/orders.module';
import { OwnersModule } from './owners/owners.module';
import { Background } from './platform/background/background';
import { ProductTypesModule } from './product-types/product-types.module';
import { ProductionModule } from './production/production.module';
import { ProgressModule } from './progress/progress.module';
import { ReportsModule } from './reports/reports.module';
import { ReviewsModule } from './reviews/reviews.module';
import { RobotsModule } from './robots/robots.module';
import { RolesModule } from './roles/roles.module';
import { SetupModule } from './setup/setup.module';
import { StagesModule } from './stages/stages.module';
import { SubmissionsModule } from './submissions/submissions.module';
import { TodosModule } from './todos/todos.module';
import { UpkeepModule } from './upkeep/upkeep.module';

@Module({
  imports: [
    AccountEventsModule,
    AccountModule,
    ApprovalsModule,
    BatchesModule,
    ChangesModule,
    CommentsModule,
    CompanyModule,
    CorrectionsModule,
    CustomersModule,
    DashboardModule,
    DoorsModule,
    HoldsModule,
    ImportModule,
    LabelsModule,
    MoneyModule,
    OrdersModule,
    OwnersModule,
    ProductTypesModule,
    ProductionModule,
    ProgressModule,
    ReportsModule,
    ReviewsModule,
    RobotsModule,
    RolesModule,
    SetupModule,
    StagesModule,
    SubmissionsModule,
    TodosModule,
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
