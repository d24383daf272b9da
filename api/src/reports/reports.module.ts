import { Module } from '@nestjs/common';
import { LedgerService } from './ledger.service';
import { OpenOrders } from './open-orders';
import { ReportsController } from './reports.controller';
import { StockReportService } from './stock-report.service';
import { TodosService } from './todos.service';

@Module({
  controllers: [ReportsController],
  providers: [LedgerService, StockReportService, TodosService, OpenOrders],
})
export class ReportsModule {}
