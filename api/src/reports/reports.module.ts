import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProductTypeRow } from '@api/order-core/entities';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { StagesModule } from '@api/stages/stages.module';
import { DecisionLogService } from './decision-log.service';
import { LedgerService } from './ledger.service';
import { MonthlyOrdersService } from './monthly-orders.service';
import { MonthlyService } from './monthly.service';
import { OverviewsController } from './overviews.controller';
import { ProductionPlanService } from './production-plan.service';
import { ReportMonths } from './report-months';
import { ReportsController } from './reports.controller';
import { StockReportService } from './stock-report.service';

@Module({
  imports: [TypeOrmModule.forFeature([ProductTypeRow]), OrderCoreModule, StagesModule],
  controllers: [OverviewsController, ReportsController],
  providers: [
    DecisionLogService,
    LedgerService,
    MonthlyOrdersService,
    MonthlyService,
    ProductionPlanService,
    ReportMonths,
    StockReportService,
  ],
})
export class ReportsModule {}
