import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProductTypeRow } from '../order-core/entities';
import { OrderCoreModule } from '../order-core/order-core.module';
import { DecisionLogService } from './decision-log.service';
import { LedgerService } from './ledger.service';
import { ReportsController } from './reports.controller';
import { StockReportService } from './stock-report.service';

@Module({
  imports: [TypeOrmModule.forFeature([ProductTypeRow]), OrderCoreModule],
  controllers: [ReportsController],
  providers: [DecisionLogService, LedgerService, StockReportService],
})
export class ReportsModule {}
