import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { BalancesService } from './balances.service';
import { CustomerMoneyController } from './customer-money.controller';
import { MoneyWriter } from './money-writer';
import { OrderMoneyController } from './order-money.controller';
import { OrderMoneyService } from './order-money.service';
import { StatementService } from './statement.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [OrderMoneyController, CustomerMoneyController],
  providers: [MoneyWriter, OrderMoneyService, BalancesService, StatementService],
  exports: [MoneyWriter],
})
export class MoneyModule {}
